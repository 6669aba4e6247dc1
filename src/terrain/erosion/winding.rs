//! Bending the valleys. Water on a grid has eight ways to go, and the longer it runs the straighter its valleys get.

use super::site::Site;
use std::array::from_fn;

/// A smooth, random shift of the ground.
struct Bend {
    /// Its swells are 2 to this power cells wide.
    coarser: u8,
    /// How far it moves the ground at most, in cells. Over a quarter of a swell, it would fold it.
    reach: f32,
}

const BENDS: [Bend; 3] =
    [Bend { coarser: 4, reach: 3.2 }, Bend { coarser: 3, reach: 1.7 }, Bend { coarser: 2, reach: 0.6 }];

impl Site {
    /// Moves each point's ground a little way off. `share` is from 0 to 1.
    pub fn bend(&mut self, share: f32) {
        let grid = self.grid;
        let [eastward, southward] = ["bend east", "bend south"].map(|purpose| {
            let mut shifts = vec![0.0; grid.points()];
            for bend in &BENDS {
                for (shift, swell) in shifts.iter_mut().zip(self.noise(purpose, bend.coarser)) {
                    *shift += swell * bend.reach * share;
                }
            }
            shifts
        });
        let before = self.heights.clone();
        for point in grid.real_points() {
            let [x, y] = grid.place(point);
            let [east, south] = [eastward[point], southward[point]];
            let columns: [_; 4] = from_fn(|i| grid.column(x + east.floor() as i64 + i as i64 - 1));
            let rows = from_fn(|i| grid.row(y + south.floor() as i64 + i as i64 - 1));
            let in_row = |row| cubic(columns.map(|column| before[row * grid.columns + column]), east - east.floor());
            self.heights[point] = cubic(rows.map(in_row), south - south.floor());
        }
        grid.refresh_ghosts(&mut self.heights);
    }
}

/// The Catmull-Rom curve through four heights, a `share` of the way from the second to the third.
fn cubic([a, b, c, d]: [f32; 4], share: f32) -> f32 {
    let bend = 2.0 * a - 5.0 * b + 4.0 * c - d + share * (3.0 * (b - c) + d - a);
    b + 0.5 * share * (c - a + share * bend)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_curve_follows_a_parabola() {
        assert_eq!([0.0, 0.5, 1.0].map(|share| cubic([1.0, 0.0, 1.0, 4.0], share)), [0.0, 0.25, 1.0]);
    }
}
