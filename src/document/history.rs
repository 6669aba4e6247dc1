//! The folder of autosaves, and the list of files that were opened or saved.

use super::{
    BaseHints, Document, Opened, SavedFile,
    file::{self, read_bytes},
    names::{Unnamed, names},
    text::current_entries,
};
use crate::{Progress, Result, draft::write_whole};
use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

pub const AUTOSAVE_PREFIX: &str = "autosave-";
const FILE_LIST: &str = "recent.json";
const MOST_FILES: usize = 10;
/// An autosave's last line, if its document has a file.
const OWNER_COMMENT: &str = "# Belongs to ";

/// Earlier work.
#[derive(Clone, Debug)]
pub struct History {
    pub(super) folder: PathBuf,
}

/// One piece of earlier work.
#[derive(Clone, Debug)]
pub struct Recent {
    /// What tells it from the others.
    pub name: String,
    /// What to open.
    pub path: PathBuf,
    /// When it was written, if it is an autosave.
    pub autosaved: Option<SystemTime>,
}

pub struct Autosave {
    pub path: PathBuf,
    written: SystemTime,
}

impl History {
    /// It touches no file until asked.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// The newest first.
    pub(super) fn autosaves(&self) -> Vec<Autosave> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let entries = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(AUTOSAVE_PREFIX));
        let autosave = |entry: fs::DirEntry| {
            Some(Autosave { written: entry.metadata().ok()?.modified().ok()?, path: entry.path() })
        };
        let mut found: Vec<_> = entries.filter_map(autosave).collect();
        found.sort_by_cached_key(|autosave| Reverse((autosave.written, autosave.path.clone())));
        found
    }

    /// The autosave of the document that was last on screen.
    pub fn latest(&self) -> Option<PathBuf> {
        Some(self.autosaves().into_iter().next()?.path)
    }

    /// Like [`open_with`](super::open_with), but an autosave comes back with the file that it belongs to,
    /// and any other file joins the recent ones.
    pub fn open(&self, path: &Path, hints: &BaseHints, progress: &Progress) -> Result<Opened> {
        let mut opened = file::open_with(path, hints, progress)?;
        self.adopt(&mut opened.document, path);
        Ok(opened)
    }

    /// The second half of [`open`](Self::open), for a `document` that has been read from `path`.
    pub fn adopt(&self, document: &mut Document, path: &Path) {
        let folder = fs::canonicalize(path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        if folder.is_some() && folder == fs::canonicalize(&self.folder).ok() {
            document.file = owner(&text_of(path));
        } else {
            self.remember(path);
        }
    }

    /// The files that were opened or saved, and then the autosaves, each the newest first.
    pub fn recent(&self) -> Vec<Recent> {
        let autosaves = self.autosaves();
        let texts: Vec<_> = autosaves.iter().map(|autosave| text_of(&autosave.path)).collect();
        let entries: Vec<_> = texts.iter().map(|text| current_entries(text).ok()).collect();
        let owners: Vec<_> = texts.iter().map(|text| owner(text)).collect();
        let readable = entries.iter().zip(&owners).filter_map(|(entries, owner)| {
            Some(Unnamed { entries: entries.as_ref()?, file: owner.as_ref().map(|owner| &*owner.path) })
        });
        let mut names = names(&readable.collect::<Vec<_>>()).into_iter();

        let file = |path: PathBuf| Recent { name: path.display().to_string(), path, autosaved: None };
        let mut recent: Vec<_> = self.files().into_iter().map(file).collect();
        for (Autosave { path, written }, entries) in autosaves.into_iter().zip(&entries) {
            let name = entries.as_ref().and_then(|_| names.next()).unwrap_or_else(|| "unreadable".into());
            recent.push(Recent { name, path, autosaved: Some(written) });
        }
        recent
    }

    fn files(&self) -> Vec<PathBuf> {
        serde_json::from_str(&text_of(&self.folder.join(FILE_LIST))).unwrap_or_default()
    }

    /// Puts a file at the top of the recent ones. The list is a convenience, so a failure is passed over.
    pub fn remember(&self, path: &Path) {
        let Ok(path) = fs::canonicalize(path) else { return };
        let mut files = self.files();
        files.retain(|other| *other != path);
        files.insert(0, path);
        files.truncate(MOST_FILES);
        if let (Ok(()), Ok(bytes)) = (fs::create_dir_all(&self.folder), serde_json::to_vec(&files)) {
            write_whole(&self.folder.join(FILE_LIST), &bytes).ok();
        }
    }
}

pub fn text_of(path: &Path) -> String {
    String::from_utf8_lossy(&read_bytes(path).unwrap_or_default()).into_owned()
}

/// What an autosave at `path` holds.
pub fn autosave_text(document: &Document, path: &Path) -> String {
    let mut text = document.to_text(path);
    if let Some(file) = &document.file
        && let Ok(name) = serde_json::to_string(&file.path)
    {
        // JSON lets this one control character through, and TOML allows none in a comment.
        text += &format!("{OWNER_COMMENT}{} {}\n", file.contents, name.replace('\x7f', "\\u007f"));
    }
    text
}

fn owner(text: &str) -> Option<SavedFile> {
    let (contents, name) = text.lines().next_back()?.strip_prefix(OWNER_COMMENT)?.split_once(' ')?;
    Some(SavedFile { path: serde_json::from_str(name).ok()?, contents: contents.parse().ok()? })
}
