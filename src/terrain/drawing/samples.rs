//! A coarse look at the ground along a stroke, as it was before it. Rivers find their way down by it, and it is what
//! smoothing leaves.

use super::bounds::{Bounds, Paper};
use crate::grid::{Heightmap, MAX_LEVEL, Region};
use glam::{DVec2, I64Vec2};
use rayon::prelude::*;
use std::{
    array::from_fn,
    collections::{BTreeMap, BTreeSet},
};

/// The samples in a radius are between this many and twice as many.
const FEWEST_IN_A_RADIUS: f64 = 1.6;
/// They are taken in squares with this many a side, so that a long, thin stroke takes few.
const SIDE: i64 = 8;

#[derive(Debug)]
pub struct Samples {
    /// In widths of the map.
    cell: DVec2,
    squares: BTreeMap<[i64; 2], Heightmap>,
    /// The least region that holds them all.
    span: Region,
}

impl Samples {
    /// Samples all that is within `reach` of `places`, which are no more than a `radius` apart.
    pub fn take(
        paper: &Paper,
        places: &[DVec2],
        radius: f64,
        reach: f64,
        ground: impl Fn(Region) -> Heightmap + Sync,
    ) -> Self {
        let level =
            (0..MAX_LEVEL).find(|&level| paper.cell(level).x * FEWEST_IN_A_RADIUS <= radius).unwrap_or(MAX_LEVEL);
        let cell = paper.cell(level);
        let mut keys = BTreeSet::new();
        for &place in places {
            let Bounds { low, high } = Bounds::around([place]).grown(reach + radius / 2.0);
            let [first, last] = [low, high].map(|corner| (corner / cell).floor().as_i64vec2().into());
            keys.extend(Region::spanning(level, first, last).grown(2).squares(SIDE).places());
        }
        let square = |key: [i64; 2]| {
            let first = key.map(|count| count * SIDE);
            (key, on_land(paper, Region::spanning(level, first, first.map(|v| v + SIDE - 1)), &ground))
        };
        let corners =
            keys.iter().flat_map(|key| [key.map(|count| count * SIDE), key.map(|count| (count + 1) * SIDE - 1)]);
        let Bounds { low, high } = Bounds::around(corners.map(|corner| I64Vec2::from(corner).as_dvec2()));
        let span = Region::spanning(level, low.as_i64vec2().into(), high.as_i64vec2().into());
        let squares = keys.into_par_iter().map(square).collect();
        Self { cell, squares, span }
    }

    /// The samples of `region`. Any that were not taken are too far from the stroke to count.
    fn gather(&self, region: Region) -> Heightmap {
        let mut samples = Heightmap::flat(region, 0.0);
        for square in region.squares(SIDE).places().filter_map(|key| self.squares.get(&key)) {
            samples.copy_from(square, square.region().within(region));
        }
        samples
    }

    /// Appends the smooth ground at each of `souths` in turn, and at each of `easts` along that.
    pub fn ground(&self, easts: &[f64], souths: &[f64], heights: &mut Vec<f32>) {
        let columns: Vec<_> = easts.iter().map(|east| Taps::at(east / self.cell.x)).collect();
        let runs: Vec<_> = columns.chunk_by(|a, b| a.first == b.first).collect();
        // On a coarse level, the points can lie very many samples apart, of which few are near the stroke.
        let west = columns[0].first.max(self.span.x);
        let east = (columns[columns.len() - 1].first + 3).min(self.span.last()[0]);
        for south in souths {
            let row = Taps::at(south / self.cell.y);
            let samples = self.gather(Region::spanning(0, [west, row.first], [east, row.first + 3]));
            let down = |x: i64| {
                if (west..=east).contains(&x) {
                    row.blend(from_fn(|y| samples.at(x, row.first + y as i64)))
                } else {
                    0.0
                }
            };
            for run in &runs {
                let across = from_fn(|x| down(run[0].first + x as i64));
                heights.extend(run.iter().map(|column| column.blend(across)));
            }
        }
    }

    pub fn ground_at(&self, position: DVec2) -> f32 {
        let mut height = Vec::new();
        self.ground(&[position.x], &[position.y], &mut height);
        height[0]
    }
}

/// Beyond the border of a bounded map, the nearest ground stands in.
fn on_land(paper: &Paper, square: Region, ground: impl Fn(Region) -> Heightmap) -> Heightmap {
    if !paper.is_bounded() {
        return ground(square);
    }
    let [east, south] = paper.map(square.level).last();
    let nearest = |[x, y]: [i64; 2]| [x.clamp(0, east), y.clamp(0, south)];
    let heights = ground(Region::spanning(square.level, nearest(square.first()), nearest(square.last())));
    Heightmap::from_fn(square, |x, y| heights.at(x.clamp(0, east), y.clamp(0, south)))
}

/// The four samples along one axis that a position is blended from, by a cubic B-spline.
struct Taps {
    first: i64,
    weights: [f32; 4],
}

impl Taps {
    fn at(cells: f64) -> Self {
        let share = (cells - cells.floor()) as f32;
        let outer = |t: f32| t * t * t / 6.0;
        let inner = |t: f32| 2.0 / 3.0 - t * t * (1.0 - t / 2.0);
        Self {
            first: cells.floor() as i64 - 1,
            weights: [outer(1.0 - share), inner(share), inner(1.0 - share), outer(share)],
        }
    }

    #[inline(always)]
    fn blend(&self, [a, b, c, d]: [f32; 4]) -> f32 {
        (a * self.weights[0] + b * self.weights[1]) + (c * self.weights[2] + d * self.weights[3])
    }
}
