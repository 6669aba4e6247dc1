//! The land on screen: a terrain and those of its chunks that have been built.

mod build;
mod chunk;
mod contents;
mod extent;
mod framing;
mod job;
mod light;
mod select;
mod steering;
mod subject;
mod surface;

pub use chunk::{Chunk, Grid, Key};
pub use contents::{Land, Measured, Style};
pub use framing::STEEPEST_PITCH;
pub use job::Job;
pub use select::{HORIZON, Selection, Side};
pub use steering::Steering;
pub use subject::{Prepared, Subject};
