//! What a document holds.

use super::View;
use crate::{Fingerprint, recipe::Recipe};
use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

/// Plain data, so a step to undo costs a few hundred bytes.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// The land.
    pub recipe: Recipe,
    /// How it is seen.
    pub view: View,
    /// Where Save writes.
    pub file: Option<SavedFile>,
    /// The recipe as the preset or the file had it, which a value can be reset to.
    pub start: Arc<Recipe>,
    /// Edits keep it, and a preset or an opened file has a new one.
    pub(super) id: u64,
}

/// The file that a document was read from or saved to.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedFile {
    /// Absolute.
    pub path: PathBuf,
    /// Of what it held then.
    pub contents: Fingerprint,
}

impl Document {
    /// A new piece of work, with no file.
    pub fn new(recipe: Recipe, view: View) -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self { start: Arc::new(recipe.clone()), recipe, view, file: None, id: COUNT.fetch_add(1, Relaxed) }
    }

    /// Tells one piece of work from another, however each has been edited.
    pub fn id(&self) -> u64 {
        self.id
    }
}

impl From<Recipe> for Document {
    fn from(recipe: Recipe) -> Self {
        Self::new(recipe, View::default())
    }
}

impl Default for Document {
    fn default() -> Self {
        Recipe::default().into()
    }
}
