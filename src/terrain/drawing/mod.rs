//! Strokes, laid on the land.
//!
//! A stroke gives each point a new height from its old one and from where it lies beside the path. So strokes are exact
//! at any size and depth. All lengths in a stroke are in its own radii, and so it looks the same at any scale.

mod block;
mod bounds;
mod mark;
mod meeting;
mod noise;
mod samples;
mod sheet;
mod stream;
mod tools;
mod track;

pub use bounds::{Bounds, Paper};
pub use mark::Water;
pub use sheet::{Drawing, Pass};
