//! A coarse look at the ground along a stroke, as it was before it. Rivers find their way down by it, and it is what
//! smoothing leaves.

use super::bounds::{Bounds, Paper};
use crate::grid::{Heightmap, MAX_LEVEL, Region};
use glam::DVec2;
use std::{array::from_fn, collections::HashMap};

/// The samples in a radius are between this many and twice as many.
const FEWEST_IN_A_RADIUS: f64 = 1.6;
/// They are taken in squares with this many a side, so that a long, thin stroke takes few.
const SIDE: i64 = 8;

#[derive(Debug)]
pub struct Samples {
    /// In widths of the map.
    cell: DVec2,
    squares: HashMap<[i64; 2], Heightmap>,
}

impl Samples {
    /// Samples all that is within `reach` of `places`, which are no more than a `radius` apart.
    pub fn take(
        paper: &Paper,
        places: &[DVec2],
        radius: f64,
        reach: f64,
        ground: impl Fn(Region) -> Heightmap,
    ) -> Self {
        let level =
            (0..MAX_LEVEL).find(|&level| paper.cell(level).x * FEWEST_IN_A_RADIUS <= radius).unwrap_or(MAX_LEVEL);
        let cell = paper.cell(level);
        let mut squares = HashMap::new();
        for &place in places {
            let Bounds { low, high } = Bounds::around([place]).grown(reach + radius / 2.0);
            let [first, last] = [low, high].map(|corner| (corner / cell).floor().as_i64vec2().into());
            for key in Region::spanning(level, first, last).grown(2).squares(SIDE).places() {
                let first = key.map(|count| count * SIDE);
                let square = Region::spanning(level, first, first.map(|v| v + SIDE - 1));
                squares.entry(key).or_insert_with(|| on_land(paper, square, &ground));
            }
        }
        Self { cell, squares }
    }

    fn sample(&self, x: i64, y: i64) -> f32 {
        self.squares.get(&[x.div_euclid(SIDE), y.div_euclid(SIDE)]).map_or(0.0, |square| square.at(x, y))
    }

    /// Appends the smooth ground at each of `souths` in turn, and at each of `easts` along that.
    pub fn ground(&self, easts: &[f64], souths: &[f64], heights: &mut Vec<f32>) {
        let columns: Vec<_> = easts.iter().map(|east| Taps::at(east / self.cell.x)).collect();
        // Neighbours mostly share their samples, which are fetched only when those change.
        let mut fetched_for = None;
        let mut fetched: Vec<(i64, [[f32; 4]; 4])> = Vec::new();
        for south in souths {
            let row = Taps::at(south / self.cell.y);
            if fetched_for.replace(row.first) != Some(row.first) {
                let around = |first: i64| from_fn(|x| from_fn(|y| self.sample(first + x as i64, row.first + y as i64)));
                fetched = columns
                    .chunk_by(|a, b| a.first == b.first)
                    .map(|run| (run[0].first, around(run[0].first)))
                    .collect();
            }
            for (run, (_, around)) in columns.chunk_by(|a, b| a.first == b.first).zip(&fetched) {
                let across = around.map(|column| row.blend(column));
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
