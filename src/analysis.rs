//! Measuring a grid: how rough it really is, and how much it shows the lattice that it grew on.

use crate::terrain::{HeightRange, Heightmap, Region};
use rayon::prelude::*;
use rustfft::{FftPlanner, num_complex::Complex32};

/// The fewest points a side that have a measured h, a pinch and a crease.
pub const LEAST_POINTS: usize = 65;

/// Pinch and crease look at every 16th row and column, which were made four iterations earlier.
const PERIOD: usize = 16;

#[derive(Clone, Debug)]
pub struct Analysis {
    pub range: HeightRange,
    /// Each lag in cells, with the root mean square of the second difference there.
    pub curvature: Vec<(usize, f64)>,
    /// The log-log slope of `curvature` at lags 8, 16 and 32. Like the next two, it is missing if the
    /// grid is too small or has no curvature.
    pub hurst: Option<f64>,
    /// The mean squared Laplacian where those rows and columns cross, over that of all points.
    pub pinch: Option<f64>,
    /// The squared curvature across those rows and columns, over that along them.
    pub crease: Option<f64>,
}

impl Analysis {
    pub fn of(grid: &Heightmap) -> Self {
        let shorter = grid.region().columns.min(grid.region().rows);
        let lags = (0..7).map(|power| 1 << power).filter(|lag| 2 * lag < shorter);
        let curvature: Vec<_> = lags.map(|lag| (lag, curvature(grid, lag))).collect();
        let finite = |number: f64| number.is_finite().then_some(number);
        let (hurst, [pinch, crease]) = match shorter {
            // The middle one of three evenly spaced points does not tilt a least-squares line.
            LEAST_POINTS.. => (finite((curvature[5].1 / curvature[3].1).log2() / 2.0), artefacts(grid).map(finite)),
            _ => (None, [None; 2]),
        };
        Self { range: grid.range(), curvature, hurst, pinch, crease }
    }
}

/// The squared second difference over `lag` cells (east, south), at each point of a row of `region`.
#[inline(always)]
fn bends(grid: &Heightmap, region: Region, y: i64, [east, south]: [i64; 2]) -> impl Iterator<Item = f32> {
    let [before, here, after] = [-1, 0, 1].map(|way| grid.run(region.x + way * east, y + way * south, region.columns));
    before.iter().zip(here).zip(after).map(|((before, here), after)| (before - here) + (after - here))
}

/// The root mean square of the second difference over `lag` cells, along both axes.
pub fn curvature(grid: &Heightmap, lag: usize) -> f64 {
    let mean_square = |way: [i64; 2]| {
        let (first, last) = (grid.region().first(), grid.region().last());
        let inner =
            Region::spanning(0, [0, 1].map(|axis| first[axis] + way[axis]), [0, 1].map(|axis| last[axis] - way[axis]));
        let row = |y| bends(grid, inner, y, way).map(|bend| f64::from(bend * bend)).sum::<f64>();
        inner.ys().into_par_iter().map(row).collect::<Vec<_>>().iter().sum::<f64>() / inner.points() as f64
    };
    f64::midpoint(mean_square([lag as i64, 0]), mean_square([0, lag as i64])).sqrt()
}

/// Pinch and crease, with a border of one period left out.
fn artefacts(grid: &Heightmap) -> [f64; 2] {
    let whole = grid.region();
    let [columns, rows] = [whole.columns, whole.rows].map(|points| ((points - 1) / PERIOD - 2) * PERIOD);
    let inner = Region { columns, rows, ..whole.grown(-(PERIOD as i64)) };
    let (mut at_crossings, mut everywhere, mut across, mut along) = (0.0, 0.0, 0.0, 0.0);
    for (row, y) in inner.ys().enumerate() {
        for (column, (east, south)) in bends(grid, inner, y, [1, 0]).zip(bends(grid, inner, y, [0, 1])).enumerate() {
            let [east, south, laplacian] = [east, south, east + south].map(|bend| f64::from(bend * bend));
            everywhere += laplacian;
            match (column % PERIOD, row % PERIOD) {
                (0, 0) => at_crossings += laplacian,
                (0, _) => (across, along) = (across + east, along + south),
                (_, 0) => (across, along) = (across + south, along + east),
                _ => {}
            }
        }
    }
    [at_crossings * (PERIOD * PERIOD) as f64 / everywhere, across / along]
}

/// The share of the points in each of `bins` equal parts of `range`.
pub fn histogram(grid: &Heightmap, range: HeightRange, bins: usize) -> Vec<f64> {
    let mut counts = vec![0usize; bins];
    let per_metre = bins as f32 / range.span();
    grid.heights().iter().for_each(|height| counts[(((height - range.low) * per_metre) as usize).min(bins - 1)] += 1);
    counts.into_iter().map(|count| count as f64 / grid.heights().len() as f64).collect()
}

/// The logarithm of each wave's power, `side` × `side` with frequency 0 in the middle.
pub fn spectrum(grid: &Heightmap, side: usize) -> Vec<f32> {
    let region = Region { columns: side, rows: side, ..grid.region() };
    let mean = grid.heights().iter().copied().map(f64::from).sum::<f64>() / grid.heights().len() as f64;
    // Fading the borders keeps their mismatch out of the picture. Flipping every other point centres it.
    let fade = |i: usize| {
        (std::f32::consts::PI * i as f32 / side as f32).sin().powi(2) * if i.is_multiple_of(2) { 1.0 } else { -1.0 }
    };
    let faded = |(i, [x, y]): (usize, [i64; 2])| {
        Complex32::from((grid.at(x, y) - mean as f32) * fade(i % side) * fade(i / side))
    };
    let mut waves: Vec<_> = region.places().enumerate().map(faded).collect();
    let transform = FftPlanner::new().plan_fft_forward(side);
    for _axis in 0..2 {
        transform.process(&mut waves);
        waves = (0..side * side).map(|i| waves[i % side * side + i / side]).collect();
    }
    waves.iter().map(|wave| wave.norm_sqr().max(1e-30).log10()).collect()
}
