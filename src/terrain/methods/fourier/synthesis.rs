//! Drawing the waves, and adding them up.

use super::{Transform, Waves, spectrum::Spectrum};
use crate::{
    Progress, Result,
    grid::Heightmap,
    simd::vectorised,
    terrain::offsets::{Keys, Offsets},
};
use num_complex::Complex32;

/// The map at `level`, or at the first that is fine enough, with only the first `octaves` of its waves.
/// Octave n has those that fit the map from 2^(n − 1) to 2^n − 1 times, and a fraction fades one in.
pub fn synthesise(
    waves: &Waves,
    level: u8,
    octaves: f32,
    transform: Transform,
    progress: &Progress,
) -> Result<Heightmap> {
    let level = waves.level_for(level);
    let cells = 1i64 << level;
    // Each coefficient is addressed by its signed frequency, so a larger size keeps the same waves.
    let souths: Vec<i64> = (0..cells / 2).chain(-cells / 2..0).collect();
    let keys = Keys::new(waves.seed);
    let random = [0, 1].map(|part| keys.offsets(part, 1.0, false));
    let words = random.map(|random| souths.iter().map(|&south| random.column(south)).collect());
    let spectrum = Spectrum::new(waves, &souths);

    let first_fading = 1i64 << (octaves as u8).min(level - 1);
    let first_absent = (2 * first_fading).min(cells / 2);
    let share = |frequency: i64| match frequency {
        _ if frequency < first_fading => 1.0,
        _ if frequency < first_absent => octaves.fract(),
        _ => 0.0,
    };

    transform.inverse(level, progress, |east, magnitudes, column| {
        spectrum.fill(east, magnitudes);
        if first_fading < cells / 2 {
            for (magnitude, south) in magnitudes.iter_mut().zip(&souths) {
                *magnitude *= share(south.abs().max(east));
            }
        }
        // The shortest wave has no sine, so a larger size could not keep it.
        magnitudes[cells as usize / 2] = 0.0;
        if east == 0 {
            // The mean is 0. The rest of this column has no mirror image to add to it.
            magnitudes[0] = 0.0;
            for magnitude in magnitudes.iter_mut() {
                *magnitude *= std::f32::consts::SQRT_2;
            }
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
