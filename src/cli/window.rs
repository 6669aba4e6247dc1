//! `orogen`, with no command.

use super::{recipe::RecipeArgs, view::ViewArgs};
use crate::viewer::{self, Start};
use orogen::Error;

pub fn run(recipe: &RecipeArgs, view: &ViewArgs) -> anyhow::Result<()> {
    let has_flags = recipe.has_flags() || view.has_flags();
    if recipe.file.is_none() && !has_flags {
        return viewer::open(Start::Latest);
    }
    match (recipe.open(), &recipe.file) {
        // The window offers to locate it.
        (Err(Error::Base { .. }), Some(file)) if !has_flags => viewer::open(Start::File(file.clone())),
        (opened, file) => {
            let mut opened = opened?;
            view.apply(&mut opened.document)?;
            viewer::open(Start::Given { opened: Box::new(opened), from: file.clone() })
        }
    }
}
