//! A root lattice for hills and waves: noise, blurred until it has their covariance.
//!
//! Subdividing them straight from four corners would alias the waves and dimple the hills. So
//! subdivision takes over only from the first level that is fine enough to hold them.

use super::features::Features;
use crate::{
    grid::Region,
    simd::{LANES, Vector, vectorised},
    terrain::{
        engine::Target,
        offsets::{Keys, OffsetRow, Offsets},
    },
};
use fearless_simd::prelude::*;
use std::f64::consts::TAU;

/// Where the kernel is cut off, in reaches of a feature. It has fallen to 0.2% of its peak there.
const KERNEL_RADIUS: f64 = 1.75;

/// Noise and the kernel that blurs it. Heights are computed when asked for.
#[derive(Clone, Debug)]
pub struct Filtered {
    /// The level of the noise, and the finest that this can fill.
    pub level: u8,
    noise: Offsets,
    /// The kernel is a sum of products of a column and a row: cos(a + b) = cos a cos b − sin a sin b.
    terms: Vec<Term<f32>>,
}

/// One product of a column of taps and a row of them.
#[derive(Clone, Debug)]
struct Term<Tap> {
    down: Vec<Tap>,
    across: Vec<Tap>,
}

impl Filtered {
    /// A lattice whose heights have the standard deviation and the covariance of `features`.
    pub fn new(features: &Features, keys: &Keys, wraps: bool) -> Self {
        let cells = 1usize << features.level;
        let kernel = kernel(features, cells);
        // On a wrapped map a wide kernel meets the same noise again, which changes its energy.
        let period = if wraps { cells } else { usize::MAX };
        let to_unit_energy = energy(&kernel, period).sqrt().recip();

        let mut terms = Vec::new();
        for term in &kernel {
            let down = term.down.iter().map(|&tap| tap as f32).collect();
            let across = term.across.iter().map(|&tap| (tap * to_unit_energy) as f32).collect();
            terms.push(Term { down, across });
        }
        // Uniform noise within ±√3 has a variance of 1.
        let noise = keys.offsets(features.level, features.height * 3f64.sqrt(), wraps);
        Self { level: features.level, noise, terms }
    }

    /// Writes the heights of `region`, which is of this level or coarser.
    pub fn fill(&self, region: Region, target: Target) {
        vectorised!(simd => self.convolve(simd, region, target));
    }

    /// For each row: blurs down the columns, and then along the row.
    #[inline(always)]
    fn convolve<S: Simd>(&self, simd: S, region: Region, mut target: Target) {
        // The cells of noise from one of the region's points to the next.
        let stride = 1usize << (self.level - region.level);
        let taps = self.terms[0].down.len();
        let [west, north] = region.first().map(|v| v * stride as i64 - taps as i64 / 2);

        // The columns are dealt into piles, `stride` apart in each. So for any tap, the columns
        // that neighbouring points need lie side by side, and can share a vector.
        let piles = stride.min(taps);
        let pile_blocks = (region.columns + taps / stride).div_ceil(LANES);
        let mut words = vec![[0; LANES]; piles * pile_blocks];
        for (i, words) in words.iter_mut().enumerate() {
            let pile = i / pile_blocks;
            let block = i % pile_blocks;
            let x = west + (pile + block * LANES * stride) as i64;
            *words = *self.noise.columns(simd, x, stride as i64);
        }
        let starts: Vec<_> = (0..taps).map(|tap| tap % stride * pile_blocks * LANES + tap / stride).collect();

        let mut noise = Vec::with_capacity(taps);
        // The last pair of blocks may overhang the row.
        let mut blurred = std::array::from_fn(|_| vec![[0.0; LANES]; words.len() + 2]);
        let mut sums = vec![[[0.0; LANES]; 2]; region.columns.div_ceil(2 * LANES)];
        for (y, first_row) in region.ys().zip((north..).step_by(stride)) {
            noise.clear();
            noise.extend((first_row..first_row + taps as i64).map(|y| self.noise.row(y)));
            self.blur_down(simd, &noise, &words, &mut blurred);
            self.blur_across(simd, &blurred, &starts, &mut sums);
            let heights = sums.as_flattened().as_flattened();
            target.row(region, y).copy_from_slice(&heights[..region.columns]);
        }
    }

    /// Weighs the rows of `noise` by each term's column of taps.
    ///
    /// It makes two sums at once even for one term, since an addition must wait for the one before it.
    #[inline(always)]
    fn blur_down<S: Simd>(&self, simd: S, noise: &[OffsetRow], words: &[[u32; LANES]], blurred: &mut Blurred) {
        let first_taps = &self.terms[0].down;
        let last_taps = &self.terms[self.terms.len() - 1].down;
        for (i, &words) in words.iter().enumerate() {
            let mut first = Vector::splat(simd, 0.0);
            let mut last = Vector::splat(simd, 0.0);
            for (row, (&first_tap, &last_tap)) in noise.iter().zip(first_taps.iter().zip(last_taps)) {
                let noise = row.along(simd, words);
                first += noise * first_tap;
                last += noise * last_tap;
            }
            blurred[0][i] = *first;
            blurred[1][i] = *last;
        }
    }

    /// Weighs the `blurred` columns by each term's row of taps, two blocks of points at once.
    /// `starts` has, for each tap, the place of the column that the first point needs.
    #[inline(always)]
    fn blur_across<S: Simd>(&self, simd: S, blurred: &Blurred, starts: &[usize], sums: &mut [[[f32; LANES]; 2]]) {
        for (i, sums) in sums.iter_mut().enumerate() {
            let mut west = Vector::splat(simd, 0.0);
            let mut east = Vector::splat(simd, 0.0);
            for (term, blurred) in self.terms.iter().zip(blurred) {
                let blurred = blurred[2 * i..].as_flattened();
                for (&start, &tap) in starts.iter().zip(&term.across) {
                    let values = &blurred[start..start + 2 * LANES];
                    west += Vector::from_slice(simd, &values[..LANES]) * tap;
                    east += Vector::from_slice(simd, &values[LANES..]) * tap;
                }
            }
            *sums = [*west, *east];
        }
    }
}

/// For each term, one row of noise that has been blurred down its columns.
type Blurred = [Vec<[f32; LANES]>; 2];

/// A bell times a wave, on a lattice with so many `cells` across the map. It has one term or two.
fn kernel(features: &Features, cells: usize) -> Vec<Term<f64>> {
    let Features { reach, wave, .. } = *features;
    let radius = (KERNEL_RADIUS * reach * cells as f64) as i64;
    let taps = |waves: f64, carrier: fn(f64) -> f64| {
        let mut taps = Vec::new();
        for cell in -radius..=radius {
            let distance = cell as f64 / cells as f64;
            let bell = libm::exp(-2.0 * distance * distance / (reach * reach));
            taps.push(bell * carrier(TAU * waves * distance));
        }
        taps
    };
    let mut terms = vec![Term { down: taps(wave.y, libm::cos), across: taps(wave.x, libm::cos) }];
    // For hills, and for waves along an axis, the product of the sines is 0.
    if wave.x * wave.y != 0.0 {
        terms.push(Term { down: taps(-wave.y, libm::sin), across: taps(wave.x, libm::sin) });
    }
    terms
}

/// The variance that `kernel` gives to noise of variance 1, which repeats every `period` cells.
fn energy(kernel: &[Term<f64>], period: usize) -> f64 {
    let mut energy = 0.0;
    for one in kernel {
        for other in kernel {
            energy += overlap(&one.down, &other.down, period) * overlap(&one.across, &other.across, period);
        }
    }
    energy
}

/// The sum of the products of all the taps that meet the same noise.
fn overlap(taps: &[f64], others: &[f64], period: usize) -> f64 {
    let meeting = |i: usize| others.iter().skip(i % period).step_by(period).sum::<f64>();
    taps.iter().enumerate().map(|(i, tap)| tap * meeting(i)).sum()
}
