//! Diamond-square (Fournier, Fussell and Carpenter, 1982).
//!
//! Each iteration doubles the grid in two steps. In both, a new point `*` becomes the mean of its
//! parents `o`, plus a random offset:
//!
//! ```text
//!   diamond step        square step        square step, on the border
//!    o       o               o
//!        *               o   *   o             o   *   o
//!    o       o               o                     o
//! ```

use super::{
    refine::Refinement,
    rule::{EAST, Mean, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST},
};

/// The diamond step: the centre of each square, from its four corners.
pub const DIAMOND: Mean<4> = Mean([NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST]);

/// The square step: the centre of each diamond, from its four corners.
pub const SQUARE: Mean<4> = Mean([NORTH, WEST, EAST, SOUTH]);

/// The largest offset of an iteration, counted from 1. Each is 2^−h times the one before.
pub fn offset_range(amplitude: f64, h: f64, iteration: u8) -> f64 {
    amplitude * libm::exp2(-h * f64::from(iteration - 1))
}

vectorised! {
    /// One iteration. `border` is the last column and row of a bounded map.
    pub fn iterate(mut grid: Refinement, border: Option<[i64; 2]>) {
        for y in grid.start(DIAMOND) {
            grid.diamond_step(y, DIAMOND);

            // A diamond on the border has one corner outside the map, so it makes do with three.
            match border {
                Some(_) if y == 0 => grid.square_step(y, Mean([WEST, EAST, SOUTH])),
                Some([_, south]) if y == south => grid.square_step(y, Mean([NORTH, WEST, EAST])),
                _ => grid.square_step(y, SQUARE),
            }
            if let Some([east, _]) = border {
                grid.redo_side(0, y, Mean([NORTH, EAST, SOUTH]));
                grid.redo_side(east, y, Mean([NORTH, WEST, SOUTH]));
            }
        }
    }
}
