//! All that takes time or touches the disk. It reads the editor at the end of each frame, and hands
//! its results over at the start of a later one.

pub mod autosave;
mod derived;
mod dialogs;
mod exporter;
mod files;
mod pane;
mod panes;
mod plugin;
mod preparation;
mod previews;
mod screenshot;
mod studies;

pub use derived::Derived;
pub use dialogs::Dialogs;
pub use exporter::{ExportState, Exporter};
pub use files::{FileEvent, Files, Outcome};
pub use panes::Panes;
pub use plugin::{plugin, window_plugin};
pub use previews::Preview;
pub use screenshot::Screenshots;
pub use studies::{FlatPicture, Measurement, Report, Studies};
