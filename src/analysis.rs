//! Measuring a grid: how rough it really is, and how much it shows the lattice that it grew on.

use crate::{
    grid::{HeightRange, Heightmap, Region, bends, share_of_mean_square},
    terrain::Terrain,
};
use rayon::prelude::*;
use rustfft::{FftPlanner, num_complex::Complex32};
use std::f32::consts::PI;

/// The fewest points a side that have a measured h, a pinch and a crease.
pub const LEAST_POINTS: usize = 65;

/// Pinch and crease look at every 16th row and column, which were made four iterations earlier.
const PERIOD: usize = 16;

/// Curvature is measured at the lags that fit the map, in cells.
const LAGS: [usize; 7] = [1, 2, 4, 8, 16, 32, 64];

/// Which of [`LAGS`] give h: 8 and 32. The one midway between would not tilt a least-squares line.
const SHORT_LAG: usize = 3;
const LONG_LAG: usize = 5;

/// The rows that one thread measures at a time.
const STRIP_ROWS: usize = 128;

/// Stands in for a power of 0, which has no logarithm.
const LEAST_POWER: f32 = 1e-30;

/// The figures of one whole map.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// Over every point, at the recipe's size.
    pub range: HeightRange,
    /// Each lag in cells, with the root mean square of the second difference there.
    pub curvature: Vec<(usize, f64)>,
    /// The log-log slope of `curvature` at lags 8, 16 and 32. Like the next two, it is missing if the
    /// grid is too small or has no curvature.
    pub hurst: Option<f64>,
    /// The mean squared Laplacian where every 16th row and column cross, over that of all points.
    pub pinch: Option<f64>,
    /// The squared curvature across those rows and columns, over that along them.
    pub crease: Option<f64>,
}

/// What one strip adds to an [`Analysis`].
struct StripFigures {
    range: HeightRange,
    /// Its share of the squared curvature, at each lag.
    mean_squares: Vec<f64>,
    artefacts: Artefacts,
}

impl Analysis {
    /// Measures a strip at a time, so a map of any size fits in memory.
    pub fn of(terrain: &Terrain) -> Self {
        let map = terrain.map();
        let shorter_side = map.columns.min(map.rows);
        let lags: Vec<_> = LAGS.into_iter().filter(|lag| 2 * lag < shorter_side).collect();
        let margin = lags.last().map_or(0, |&lag| lag as i64);
        let strips = by_strips(terrain, margin, |strip, grid| StripFigures {
            range: grid.range(),
            mean_squares: lags.iter().map(|&lag| share_of_mean_square(grid, strip, map, lag)).collect(),
            artefacts: Artefacts::of(grid, strip, map),
        });

        let mut range = HeightRange::EMPTY;
        let mut artefacts = Artefacts::default();
        for strip in &strips {
            range = range.union(strip.range);
            artefacts.add(&strip.artefacts);
        }
        let mut curvature = Vec::new();
        for (k, &lag) in lags.iter().enumerate() {
            let mean_square: f64 = strips.iter().map(|strip| strip.mean_squares[k]).sum();
            curvature.push((lag, mean_square.sqrt()));
        }

        if shorter_side < LEAST_POINTS {
            return Self { range, curvature, hurst: None, pinch: None, crease: None };
        }
        // Flat land divides 0 by 0.
        let if_finite = |figure: f64| figure.is_finite().then_some(figure);
        Self {
            range,
            hurst: if_finite(hurst(&curvature)),
            pinch: if_finite(artefacts.pinch()),
            crease: if_finite(artefacts.crease()),
            curvature,
        }
    }
}

/// How many times the curvature doubles, for each doubling of the lag.
fn hurst(curvature: &[(usize, f64)]) -> f64 {
    let (_, at_short_lag) = curvature[SHORT_LAG];
    let (_, at_long_lag) = curvature[LONG_LAG];
    (at_long_lag / at_short_lag).log2() / (LONG_LAG - SHORT_LAG) as f64
}

/// Measures each strip of the map, given its heights and those of `margin` more rows on both sides.
/// So the whole grid is never in memory.
fn by_strips<T: Send>(terrain: &Terrain, margin: i64, measure: impl Fn(Region, &Heightmap) -> T + Sync) -> Vec<T> {
    let map = terrain.map();
    let first_rows = (0..map.rows).into_par_iter().step_by(STRIP_ROWS);
    let measured = first_rows.map_init(Heightmap::default, |grid, row| {
        let strip = map.band(row..row + STRIP_ROWS);
        terrain.fill(strip.grown(margin).within(map), grid);
        measure(strip, grid)
    });
    measured.collect()
}

/// The sums of squares behind pinch and crease. A line is a row or a column at a multiple of [`PERIOD`].
#[derive(Default)]
struct Artefacts {
    /// Of the Laplacian, where two lines cross.
    at_crossings: f64,
    /// Of the Laplacian, at every point.
    everywhere: f64,
    /// Of the bend across a line, at its other points.
    across: f64,
    /// Of the bend along a line, at the same points.
    along: f64,
}

impl Artefacts {
    /// The sums over `strip`. A border of one period is left out of `map`.
    fn of(grid: &Heightmap, strip: Region, map: Region) -> Self {
        let whole_periods = |points: usize| ((points - 1) / PERIOD).saturating_sub(2) * PERIOD;
        let columns = whole_periods(map.columns);
        let rows = whole_periods(map.rows);
        let inner = Region { columns, rows, ..map.grown(-(PERIOD as i64)) }.within(strip);

        let mut sums = Self::default();
        if columns == 0 {
            return sums;
        }
        for y in inner.ys() {
            let eastward = bends(grid, inner, y, [1, 0]);
            let southward = bends(grid, inner, y, [0, 1]);
            for (column, (east, south)) in eastward.zip(southward).enumerate() {
                sums.add_point(column, y as usize, east, south);
            }
        }
        sums
    }

    /// Counts a point that bends by so many metres toward the east and toward the south.
    #[inline]
    fn add_point(&mut self, column: usize, row: usize, east: f32, south: f32) {
        let squared = |bend: f32| f64::from(bend * bend);
        let laplacian = squared(east + south);
        self.everywhere += laplacian;
        match (column % PERIOD, row % PERIOD) {
            (0, 0) => self.at_crossings += laplacian,
            (0, _) => {
                self.across += squared(east);
                self.along += squared(south);
            }
            (_, 0) => {
                self.across += squared(south);
                self.along += squared(east);
            }
            _ => {}
        }
    }

    fn add(&mut self, other: &Self) {
        self.at_crossings += other.at_crossings;
        self.everywhere += other.everywhere;
        self.across += other.across;
        self.along += other.along;
    }

    fn pinch(&self) -> f64 {
        let points_per_crossing = (PERIOD * PERIOD) as f64;
        self.at_crossings * points_per_crossing / self.everywhere
    }

    fn crease(&self) -> f64 {
        self.across / self.along
    }
}

/// The share of the map's points in each of `bins` equal parts of `range`.
pub fn histogram(terrain: &Terrain, range: HeightRange, bins: usize) -> Vec<f64> {
    let bins_per_metre = bins as f32 / range.span();
    let strips = by_strips(terrain, 0, |_, grid| {
        let mut counts = vec![0usize; bins];
        for &height in grid.heights() {
            let bin = ((height - range.low) * bins_per_metre) as usize;
            counts[bin.min(bins - 1)] += 1;
        }
        counts
    });
    let count = |bin: usize| strips.iter().map(|counts| counts[bin]).sum::<usize>();
    let points = terrain.map().points() as f64;
    (0..bins).map(|bin| count(bin) as f64 / points).collect()
}

/// The logarithm of each wave's power, `side` × `side` with frequency 0 in the middle.
pub fn spectrum(grid: &Heightmap, side: usize) -> Vec<f32> {
    let region = Region { columns: side, rows: side, ..grid.region() };
    let total: f64 = grid.heights().iter().copied().map(f64::from).sum();
    let mean = (total / grid.heights().len() as f64) as f32;

    let mut waves = Vec::with_capacity(region.points());
    for (row, y) in region.ys().enumerate() {
        for (column, x) in region.xs().enumerate() {
            waves.push(Complex32::from((grid.at(x, y) - mean) * fade(column, side) * fade(row, side)));
        }
    }
    let transform = FftPlanner::new().plan_fft_forward(side);
    for _axis in 0..2 {
        transform.process(&mut waves);
        waves = transposed(&waves, side);
    }
    waves.iter().map(|wave| wave.norm_sqr().max(LEAST_POWER).log10()).collect()
}

/// A Hann window, which keeps the borders' mismatch out of a spectrum. Flipping the sign of every
/// other point moves frequency 0 to the middle.
fn fade(i: usize, side: usize) -> f32 {
    let sign = if i.is_multiple_of(2) { 1.0 } else { -1.0 };
    (PI * i as f32 / side as f32).sin().powi(2) * sign
}

fn transposed(square: &[Complex32], side: usize) -> Vec<Complex32> {
    (0..side * side).map(|i| square[i % side * side + i / side]).collect()
}
