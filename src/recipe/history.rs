//! Recipes that were on screen, kept so that no work is lost.
//!
//! Each window autosaves to a file of its own, so a second window or a start with other settings
//! overwrites nothing. All of them, and the files that were opened or saved, are "recent".

use super::{Recipe, file};
use crate::{Error, Result, export::write_whole};
use std::{
    fs,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

pub struct History {
    folder: PathBuf,
    /// This window's autosave, and what it last put there.
    own: PathBuf,
    saved: Option<Recipe>,
}

const MOST_AUTOSAVES: usize = 500;
const MOST_FILES: usize = 10;

impl History {
    pub fn new(folder: &Path) -> Self {
        let started = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        Self {
            own: folder.join(format!("autosave-{started}-{}.toml", std::process::id())),
            folder: folder.to_owned(),
            saved: None,
        }
    }

    /// When each was written, the newest first.
    pub fn autosaves(&self) -> Vec<(SystemTime, PathBuf)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let entries = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("autosave-"));
        let mut found: Vec<_> =
            entries.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).collect();
        found.sort_by(|a, b| b.cmp(a));
        found
    }

    /// The recipe that was last on screen, if there was one.
    pub fn latest(&self) -> Option<Result<Recipe>> {
        self.autosaves().first().map(|(_, path)| file::load(path))
    }

    pub fn is_saved(&self, recipe: &Recipe) -> bool {
        self.saved.as_ref() == Some(recipe)
    }

    pub fn autosave(&mut self, recipe: &Recipe) -> Result<()> {
        let is_first = self.saved.replace(recipe.clone()).is_none();
        fs::create_dir_all(&self.folder).map_err(|cause| Error::Write { path: self.folder.clone(), cause })?;
        file::save(recipe, &self.own)?;
        if is_first {
            // Starting the same way again and again must not push other work out.
            let text = file::to_text(recipe, &self.own);
            let others = self.autosaves().into_iter().map(|(_, path)| path).filter(|path| *path != self.own);
            for (age, path) in others.enumerate() {
                if age >= MOST_AUTOSAVES || fs::read_to_string(&path).is_ok_and(|other| other == text) {
                    fs::remove_file(path).ok();
                }
            }
        }
        Ok(())
    }

    /// Leaves the work so far under Recent, and goes on in a new autosave.
    pub fn turn_page(&mut self) {
        *self = Self::new(&self.folder);
    }

    /// Files that were opened or saved, the latest first.
    pub fn files(&self) -> Vec<PathBuf> {
        fs::read(self.folder.join("recent.json"))
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default()
    }

    /// The list is a convenience, so a failure to write it is passed over.
    pub fn remember(&self, path: &Path) {
        let Ok(path) = fs::canonicalize(path) else { return };
        let others = self.files().into_iter().filter(|other| *other != path);
        let files: Vec<_> = [path.clone()].into_iter().chain(others).take(MOST_FILES).collect();
        if let (Ok(()), Ok(bytes)) = (fs::create_dir_all(&self.folder), serde_json::to_vec(&files)) {
            write_whole(&self.folder.join("recent.json"), &bytes).ok();
        }
    }
}
