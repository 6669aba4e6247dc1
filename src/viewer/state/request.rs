//! The work that the panel can ask for.

use bevy::math::URect;
use orogen::export::Export;
use std::path::PathBuf;

pub enum Request {
    /// Read a recipe or a heightmap. `moved_base` is read in place of the base that a recipe names.
    Open {
        path: PathBuf,
        moved_base: Option<PathBuf>,
    },
    /// Put another heightmap under the same recipe.
    ChangeBase(PathBuf),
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
