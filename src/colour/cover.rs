//! What covers the ground at each altitude and steepness: sand, plants, rock or snow.

use super::{Palette, Ramp};
use crate::smoothstep;

/// A table with a column for each step of a [`Ramp`], and rows from flat to sheer.
#[derive(Debug)]
pub struct Cover {
    /// sRGB. Steepness is the sine of the slope.
    pub colours: Vec<[u8; 4]>,
}

impl Cover {
    pub const COLUMNS: usize = Ramp::STEPS;
    pub const ROWS: usize = 32;

    pub fn new(palette: &Palette, has_sea: bool) -> Self {
        let by_altitude: Vec<_> = (0..Self::COLUMNS).map(Ramp::altitude_of_step).map(|a| (a, palette.at(a))).collect();
        let mut colours = Vec::with_capacity(Self::COLUMNS * Self::ROWS);
        for row in 0..Self::ROWS {
            let steepness = (row as f32 + 0.5) / Self::ROWS as f32;
            colours.extend(by_altitude.iter().map(|&(altitude, plain)| {
                let Some(materials) = palette.cover.as_ref().filter(|_| altitude >= 0.0) else {
                    return plain.bytes();
                };
                // Soil thins with height, so rock breaks through on ever gentler slopes.
                let soil = 0.8 - 0.42 * smoothstep(0.25, 0.8, altitude);
                let rock = smoothstep(soil - 0.1, soil + 0.1, steepness);
                let sand = if has_sea { 1.0 - smoothstep(0.004, 0.022, altitude + 0.012 * steepness) } else { 0.0 };
                // Snow needs more height to cling to steeper ground, and slides off cliffs.
                let snow = smoothstep(0.0, 0.05, altitude - materials.snow_line - 0.3 * steepness * steepness)
                    * (1.0 - smoothstep(0.76, 0.9, steepness));
                plain.mixed(materials.sand, sand).mixed(materials.rock, rock).mixed(materials.snow, snow).bytes()
            }));
        }
        Self { colours }
    }
}
