//! Gathering the coarse grid's water into the channels of a finer level.

use crate::grid::{Heightmap, Region};
use std::f32::consts::FRAC_1_SQRT_2;

/// The cells that water is followed for.
const PASSES: i64 = 14;
/// The points around a region that its water can come from, and one more to see which way each of those drains.
pub const REACH: i64 = PASSES + 1;

/// Lets the `areas` run down the `heights`, which both reach [`REACH`] beyond `region`.
pub fn gather(heights: &Heightmap, areas: Heightmap, region: Region) -> Heightmap {
    let around = heights.region();
    let index = |[x, y]: [i64; 2]| (y - around.y) as usize * around.columns + (x - around.x) as usize;
    let steps: Vec<_> =
        around.grown(-1).places().map(|place| [index(place), index(receiver(heights, place))]).collect();
    let mut running = areas.heights().to_vec();
    let mut passed = vec![0.0; running.len()];
    let mut arrived = passed.clone();
    for _ in 0..PASSES {
        arrived.fill(0.0);
        for &[from, to] in steps.iter().filter(|[from, to]| from != to) {
            arrived[to] += running[from];
        }
        for (passed, arrived) in passed.iter_mut().zip(&arrived) {
            *passed += arrived / PASSES as f32;
        }
        std::mem::swap(&mut running, &mut arrived);
    }
    Heightmap::from_fn(region, |x, y| passed[index([x, y])])
}

/// The neighbour down the steepest slope, or the point itself if it is a pit.
fn receiver(heights: &Heightmap, [x, y]: [i64; 2]) -> [i64; 2] {
    let mut steepest = 0.0;
    let mut receiver = [x, y];
    for [east, south] in [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]] {
        let per_cell = if east == 0 || south == 0 { 1.0 } else { FRAC_1_SQRT_2 };
        let slope = (heights.at(x, y) - heights.at(x + east, y + south)) * per_cell;
        if slope > steepest {
            steepest = slope;
            receiver = [x + east, y + south];
        }
    }
    receiver
}
