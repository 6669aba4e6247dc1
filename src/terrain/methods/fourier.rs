//! Fourier synthesis: the land as a sum of waves, each of random phase and of the height that the
//! surface's spectrum asks for. Every wave fits the map a whole number of times, so the map wraps.
//! Every point depends on every wave, so no part can be computed alone.

use super::features::Features;
use crate::{
    Progress, Result,
    grid::{Heightmap, Region},
    recipe::Recipe,
    simd::vectorised,
    terrain::offsets::{Keys, Offsets},
};
use num_complex::Complex32;
use rayon::prelude::*;
use realfft::RealFftPlanner;
use rustfft::FftPlanner;
use std::f64::consts::PI;

/// The level to synthesise for a grid of `level`. A coarser one would lose the features, or be flat.
pub fn level_for(recipe: &Recipe, level: u8) -> u8 {
    level.max(Features::of(recipe).map_or(5, |features| features.level))
}

/// The map at `level`, with only the first `octaves` of its waves. Octave n has those that fit the
/// map from 2^(n − 1) to 2^n − 1 times, and a fraction fades one in.
pub fn synthesise(recipe: &Recipe, level: u8, octaves: f32, progress: &Progress) -> Result<Heightmap> {
    let (cells, keys) = (1i64 << level, Keys::new(recipe.seed));
    // Each coefficient is addressed by its signed frequency, so a larger size keeps the same waves.
    let souths: Vec<i64> = (0..cells / 2).chain(-cells / 2..0).collect();
    let random = [0, 1].map(|part| keys.offsets(part, 1.0, false));
    let words = random.map(|random| souths.iter().map(|&south| random.column(south)).collect());
    let spectrum = Spectrum::new(recipe, &souths);
    let (whole, fading) = (1i64 << (octaves as u8).min(level - 1), octaves.fract());
    let share = |waves: i64| if waves < whole { 1.0 } else { fading * f32::from(waves < (2 * whole).min(cells / 2)) };

    inverse(level, progress, |east, magnitudes, column| {
        spectrum.fill(east, magnitudes);
        if whole < cells / 2 {
            magnitudes
                .iter_mut()
                .zip(&souths)
                .for_each(|(magnitude, south)| *magnitude *= share(south.abs().max(east)));
        }
        // The shortest wave has no sine, so a larger size could not keep it.
        magnitudes[cells as usize / 2] = 0.0;
        if east == 0 {
            // The mean is 0. The rest of this column has no mirror image to add to it.
            magnitudes[0] = 0.0;
            magnitudes.iter_mut().for_each(|magnitude| *magnitude *= std::f32::consts::SQRT_2);
        }
        vectorised!(randomise(east, random, &words, magnitudes, column));
    })
}

#[inline(always)]
fn randomise(east: i64, random: [Offsets; 2], words: &[Vec<u32>; 2], magnitudes: &[f32], column: &mut [Complex32]) {
    let [real, imaginary] = random.map(|random| random.row(east));
    for ((coefficient, magnitude), (&a, &b)) in column.iter_mut().zip(magnitudes).zip(words[0].iter().zip(&words[1])) {
        coefficient.re = real.at(a) * magnitude;
        coefficient.im = imaginary.at(b) * magnitude;
    }
}

/// The height of the waves of each frequency.
enum Spectrum {
    /// scale · frequency^−(h + 1)
    Fractal { scale: f32, h: f32 },
    /// The power is two bells, at ± the waves' frequency. Each is a product of a row and a column.
    Bells { across: [Vec<f32>; 2], down: [Vec<f32>; 2] },
}

impl Spectrum {
    /// Both parts of a coefficient are uniform within ±1, so its variance is 2/3.
    fn new(recipe: &Recipe, frequencies: &[i64]) -> Self {
        let Some(Features { height, reach, wave, .. }) = Features::of(recipe) else {
            // Fitted to give about diamond-square's relief at every h.
            let scale = recipe.amplitude * 0.2 * libm::exp2(-0.5 * recipe.h());
            return Self::Fractal { scale: scale as f32, h: recipe.h() as f32 };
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

    fn fill(&self, east: i64, magnitudes: &mut [f32]) {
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
    northward[1..].iter_mut().zip(southward.iter().rev()).for_each(|(north, south)| *north = *south);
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

/// The bare inverse transform. `fill(east, spare, column)` writes the coefficients that have `east`
/// waves across the map, in the FFT's order of waves down it.
pub fn inverse(
    level: u8,
    progress: &Progress,
    fill: impl Fn(i64, &mut [f32], &mut [Complex32]) + Sync,
) -> Result<Heightmap> {
    // Rows are gathered a cache line of them at a time, and columns padded so as not to share cache sets.
    const BLOCK: usize = 8;
    let cells = 1usize << level;
    let (half, stride) = (cells / 2, cells + BLOCK);
    progress.begin(half + cells);

    let down = FftPlanner::new().plan_fft_inverse(cells);
    let mut columns: Vec<Complex32> = bytemuck::zeroed_vec(half * stride);
    let scratch = || (vec![0.0; cells], vec![Complex32::ZERO; down.get_inplace_scratch_len()]);
    columns.par_chunks_mut(stride).enumerate().try_for_each_init(scratch, |(spare, scratch), (east, column)| {
        fill(east as i64, spare, &mut column[..cells]);
        down.process_with_scratch(&mut column[..cells], scratch);
        progress.advance(1)
    })?;

    let across = RealFftPlanner::new().plan_fft_inverse(cells);
    let mut map = Heightmap::default();
    let heights = map.reuse_for(Region::map(level));
    let scratch = || (vec![Complex32::ZERO; BLOCK * (half + 1)], across.make_scratch_vec());
    let blocks = heights[..cells * (cells + 1)].par_chunks_mut(BLOCK * (cells + 1)).enumerate();
    blocks.try_for_each_init(scratch, |(rows, scratch), (block, heights)| {
        for (east, column) in columns.chunks_exact(stride).enumerate() {
            column[block * BLOCK..][..BLOCK]
                .iter()
                .enumerate()
                .for_each(|(row, &value)| rows[row * (half + 1) + east] = value);
        }
        for (row, heights) in rows.chunks_exact_mut(half + 1).zip(heights.chunks_exact_mut(cells + 1)) {
            (row[0].im, row[half]) = (0.0, Complex32::ZERO);
            across
                .process_with_scratch(row, &mut heights[..cells], scratch)
                .expect("the lengths match and the ends are real");
            heights[cells] = heights[0];
        }
        progress.advance(BLOCK)
    })?;
    heights.copy_within(..cells + 1, cells * (cells + 1));
    Ok(map)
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
