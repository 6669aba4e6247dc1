//! `orogen`, with no command.

use super::{recipe::RecipeArgs, view::ViewArgs};
use crate::viewer::{self, Start};

pub fn run(recipe: &RecipeArgs, view: &ViewArgs) -> anyhow::Result<()> {
    let has_flags = recipe.has_flags() || view.has_flags();
    viewer::open(match &recipe.file {
        None if !has_flags => Start::Latest,
        Some(file) if !has_flags => Start::File(file.clone()),
        file => {
            let mut opened = recipe.open()?;
            view.apply(&mut opened.document)?;
            Start::Given { opened: Box::new(opened), from: file.clone() }
        }
    })
}
