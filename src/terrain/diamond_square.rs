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

/// A diamond on the border has one corner outside the map, so it makes do with three.
/// `border` is the last column and row of a bounded map.
#[inline(always)]
pub fn border_rule(x: i64, y: i64, border: Option<[i64; 2]>) -> Option<Mean<3>> {
    let [last_column, last_row] = border?;
    match (x, y) {
        (_, 0) => Some(Mean([WEST, EAST, SOUTH])),
        (0, _) => Some(Mean([NORTH, EAST, SOUTH])),
        _ if y == last_row => Some(Mean([NORTH, WEST, EAST])),
        _ if x == last_column => Some(Mean([NORTH, WEST, SOUTH])),
        _ => None,
    }
}

vectorised! {
    /// One iteration, a row at a time.
    pub fn iterate(mut grid: Refinement, border: Option<[i64; 2]>) {
        for y in grid.start(DIAMOND) {
            grid.diamond_step(y, DIAMOND);
            // No border runs along column −1, so this finds only the north and south ones.
            match border_rule(-1, y, border) {
                Some(rule) => grid.square_step(y, rule),
                None => grid.square_step(y, SQUARE),
            }
            for x in [0, border.unwrap_or_default()[0]] {
                if let Some(rule) = border_rule(x, y, border) {
                    grid.redo_side(x, y, rule);
                }
            }
        }
    }
}
