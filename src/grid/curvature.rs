//! How sharply a grid bends, which is the measure of roughness.

use super::{Heightmap, Region};
use rayon::prelude::*;

/// The second difference over (east, south) cells, at each point of a row of `region`.
#[inline(always)]
pub fn bends(grid: &Heightmap, region: Region, y: i64, [east, south]: [i64; 2]) -> impl Iterator<Item = f32> {
    let [before, here, after] = [-1, 0, 1].map(|way| grid.run(region.x + way * east, y + way * south, region.columns));
    before.iter().zip(here).zip(after).map(|((before, here), after)| (before - here) + (after - here))
}

/// The root mean square of the second difference over `lag` cells, along both axes.
pub fn curvature(grid: &Heightmap, lag: usize) -> f64 {
    share_of_mean_square(grid, grid.region(), grid.region(), lag).sqrt()
}

/// What the rows of `strip` add to the square of `map`'s curvature.
pub fn share_of_mean_square(grid: &Heightmap, strip: Region, map: Region, lag: usize) -> f64 {
    let share = |way: [i64; 2]| {
        let (first, last) = (map.first(), map.last());
        let inner =
            Region::spanning(0, [0, 1].map(|axis| first[axis] + way[axis]), [0, 1].map(|axis| last[axis] - way[axis]));
        let row = |y| bends(grid, inner, y, way).map(|bend| f64::from(bend * bend)).sum::<f64>();
        let rows: Vec<_> = inner.within(strip).ys().into_par_iter().map(row).collect();
        rows.iter().sum::<f64>() / inner.points() as f64
    };
    f64::midpoint(share([lag as i64, 0]), share([0, lag as i64]))
}
