//! How sharply a grid bends, which is the measure of roughness.

use super::{Heightmap, Region};
use rayon::prelude::*;

/// The second difference over (east, south) cells, at each point of a row of `region`.
#[inline(always)]
pub fn bends(grid: &Heightmap, region: Region, y: i64, [east, south]: [i64; 2]) -> impl Iterator<Item = f32> {
    let before = grid.run(region.x - east, y - south, region.columns);
    let here = grid.run(region.x, y, region.columns);
    let after = grid.run(region.x + east, y + south, region.columns);
    before.iter().zip(here).zip(after).map(|((before, here), after)| (before - here) + (after - here))
}

/// The root mean square of the second difference over `lag` cells, along both axes.
pub fn curvature(grid: &Heightmap, lag: usize) -> f64 {
    share_of_mean_square(grid, grid.region(), grid.region(), lag).sqrt()
}

/// What the rows of `strip` add to the square of `map`'s curvature.
pub fn share_of_mean_square(grid: &Heightmap, strip: Region, map: Region, lag: usize) -> f64 {
    let eastward = share_along(grid, strip, map, [lag as i64, 0]);
    let southward = share_along(grid, strip, map, [0, lag as i64]);
    f64::midpoint(eastward, southward)
}

/// The same for one axis, over the points of `map` that have a neighbour `way` off on both sides.
fn share_along(grid: &Heightmap, strip: Region, map: Region, way: [i64; 2]) -> f64 {
    let first = [0, 1].map(|axis| map.first()[axis] + way[axis]);
    let last = [0, 1].map(|axis| map.last()[axis] - way[axis]);
    let inner = Region::spanning(0, first, last);
    let sum_of_row = |y| bends(grid, inner, y, way).map(|bend| f64::from(bend * bend)).sum::<f64>();
    // The rows are added up on one thread, so that the rounding is the same with any number of them.
    let rows: Vec<_> = inner.within(strip).ys().into_par_iter().map(sum_of_row).collect();
    rows.iter().sum::<f64>() / inner.points() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plane_has_no_curvature_and_a_bowl_has_the_square_of_the_lag() {
        let plane = Heightmap::from_fn(Region::map(4), |x, y| (3 * x - y) as f32);
        assert_eq!(curvature(&plane, 2), 0.0);
        let bowl = Heightmap::from_fn(Region::map(4), |x, y| (x * x + y * y) as f32 / 2.0);
        assert_eq!(curvature(&bowl, 1), 1.0);
        assert_eq!(curvature(&bowl, 3), 9.0);
    }
}
