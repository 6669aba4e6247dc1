//! From a heightmap's file to a base, which a recipe can hold, and from there to its samples.

mod cache;
mod gaps;
mod meaning;
mod open;
mod orientation;
mod texture;

pub use open::{open, samples, spare_base};
