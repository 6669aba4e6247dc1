//! Stretching a palette over a terrain.

use super::Terrain;
use crate::{
    colour::{Altitudes, Ramp},
    recipe::Surface,
};

/// Real ground with less relief than this, in metres, does not reach the palette's snowy top.
const MOUNTAIN_RELIEF: f32 = 1800.0;
/// Gentle land uses no less than 1 / this of the palette.
const MOST_HEADROOM: f32 = 2.0;

impl Terrain {
    /// The recipe's colours, by height.
    pub fn ramp(&self) -> Ramp {
        Ramp::new(self.recipe().palette.palette(), self.altitudes())
    }

    fn altitudes(&self) -> Altitudes {
        let recipe = self.recipe();
        let survey = self.survey();
        if recipe.is_ocean() {
            return Altitudes::of_ocean(survey.range, recipe.extent as f32);
        }
        let headroom = match &recipe.base {
            Some(base) if base.range.is_none() => (MOUNTAIN_RELIEF / survey.range.span()).clamp(1.0, MOST_HEADROOM),
            _ if recipe.surface == Surface::Hills => MOST_HEADROOM,
            _ => 1.0,
        };
        Altitudes::of_land(survey.range, self.sea_level(), recipe.extent as f32, headroom)
    }
}
