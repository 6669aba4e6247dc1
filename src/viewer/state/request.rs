//! The work that the panel can ask for.

use bevy::math::URect;
use orogen::{document::BaseHints, export::Export};
use std::path::PathBuf;

pub enum Request {
    Read(Reading),
    CancelReading,
    Save(PathBuf),
    ListRecent,
    Export(Box<Export>),
    CancelExport,
    /// Save a part of the window, in its pixels, once it is fully drawn.
    Screenshot {
        path: PathBuf,
        view: URect,
    },
    /// Ask for a path with the system's dialog.
    Browse {
        errand: Errand,
        start: PathBuf,
    },
}

/// What a path is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    Open,
    SaveAs,
    Export,
    ChangeBase,
    LocateBase,
}

/// A file to read.
#[derive(Clone)]
pub struct Reading {
    /// A recipe or a heightmap.
    pub path: PathBuf,
    pub hints: BaseHints,
    /// Whether it is a heightmap to put under the recipe on screen, and no new piece of work.
    pub is_new_base: bool,
}

impl Reading {
    pub fn of(path: PathBuf) -> Self {
        Self { path, hints: BaseHints::default(), is_new_base: false }
    }
}
