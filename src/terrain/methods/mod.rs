//! The ways to grow land, one a file.

pub mod diamond_square;
pub mod features;
pub mod filtered;
pub mod fourier;
pub mod lewis;
pub mod midpoint;
