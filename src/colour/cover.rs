//! What covers the ground at each altitude and steepness: plants, rock, sand or snow.
//! The rule stands here once, as a table that the shader and the exported maps both read.

use super::{Palette, Ramp};
use crate::smoothstep;

/// It has a column for each step of a [`Ramp`], and rows from flat to sheer.
#[derive(Debug)]
pub struct Cover {
    /// sRGB.
    pub colours: Vec<[u8; 4]>,
    /// Of plants, rock, sand and snow. They sum to 255.
    pub weights: Vec<[u8; 4]>,
}

impl Cover {
    pub const COLUMNS: usize = Ramp::STEPS;
    const ROWS: usize = 64;

    /// Steepness is the sine of the slope.
    #[inline]
    pub fn index(altitude: f32, steepness: f32) -> usize {
        ((steepness * Self::ROWS as f32) as usize).min(Self::ROWS - 1) * Self::COLUMNS
            + Ramp::step_of_altitude(altitude)
    }

    pub fn new(palette: &Palette, has_sea: bool) -> Self {
        let by_altitude: Vec<_> = (0..Self::COLUMNS).map(Ramp::altitude_of_step).map(|a| (a, palette.at(a))).collect();
        let snow_line = palette.cover.as_ref().map_or(0.6, |materials| materials.snow_line);
        let cell = |steepness: f32, &(altitude, plain): &(f32, super::Colour)| {
            // Soil thins with height, so rock breaks through on ever gentler slopes.
            let soil = 0.8 - 0.42 * smoothstep(0.25, 0.8, altitude);
            let rock = smoothstep(soil - 0.17, soil + 0.15, steepness);
            let sand = if has_sea { 1.0 - smoothstep(0.004, 0.022, altitude + 0.012 * steepness) } else { 0.0 };
            // Snow needs more height to cling to steeper ground, and slides off cliffs.
            let snow = smoothstep(0.0, 0.08, altitude - snow_line - 0.3 * steepness * steepness)
                * (1.0 - smoothstep(0.78, 0.92, steepness));

            let colour = match palette.cover.as_ref().filter(|_| altitude >= 0.0) {
                Some(materials) => {
                    plain.mixed(materials.sand, sand).mixed(materials.rock, rock).mixed(materials.snow, snow)
                }
                None => plain,
            };
            // Each lies on top of the one before.
            let [rock, sand, snow] =
                [rock * (1.0 - snow), sand * (1.0 - rock) * (1.0 - snow), snow].map(|share| (share * 255.0) as u8);
            (colour.bytes(), [255 - rock - sand - snow, rock, sand, snow])
        };
        let steepnesses = (0..Self::ROWS).map(|row| (row as f32 + 0.5) / Self::ROWS as f32);
        let (colours, weights) =
            steepnesses.flat_map(|steepness| by_altitude.iter().map(move |column| cell(steepness, column))).unzip();
        Self { colours, weights }
    }
}
