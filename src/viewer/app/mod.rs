//! The programs that the other folders make up: the window, and the same with no display.

mod common;
mod offscreen;
mod stopwatch;
mod window;

pub use offscreen::Offscreen;
pub use stopwatch::Stopwatch;
pub use window::{Start, open};
