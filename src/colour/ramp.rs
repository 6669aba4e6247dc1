//! Colours by altitude.

use crate::{
    recipe::{Recipe, Surface},
    terrain::{Survey, Terrain},
};

/// Turns metres into altitude: −1 at the map's lowest point, 0 at the shore and 1 at its highest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Altitudes {
    pub sea_level: f32,
    /// Whether any of the map is under water. If not, its lowest point stands in for the shore.
    pub has_sea: bool,
    /// The height of altitude 0.
    pub shore: f32,
    pub metres_below: f32,
    pub metres_above: f32,
}

impl Altitudes {
    fn new(recipe: &Recipe, survey: &Survey) -> Self {
        let range = survey.range;
        // Over less than this, the colours of flat land would show only the rounding of its heights.
        let flattest = recipe.extent as f32 * 2e-5;
        if recipe.is_ocean() {
            // All of it takes the colours of open water, lightest on the crests.
            let (span, sea_level) = (range.span().max(flattest), range.low.midpoint(range.high));
            return Self {
                sea_level,
                has_sea: true,
                shore: range.high + 0.25 * span,
                metres_below: 1.4 * span,
                metres_above: span,
            };
        }
        let sea_level = survey.sea_level(recipe.sea);
        let shore = sea_level.max(range.low);
        // A pond is not an ocean, and the last islets of a flood are not snowy peaks.
        let least = (range.span() * 0.25).max(flattest);
        // Nor are rolling hills, or real ground with little relief.
        let headroom = match &recipe.base {
            Some(base) if base.range.is_none() => (1800.0 / range.span()).clamp(1.0, 2.0),
            _ if recipe.in_effect().surface == Surface::Hills => 2.0,
            _ => 1.0,
        };
        Self {
            sea_level,
            has_sea: sea_level > range.low,
            shore,
            metres_below: (shore - range.low).max(least),
            metres_above: (range.high - shore).max(least) * headroom,
        }
    }

    #[inline(always)]
    pub fn of(&self, height: f32) -> f32 {
        let above = height - self.shore;
        let per_metre_below = if self.has_sea { 1.0 / self.metres_below } else { 0.0 };
        above * if above < 0.0 { per_metre_below } else { 1.0 / self.metres_above }
    }

    pub fn height(&self, altitude: f32) -> f32 {
        self.shore + altitude * if altitude < 0.0 { self.metres_below } else { self.metres_above }
    }
}

/// A palette stretched over one terrain, as a look-up table.
#[derive(Clone, Debug)]
pub struct Ramp {
    pub altitudes: Altitudes,
    colours: Box<[u32; Self::STEPS]>,
}

impl Ramp {
    /// Entries from altitude −1 to 1.
    pub const STEPS: usize = 1024;

    pub fn new(recipe: &Recipe, terrain: &Terrain) -> Self {
        let (palette, altitudes) = (recipe.palette.palette(), Altitudes::new(recipe, terrain.survey()));
        let colour = |step| u32::from_ne_bytes(palette.at(Self::altitude_of_step(step)).bytes());
        Self { altitudes, colours: Box::new(std::array::from_fn(colour)) }
    }

    pub(super) fn altitude_of_step(step: usize) -> f32 {
        (step as f32 + 0.5) / (Self::STEPS / 2) as f32 - 1.0
    }

    #[inline(always)]
    pub(super) fn step_of_altitude(altitude: f32) -> usize {
        // Adding 2^23 leaves the rounded step in the float's low bits, which vectorises; `as` does not.
        let step = ((altitude + 1.0) * (Self::STEPS / 2) as f32 - 0.499).clamp(0.0, (Self::STEPS - 1) as f32);
        (step + 8_388_608.0).to_bits() as usize % Self::STEPS
    }

    /// sRGB, opaque.
    #[inline(always)]
    pub fn colour(&self, height: f32) -> [u8; 4] {
        self.colours[Self::step_of_altitude(self.altitudes.of(height))].to_ne_bytes()
    }
}
