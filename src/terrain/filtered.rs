//! A root lattice for hills and waves: noise, blurred until it has their covariance.
//!
//! Subdividing them straight from four corners would alias the waves and dimple the hills. So
//! subdivision takes over only from the first level that is fine enough to hold them.

use super::{Region, features::Features, offsets::Keys, offsets::Offsets};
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
    pub fn fill(&self, region: Region, heights: &mut [f32]) {
        convolve(self, region, heights);
    }
}

vectorised! {
    fn convolve(lattice: &Filtered, region: Region, heights: &mut [f32]) {
        let (stride, radius) = (1usize << (lattice.level - region.level), lattice.terms[0].down.len() / 2);
        let [west, north] = region.first().map(|v| v * stride as i64 - radius as i64);
        let width = ((region.columns - 1) * stride + 2 * radius + 1).next_multiple_of(16);
        let words: Vec<u32> = (0..width as i64).map(|x| lattice.noise.column(west + x)).collect();
        let mut blurred = vec![0.0; width];
        heights.fill(0.0);
        for (index, row) in heights.chunks_exact_mut(region.columns).enumerate() {
            for term in &lattice.terms {
                blurred.fill(0.0);
                for (y, tap) in (north + (index * stride) as i64..).zip(&term.down) {
                    let noise = lattice.noise.row(y);
                    blurred.iter_mut().zip(&words).for_each(|(sum, &word)| *sum += tap * noise.at(word));
                }
                for (shift, tap) in term.across.iter().enumerate() {
                    // The same sum twice over: only the first vectorises.
                    if stride == 1 {
                        row.iter_mut().zip(&blurred[shift..]).for_each(|(sum, value)| *sum += tap * value);
                    } else {
                        row.iter_mut().zip(blurred[shift..].iter().step_by(stride)).for_each(|(sum, value)| *sum += tap * value);
                    }
                }
            }
        }
    }
}
