//! Opening and saving.

use crate::viewer::{
    state::{Editor, Notice, check_fits, most_refinements},
    system::{Background, sleep},
};
use bevy::prelude::Resource;
use orogen::{
    Error, Message, Result,
    document::{History, Opened, Recent},
    import,
    recipe::{Base, Recipe},
};
use std::path::{Path, PathBuf};

#[derive(Resource)]
pub struct Files {
    pub history: History,
    /// As it was last listed.
    pub recent: Vec<Recent>,
    /// What the panel has not heard of yet.
    pub event: Option<FileEvent>,
    reading: Option<Background<Read>>,
    listing: Option<Background<Vec<Recent>>>,
}

pub enum FileEvent {
    /// A file was opened or saved.
    Done,
    /// The base of the recipe at `recipe` is not to be had at `base`.
    BaseMissing { recipe: PathBuf, base: PathBuf },
}

enum Read {
    Document(PathBuf, Box<Result<Opened>>),
    Base(Result<Base>),
}

impl Default for Files {
    fn default() -> Self {
        let folders = directories::ProjectDirs::from("", "", "Orogen");
        let folder =
            folders.map_or_else(|| std::env::temp_dir().join("orogen"), |folders| folders.data_dir().to_owned());
        Self { history: History::new(folder), recent: Vec::new(), event: None, reading: None, listing: None }
    }
}

impl Files {
    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub(super) fn open(&mut self, path: PathBuf, moved_base: Option<PathBuf>) {
        let history = self.history.clone();
        self.reading = Some(Background::start_long(move |_| {
            let opened = history.open(&path, moved_base.as_deref());
            Read::Document(path, Box::new(opened))
        }));
    }

    pub(super) fn change_base(&mut self, path: PathBuf) {
        self.reading = Some(Background::start_long(move |_| Read::Base(import::open(&path))));
    }

    pub(super) fn list_recent(&mut self) {
        let history = self.history.clone();
        self.listing = Some(Background::start(move |_| history.recent()));
    }

    pub(super) fn save(&mut self, editor: &mut Editor, path: &Path) {
        editor.notice = Some(match editor.document.save(path) {
            Ok(()) => {
                self.history.remember(path);
                self.event = Some(FileEvent::Done);
                Notice::News(Message::new(format!("saved {}", path.display())))
            }
            Err(error) => error.into(),
        });
        sleep::wake();
    }

    pub(super) fn receive(&mut self, editor: &mut Editor) {
        if let Some(recent) = Background::finished(&mut self.listing) {
            self.recent = recent;
        }
        match Background::finished(&mut self.reading) {
            Some(Read::Document(path, opened)) => self.take_document(editor, &path, *opened),
            Some(Read::Base(Ok(base))) => {
                let mut recipe = editor.recipe().with_base(Some(base));
                recipe.refine = recipe.refine.min(most_refinements(&recipe));
                editor.notice = description(&recipe);
                editor.document.recipe = recipe;
                self.event = Some(FileEvent::Done);
            }
            Some(Read::Base(Err(error))) => editor.notice = Some(error.into()),
            None => {}
        }
    }

    /// Shows what was read from `path`. A failure leaves the work on screen alone.
    pub fn take_document(&mut self, editor: &mut Editor, path: &Path, opened: Result<Opened>) {
        match opened.and_then(|opened| check_fits(&opened.document.recipe).map(|()| opened)) {
            Ok(Opened { document, warning }) => {
                editor.notice = warning.map(Notice::Trouble).or_else(|| description(&document.recipe));
                editor.replace(document);
                self.event = Some(FileEvent::Done);
            }
            Err(error) => {
                if let Error::Base { path: base, .. } = &error {
                    self.event = Some(FileEvent::BaseMissing { recipe: path.to_owned(), base: base.clone() });
                }
                // The panel offers the way out, so the message need not point to one.
                editor.notice = Some(Notice::Trouble(Message { see: Vec::new(), ..error.message() }));
            }
        }
    }
}

fn description(recipe: &Recipe) -> Option<Notice> {
    Some(Notice::News(recipe.base.as_ref()?.describe(recipe.extent)))
}
