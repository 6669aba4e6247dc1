//! What covers the ground at each altitude and steepness: plants, rock, sand or snow.
//! The rule stands here once, as a table that the shader and the exported maps both read.

use super::{Colour, Palette, Ramp};
use crate::smoothstep;

// Altitude is 0 at the shore and 1 at the highest point. Steepness is the sine of the slope.

/// The steepness up to which soil holds in the lowlands, about 53°.
const LOWLAND_SOIL_STEEPNESS: f32 = 0.8;
/// The steepness that this loses on the heights, where thin soil lets rock through on gentler slopes.
const SOIL_THINNING: f32 = 0.42;
/// The altitude at which soil starts to thin.
const SOIL_THINS_FROM: f32 = 0.25;
/// The altitude at which it is thinnest.
const SOIL_THINS_TO: f32 = 0.8;
/// Rock starts to show at this much less steepness than soil holds to, so that it has no hard edge.
const ROCK_FADE_BELOW: f32 = 0.17;
/// At this much more steepness, rock is all that shows.
const ROCK_FADE_ABOVE: f32 = 0.15;

/// The altitude up to which a flat shore is all sand.
const BEACH_TOP: f32 = 0.004;
/// The altitude at which plants have taken over from it.
const DUNE_TOP: f32 = 0.022;
/// The altitude that both lose for each unit of steepness: a steep shore has less of a beach.
const BEACH_NARROWING: f32 = 0.012;

/// The altitude of the snow line if a palette has none, since a splat map still needs weights.
const DEFAULT_SNOW_LINE: f32 = 0.6;
/// The altitude above the snow line over which patches grow into full cover.
const SNOW_FADE: f32 = 0.08;
/// The altitude that the snow line gains on sheer ground: snow needs more height to cling to a slope.
const SNOW_LINE_CLIMB: f32 = 0.3;
/// The steepness at which snow starts to slide off, about 51°.
const SNOW_SLIDES_FROM: f32 = 0.78;
/// The steepness at which none is left, about 67°.
const SNOW_SLIDES_TO: f32 = 0.92;

/// It has a column for each step of a [`Ramp`], and rows from flat to sheer.
#[derive(Debug)]
pub struct Cover {
    /// sRGB, opaque, row by row.
    pub colours: Vec<[u8; 4]>,
    /// Of plants, rock, sand and snow. They sum to 255.
    pub weights: Vec<[u8; 4]>,
}

impl Cover {
    /// The entries in a row, from altitude −1 to 1.
    pub const COLUMNS: usize = Ramp::STEPS;
    const ROWS: usize = 64;

    /// Where to look in `colours` and `weights`. Steepness is the sine of the slope.
    #[inline]
    pub fn index(altitude: f32, steepness: f32) -> usize {
        let row = ((steepness * Self::ROWS as f32) as usize).min(Self::ROWS - 1);
        row * Self::COLUMNS + Ramp::step_of_altitude(altitude)
    }

    /// Works out the whole table. Land with no sea has no sand.
    pub fn new(palette: &Palette, has_sea: bool) -> Self {
        let altitudes: Vec<_> = (0..Self::COLUMNS).map(Ramp::altitude_of_step).collect();
        let plain_colours: Vec<_> = altitudes.iter().map(|&altitude| palette.at(altitude)).collect();
        let snow_line = palette.cover.as_ref().map_or(DEFAULT_SNOW_LINE, |materials| materials.snow_line);

        let mut colours = Vec::with_capacity(Self::ROWS * Self::COLUMNS);
        let mut weights = Vec::with_capacity(Self::ROWS * Self::COLUMNS);
        for row in 0..Self::ROWS {
            let steepness = (row as f32 + 0.5) / Self::ROWS as f32;
            for (&altitude, &plain) in altitudes.iter().zip(&plain_colours) {
                let layers = Layers {
                    sand: if has_sea { sand(altitude, steepness) } else { 0.0 },
                    rock: rock(altitude, steepness),
                    snow: snow(altitude, steepness, snow_line),
                };
                // The sea bed keeps the colours that show its depth.
                let colour = if altitude >= 0.0 { layers.painted_over(plain, palette) } else { plain };
                colours.push(colour.bytes());
                weights.push(layers.weights());
            }
        }
        Self { colours, weights }
    }
}

/// What lies over the plants, from the bottom up. Each hides from 0 to 1 of all that is under it.
struct Layers {
    sand: f32,
    rock: f32,
    snow: f32,
}

impl Layers {
    fn painted_over(&self, plain: Colour, palette: &Palette) -> Colour {
        let Some(materials) = &palette.cover else { return plain };
        plain.mixed(materials.sand, self.sand).mixed(materials.rock, self.rock).mixed(materials.snow, self.snow)
    }

    /// How much is left in sight of the plants, the rock, the sand and the snow.
    fn weights(&self) -> [u8; 4] {
        let byte = |share: f32| (share * 255.0) as u8;
        let snow = byte(self.snow);
        let rock = byte(self.rock * (1.0 - self.snow));
        let sand = byte(self.sand * (1.0 - self.rock) * (1.0 - self.snow));
        let plants = 255 - rock - sand - snow;
        [plants, rock, sand, snow]
    }
}

fn sand(altitude: f32, steepness: f32) -> f32 {
    1.0 - smoothstep(BEACH_TOP, DUNE_TOP, altitude + BEACH_NARROWING * steepness)
}

fn rock(altitude: f32, steepness: f32) -> f32 {
    let thinness = smoothstep(SOIL_THINS_FROM, SOIL_THINS_TO, altitude);
    let steepest_soil = LOWLAND_SOIL_STEEPNESS - SOIL_THINNING * thinness;
    smoothstep(steepest_soil - ROCK_FADE_BELOW, steepest_soil + ROCK_FADE_ABOVE, steepness)
}

fn snow(altitude: f32, steepness: f32, snow_line: f32) -> f32 {
    let above_line = altitude - snow_line - SNOW_LINE_CLIMB * steepness * steepness;
    let fallen = smoothstep(0.0, SNOW_FADE, above_line);
    let slid_off = smoothstep(SNOW_SLIDES_FROM, SNOW_SLIDES_TO, steepness);
    fallen * (1.0 - slid_off)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::colour::PaletteName;

    #[test]
    fn each_material_has_its_own_ground() {
        let cover = Cover::new(PaletteName::Alpine.palette(), true);
        let weights = |altitude, steepness| cover.weights[Cover::index(altitude, steepness)];
        assert_eq!(weights(0.1, 0.0), [255, 0, 0, 0], "plants in the lowlands");
        assert_eq!(weights(0.9, 1.0), [0, 255, 0, 0], "rock on cliffs, however high");
        assert_eq!(weights(0.0, 0.0), [0, 0, 255, 0], "sand on the shore");
        assert_eq!(weights(0.9, 0.0), [0, 0, 0, 255], "snow on the summits");
    }
}
