//! A root lattice for hills and waves: noise, blurred until it has their covariance.
//!
//! Subdividing them straight from four corners would alias the waves and dimple the hills. So
//! subdivision takes over only from the first level that is fine enough to hold them.

use super::features::Features;
use crate::{
    grid::Region,
    simd::{LANES, Vector},
    terrain::{
        engine::Target,
        offsets::{Keys, Offsets},
    },
};
use fearless_simd::{Level, dispatch, prelude::*};
use std::f64::consts::TAU;

#[derive(Clone, Debug)]
pub struct Filtered {
    pub level: u8,
    noise: Offsets,
    /// The kernel is a sum of products of a column and a row: cos(a + b) = cos a cos b − sin a sin b.
    terms: Vec<Term>,
}

#[derive(Clone, Debug)]
struct Term {
    down: Vec<f32>,
    across: Vec<f32>,
}

impl Filtered {
    pub fn new(features: &Features, keys: &Keys, wraps: bool) -> Self {
        let cells = 1usize << features.level;
        let radius = (1.75 * features.reach * cells as f64) as i64;
        let taps = |waves: f64, carrier: fn(f64) -> f64| -> Vec<f64> {
            let tap = |r: f64| libm::exp(-2.0 * r * r / (features.reach * features.reach)) * carrier(TAU * waves * r);
            (-radius..=radius).map(|i| tap(i as f64 / cells as f64)).collect()
        };
        let mut terms = vec![[taps(features.wave.y, libm::cos), taps(features.wave.x, libm::cos)]];
        if features.wave.x * features.wave.y != 0.0 {
            terms.push([taps(-features.wave.y, libm::sin), taps(features.wave.x, libm::sin)]);
        }

        // On a wrapped map a wide kernel meets the same noise again, which changes its energy.
        let period = if wraps { cells } else { usize::MAX };
        let overlap = |a: &[f64], b: &[f64]| -> f64 {
            a.iter().enumerate().map(|(i, a)| a * b.iter().skip(i % period).step_by(period).sum::<f64>()).sum()
        };
        let energy: f64 =
            terms.iter().flat_map(|a| terms.iter().map(|b| overlap(&a[0], &b[0]) * overlap(&a[1], &b[1]))).sum();
        let scaled = |taps: &[f64], scale: f64| taps.iter().map(|tap| (tap * scale) as f32).collect();
        let term = |[down, across]: &[Vec<f64>; 2]| Term {
            down: scaled(down, 1.0),
            across: scaled(across, energy.sqrt().recip()),
        };
        // Uniform noise within ±√3 has a variance of 1.
        let noise = keys.offsets(features.level, features.height * 3f64.sqrt(), wraps);
        Self { level: features.level, noise, terms: terms.iter().map(term).collect() }
    }

    /// `region` is of this level or coarser.
    pub fn fill(&self, region: Region, target: Target) {
        dispatch!(Level::new(), simd => self.convolve(simd, region, target));
    }

    /// Blurs down the columns, and then along the row.
    #[inline(always)]
    fn convolve<S: Simd>(&self, simd: S, region: Region, mut target: Target) {
        let (stride, taps) = (1usize << (self.level - region.level), self.terms[0].down.len());
        let [west, north] = region.first().map(|v| v * stride as i64 - taps as i64 / 2);
        // The columns are dealt into piles, `stride` apart in each. So for any tap, the columns
        // that neighbouring points need lie side by side, and can share a vector.
        let (piles, blocks) = (stride.min(taps), (region.columns + taps / stride).div_ceil(LANES));
        let mut words = vec![[0; LANES]; piles * blocks];
        for (i, words) in words.iter_mut().enumerate() {
            *words = *self.noise.columns(simd, west + (i / blocks + i % blocks * LANES * stride) as i64, stride as i64);
        }
        let starts: Vec<_> = (0..taps).map(|tap| tap % stride * blocks * LANES + tap / stride).collect();

        let (mut noise, mut blurred) =
            (Vec::with_capacity(taps), [(); 2].map(|()| vec![[0.0; LANES]; words.len() + 2]));
        let mut sums = vec![[[0.0; LANES]; 2]; region.columns.div_ceil(2 * LANES)];
        // Each loop makes two sums at once, since an addition must wait for the one before it.
        let downs = [&self.terms[0].down, &self.terms[self.terms.len() - 1].down];
        for (y, first) in region.ys().zip((north..).step_by(stride)) {
            noise.clear();
            noise.extend((first..first + taps as i64).map(|y| self.noise.row(y)));
            for (i, &words) in words.iter().enumerate() {
                let [mut one, mut other] = [Vector::splat(simd, 0.0); 2];
                for (noise, (&tap, &other_tap)) in noise.iter().zip(downs[0].iter().zip(downs[1])) {
                    let noise = noise.along(simd, words);
                    (one, other) = (one + noise * tap, other + noise * other_tap);
                }
                (blurred[0][i], blurred[1][i]) = (*one, *other);
            }
            for (i, sums) in sums.iter_mut().enumerate() {
                let [mut west, mut east] = [Vector::splat(simd, 0.0); 2];
                for (term, blurred) in self.terms.iter().zip(&blurred) {
                    let blurred = blurred[2 * i..].as_flattened();
                    for (&start, &tap) in starts.iter().zip(&term.across) {
                        let values = &blurred[start..start + 2 * LANES];
                        west += Vector::from_slice(simd, &values[..LANES]) * tap;
                        east += Vector::from_slice(simd, &values[LANES..]) * tap;
                    }
                }
                *sums = [*west, *east];
            }
            target.row(region, y).copy_from_slice(&sums.as_flattened().as_flattened()[..region.columns]);
        }
    }
}
