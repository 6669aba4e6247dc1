//! Erosion at every level, after the idea of Schott and others (2024), but local.
//!
//! Each level is made from the one above, in square tiles: interpolate it, roughen it a little, and let water run
//! over it for a few passes. Few will do, since a level inherits its parent's drainage as well as its heights.

mod canvas;
mod cut;
mod flow;
mod ground;
mod tile;
mod tiles;
mod wear;

pub use cut::Cutting;
pub use tiles::Gullies;
