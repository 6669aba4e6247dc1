//! The user's work: a recipe, a view of it, and the file that they belong to. Saving, undo and
//! autosave all act on the whole [`Document`].

mod autosave;
mod camera;
mod contents;
mod entries;
mod file;
mod history;
mod look;
mod migrations;
mod names;
mod presets;
mod strokes;
mod text;
mod undo;
mod view;
mod view_changes;
mod view_setting;
pub mod view_settings;

pub use autosave::Autosaver;
pub use camera::{Aim, Camera, direction};
pub use contents::{Document, SavedFile};
pub use file::{BaseHints, MOST_BYTES, Opened, open, open_with};
pub use history::{History, Recent};
pub use look::{Finish, Look, Sun};
pub use migrations::VERSION;
pub use presets::Preset;
pub use undo::Undo;
pub use view::View;
pub use view_setting::{ViewSetting, ViewSlot};
pub use view_settings::VIEW_SETTINGS;
