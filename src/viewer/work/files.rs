//! Opening and saving.

use super::previews::{Preview, previews};
use crate::viewer::{
    state::{Editor, Notice, Reading, check_fits, most_refinements},
    system::{Background, sleep},
};
use bevy::prelude::Resource;
use orogen::{
    Error, Message, Progress, Result,
    document::{History, Opened, Recent},
    import,
    recipe::{Base, Recipe},
};
use std::{
    path::{Path, PathBuf},
    time::Duration,
};

#[derive(Resource)]
pub struct Files {
    pub history: History,
    /// As it was last listed.
    pub recent: Vec<Recent>,
    /// What the panel has not heard of yet.
    pub event: Option<FileEvent>,
    reading: Option<Background<(Reading, Outcome)>>,
    listing: Option<Background<Vec<Recent>>>,
}

pub enum FileEvent {
    /// A file was opened or saved.
    Done,
    /// The base of the recipe that was being read is not to be had at `base`.
    BaseMissing { reading: Reading, base: PathBuf },
    /// The heightmap could be any of these.
    Ambiguous { reading: Reading, previews: Vec<Preview> },
}

/// What came of reading a file.
pub enum Outcome {
    Document(Box<Opened>),
    Base(Base),
    Ambiguous(Vec<Preview>),
    Failure(Error),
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
    /// From 0 to 1, while a file is being read.
    pub fn share_read(&self) -> Option<f32> {
        Some(self.reading.as_ref()?.progress().share_done())
    }

    /// Takes the place of any file that is being read.
    pub fn read(&mut self, reading: Reading) {
        let history = self.history.clone();
        self.reading = Some(Background::start_long(move |progress| {
            let outcome = read(&reading, &history, progress).unwrap_or_else(|error| match &error {
                Error::Ambiguous { path, formats, .. } => match previews(path, formats, progress) {
                    previews if previews.is_empty() => Outcome::Failure(error),
                    previews => Outcome::Ambiguous(previews),
                },
                _ => Outcome::Failure(error),
            });
            (reading, outcome)
        }));
    }

    /// What came of the reading, if it ends within `patience`.
    pub fn wait(&mut self, patience: Duration) -> Option<(Reading, Outcome)> {
        self.reading.as_ref()?.wait(patience);
        Background::finished(&mut self.reading)
    }

    pub(super) fn cancel_reading(&mut self) {
        self.reading = None;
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
        if let Some((reading, outcome)) = Background::finished(&mut self.reading) {
            self.take(editor, reading, outcome);
        }
    }

    /// Shows what was read. A failure leaves the work on screen alone.
    pub fn take(&mut self, editor: &mut Editor, reading: Reading, outcome: Outcome) {
        self.event = match outcome {
            Outcome::Document(opened) => {
                editor.notice = opened.warning.map(Notice::Trouble).or_else(|| description(&opened.document.recipe));
                editor.replace(opened.document);
                Some(FileEvent::Done)
            }
            Outcome::Base(base) => {
                let mut recipe = editor.recipe().with_base(Some(base));
                recipe.refine = recipe.refine.min(most_refinements(&recipe));
                editor.notice = description(&recipe);
                editor.document.recipe = recipe;
                Some(FileEvent::Done)
            }
            Outcome::Ambiguous(previews) => Some(FileEvent::Ambiguous { reading, previews }),
            Outcome::Failure(error) => {
                // The panel offers the way out, so the message need not point to one.
                editor.notice = Some(Notice::Trouble(Message { see: Vec::new(), ..error.message() }));
                if let Error::Base { path, .. } = error {
                    Some(FileEvent::BaseMissing { reading, base: path })
                } else {
                    None
                }
            }
        };
    }
}

fn read(reading: &Reading, history: &History, progress: &Progress) -> Result<Outcome> {
    if reading.is_new_base {
        return Ok(Outcome::Base(import::open(&reading.path, reading.hints.format, progress)?));
    }
    let opened = history.open(&reading.path, &reading.hints, progress)?;
    check_fits(&opened.document.recipe)?;
    Ok(Outcome::Document(Box::new(opened)))
}

fn description(recipe: &Recipe) -> Option<Notice> {
    Some(Notice::News(recipe.base.as_ref()?.describe(recipe.extent)))
}
