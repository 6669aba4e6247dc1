//! Rivers and lakes at any level, from what erosion left on its coarse grid.

mod channels;
mod runoff;
mod waters;

pub use waters::Waters;
