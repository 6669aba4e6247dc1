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

use crate::terrain::{
    engine::Refinement,
    rule::{Explanation, Rule, Way, mean},
};
use fearless_simd::Simd;

// The diamond step: the centre of each square, from its four corners.
mean!(Diamond of NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST);

// The square step: the centre of each diamond, from its four corners.
mean!(Square of NORTH, WEST, EAST, SOUTH);

// A diamond on the border has one corner outside the map, so it makes do with three.
mean!(NorthBorder of WEST, EAST, SOUTH);
mean!(SouthBorder of NORTH, WEST, EAST);
mean!(WestBorder of NORTH, EAST, SOUTH);
mean!(EastBorder of NORTH, WEST, SOUTH);

/// The largest offset of an iteration, counted from 1. Each is 2^−h times the one before.
pub fn offset_range(amplitude: f64, h: f64, iteration: u8) -> f64 {
    amplitude * libm::exp2(-h * f64::from(iteration - 1))
}

/// One iteration, a row of squares at a time. `border` is a bounded map's last column and row.
#[inline(always)]
pub fn iterate(simd: impl Simd, mut grid: Refinement, border: Option<[i64; 2]>) {
    for y in grid.start(simd, Diamond) {
        let mut squares = grid.squares(simd, y, Diamond);
        // The diamond step, then the square step for each square's north side and west side.
        match border {
            Some(_) if y == 0 => squares.divide(NorthBorder, Square),
            Some([_, last_row]) if 2 * y == last_row => squares.divide(SouthBorder, Square),
            _ => squares.divide(Square, Square),
        }
        if let Some([last_column, _]) = border {
            squares.redo_west_side(0, WestBorder);
            squares.redo_west_side(last_column, EastBorder);
        }
    }
}

/// How the square step finds the side at (x, y), for the lesson.
pub fn explain_side(x: i64, y: i64, border: Option<[i64; 2]>, height: impl Fn(Way) -> f32) -> Explanation {
    match border {
        Some(_) if y == 0 => NorthBorder.explain(height),
        Some(_) if x == 0 => WestBorder.explain(height),
        Some([_, last_row]) if y == last_row => SouthBorder.explain(height),
        Some([last_column, _]) if x == last_column => EastBorder.explain(height),
        _ => Square.explain(height),
    }
}
