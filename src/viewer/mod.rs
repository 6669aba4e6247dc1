//! The window, and pictures taken without one. Only this module knows Bevy or egui.
//!
//! In each frame `ui` edits the `state`, `work` hands what has changed to background tasks, which
//! build the `land`, and the render world `draw`s whatever those have finished.

mod app;
mod draw;
mod land;
mod state;
mod system;
mod ui;
mod work;

pub use app::{Offscreen, Start, Stopwatch, open};
