//! Midpoint displacement, diamond-square's simpler ancestor.
//!
//! The centres are diamond-square's, but a side looks only at its own two ends. Nothing crosses
//! from one square into the next, so the grid's lines stay in the land as creases.

use super::diamond_square::Diamond;
use crate::terrain::{engine::Refinement, rule::mean};
use fearless_simd::Simd;

// A side that runs across the map, and one that runs down it.
mean!(Across of WEST, EAST);
mean!(Down of NORTH, SOUTH);

/// One iteration, a row of squares at a time. No side has a parent beyond the border, so that needs no rule.
#[inline(always)]
pub fn iterate(simd: impl Simd, mut grid: Refinement) {
    for y in grid.start(simd, Diamond) {
        grid.squares(simd, y, Diamond).divide(Across, Down);
    }
}
