//! Midpoint displacement, diamond-square's simpler ancestor.
//!
//! The centres are diamond-square's, but a side looks only at its own two ends. Nothing crosses
//! from one square into the next, so the grid's lines stay in the land as creases.

use super::{
    diamond_square::DIAMOND,
    refine::Refinement,
    rule::{EAST, Mean, NORTH, SOUTH, WEST},
};

/// The rule for a side in an even row, and for one in an odd row.
pub const SIDES: [Mean<2>; 2] = [Mean([WEST, EAST]), Mean([NORTH, SOUTH])];

vectorised! {
    pub fn iterate(mut grid: Refinement) {
        for y in grid.start(DIAMOND) {
            grid.diamond_step(y, DIAMOND);
            grid.square_step(y, SIDES[(y & 1) as usize]);
        }
    }
}
