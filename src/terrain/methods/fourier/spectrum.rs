//! How high the waves of each frequency are.

use crate::{recipe::Resolved, simd::vectorised, terrain::methods::features::Features};
use std::f64::consts::PI;

/// On a coarser level, a fractal would be next to flat.
const LEAST_FRACTAL_LEVEL: u8 = 5;

/// All that decides the waves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waves {
    pub(super) seed: u64,
    amplitude: f64,
    h: f64,
    /// If there are any, they take the place of the amplitude and h.
    features: Option<Features>,
}

impl Waves {
    /// Those of `recipe`.
    pub fn of(recipe: &Resolved) -> Self {
        Self { seed: recipe.seed, amplitude: recipe.amplitude, h: recipe.h(), features: Features::of(recipe) }
    }

    /// The level to synthesise for a grid of `level`. A coarser one would lose the features, or be flat.
    pub fn level_for(&self, level: u8) -> u8 {
        level.max(self.features.map_or(LEAST_FRACTAL_LEVEL, |features| features.level))
    }
}

/// The height of the waves of each frequency.
pub enum Spectrum {
    /// scale · frequency^−(h + 1)
    Fractal { scale: f32, h: f32 },
    /// The power is two bells, at ± the waves' frequency. Each is a product of a row and a column.
    Bells { across: [Vec<f32>; 2], down: [Vec<f32>; 2] },
}

impl Spectrum {
    /// Both parts of a coefficient are uniform within ±1, so its variance is 2/3.
    pub fn new(waves: &Waves, frequencies: &[i64]) -> Self {
        let Some(Features { height, reach, wave, .. }) = waves.features else {
            // Fitted to give about diamond-square's relief at every h.
            let scale = waves.amplitude * 0.2 * libm::exp2(-0.5 * waves.h);
            return Self::Fractal { scale: scale as f32, h: waves.h as f32 };
        };
        let bell = |centre: f64, frequency: i64| libm::exp(-(PI * reach * (frequency as f64 - centre)).powi(2));
        let area = |centre: f64| (-512..=512).map(|frequency| bell(centre, frequency)).sum::<f64>();
        let power = 2.0 * (area(wave.x) * area(wave.y) - bell(wave.x, 0) * bell(wave.y, 0)) * 2.0 / 3.0;
        // Subnormal numbers would slow the transform a hundredfold.
        let table = |centre, scale: f64| {
            frequencies
                .iter()
                .map(|&f| bell(centre, f))
                .map(|v| if v < 1e-14 { 0.0 } else { (v * scale) as f32 })
                .collect()
        };
        Self::Bells {
            across: [wave.x, -wave.x].map(|centre| table(centre, height * height / power)),
            down: [wave.y, -wave.y].map(|centre| table(centre, 1.0)),
        }
    }

    /// The heights of the waves that fit `east` times across the map.
    pub fn fill(&self, east: i64, magnitudes: &mut [f32]) {
        match self {
            Self::Fractal { scale, h } => vectorised!(power_law(east as f32, *scale, *h, magnitudes)),
            Self::Bells { across, down } => {
                vectorised!(bells(across.each_ref().map(|bell| bell[east as usize]), down, magnitudes))
            }
        }
    }
}

#[inline(always)]
fn bells(across: [f32; 2], down: &[Vec<f32>; 2], magnitudes: &mut [f32]) {
    for (magnitude, (a, b)) in magnitudes.iter_mut().zip(down[0].iter().zip(&down[1])) {
        *magnitude = (across[0] * a + across[1] * b).sqrt();
    }
}

#[inline(always)]
fn power_law(east: f32, scale: f32, h: f32, magnitudes: &mut [f32]) {
    let (southward, northward) = magnitudes.split_at_mut(magnitudes.len() / 2);
    for (magnitude, south) in southward.iter_mut().zip(0i32..) {
        let squared = (east * east + south as f32 * south as f32).max(1.0);
        *magnitude = scale * power(squared, -(h + 1.0) / 2.0);
    }
    for (north, south) in northward[1..].iter_mut().zip(southward.iter().rev()) {
        *north = *south;
    }
}

/// `base.powf(exponent)` to 0.1%. That cannot be vectorised, and would cost more than the transform.
#[inline(always)]
fn power(base: f32, exponent: f32) -> f32 {
    const ONE: u32 = 0x3f80_0000;
    let mantissa = f32::from_bits(base.to_bits() & 0x007f_ffff | ONE);
    let t = (mantissa - 1.0) / (mantissa + 1.0);
    let log2 = ((base.to_bits() >> 23) as i32 - 127) as f32 + t * (2.885_39 + t * t * (0.961_8 + t * t * 0.62));
    // Adding 1.5 × 2^23 rounds to a whole number, and leaves it in the low bits.
    let shifted = log2 * exponent + 12_582_912.0;
    let rest = log2 * exponent - (shifted - 12_582_912.0);
    let rest = 1.0 + rest * (std::f32::consts::LN_2 + rest * (0.242_2 + rest * 0.055_9));
    f32::from_bits(rest.to_bits().wrapping_add(shifted.to_bits() << 23))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_quick_power_is_close() {
        for (base, exponent) in (0..400).map(|i| (1.05f32.powi(i), -0.5 - (i % 11) as f32 / 20.0)) {
            assert!((super::power(base, exponent) / base.powf(exponent) - 1.0).abs() < 1e-3, "{base}^{exponent}");
        }
    }
}
