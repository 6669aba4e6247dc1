//! Measuring a grid: how rough it really is, and how much it shows the lattice that it grew on.

use crate::{
    grid::{HeightRange, Heightmap, Region, bends, share_of_mean_square},
    terrain::Terrain,
};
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
    pub fn of(terrain: &Terrain) -> Self {
        let map = terrain.map();
        let shorter = map.columns.min(map.rows);
        let lags: Vec<_> = (0..7).map(|power| 1 << power).filter(|lag| 2 * lag < shorter).collect();
        let strips = by_strips(terrain, lags.last().map_or(0, |&lag| lag as i64), |strip, grid| {
            let shares: Vec<_> = lags.iter().map(|&lag| share_of_mean_square(grid, strip, map, lag)).collect();
            (shares, artefacts(grid, strip, map), grid.range())
        });
        let curvature: Vec<_> =
            (0..lags.len()).map(|k| (lags[k], strips.iter().map(|strip| strip.0[k]).sum::<f64>().sqrt())).collect();
        let [at_crossings, everywhere, across, along] =
            std::array::from_fn(|k| strips.iter().map(|strip| strip.1[k]).sum::<f64>());
        let [hurst, pinch, crease] = match shorter {
            LEAST_POINTS.. => [
                // The middle one of three evenly spaced points does not tilt a least-squares line.
                (curvature[5].1 / curvature[3].1).log2() / 2.0,
                at_crossings * (PERIOD * PERIOD) as f64 / everywhere,
                across / along,
            ]
            .map(|figure| figure.is_finite().then_some(figure)),
            _ => [None; 3],
        };
        let range = strips.iter().map(|strip| strip.2).fold(HeightRange::EMPTY, HeightRange::union);
        Self { range, curvature, hurst, pinch, crease }
    }
}

/// Measures each strip of the map, given its heights and those of `margin` more rows on both sides.
/// So the whole grid is never in memory.
fn by_strips<T: Send>(terrain: &Terrain, margin: i64, measure: impl Fn(Region, &Heightmap) -> T + Sync) -> Vec<T> {
    const ROWS: usize = 128;
    let map = terrain.map();
    let strips = (0..map.rows).into_par_iter().step_by(ROWS).map(|row| map.band(row..row + ROWS));
    let measured = strips.map_init(Heightmap::default, |grid, strip| {
        terrain.fill(strip.grown(margin).within(map), grid);
        measure(strip, grid)
    });
    measured.collect()
}

/// The sums behind pinch and crease, in `strip`. A border of one period is left out of `map`.
fn artefacts(grid: &Heightmap, strip: Region, map: Region) -> [f64; 4] {
    let [columns, rows] = [map.columns, map.rows].map(|points| ((points - 1) / PERIOD).saturating_sub(2) * PERIOD);
    let inner = Region { columns, rows, ..map.grown(-(PERIOD as i64)) }.within(strip);
    let (mut at_crossings, mut everywhere, mut across, mut along) = (0.0, 0.0, 0.0, 0.0);
    for y in inner.ys().filter(|_| columns > 0) {
        for (column, (east, south)) in bends(grid, inner, y, [1, 0]).zip(bends(grid, inner, y, [0, 1])).enumerate() {
            let [east, south, laplacian] = [east, south, east + south].map(|bend| f64::from(bend * bend));
            everywhere += laplacian;
            match (column % PERIOD, y as usize % PERIOD) {
                (0, 0) => at_crossings += laplacian,
                (0, _) => (across, along) = (across + east, along + south),
                (_, 0) => (across, along) = (across + south, along + east),
                _ => {}
            }
        }
    }
    [at_crossings, everywhere, across, along]
}

/// The share of the map's points in each of `bins` equal parts of `range`.
pub fn histogram(terrain: &Terrain, range: HeightRange, bins: usize) -> Vec<f64> {
    let per_metre = bins as f32 / range.span();
    let strips = by_strips(terrain, 0, |_, grid| {
        let (mut counts, bin) =
            (vec![0usize; bins], |height: f32| (((height - range.low) * per_metre) as usize).min(bins - 1));
        grid.heights().iter().for_each(|&height| counts[bin(height)] += 1);
        counts
    });
    let count = |bin: usize| strips.iter().map(|counts| counts[bin]).sum::<usize>();
    (0..bins).map(|bin| count(bin) as f64 / terrain.map().points() as f64).collect()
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
