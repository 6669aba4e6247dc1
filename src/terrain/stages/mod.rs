//! The stages, one a file. `list.rs` puts them in order.

mod erode;
mod features;
mod fractal;
mod island;
mod list;
mod peaks;
mod shore;
mod synthesis;

pub(super) use erode::start_erosion;
pub use list::Stages;
