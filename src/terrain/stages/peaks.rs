//! Flattening the lowlands and sharpening the summits.

use super::shore::Shore;
use crate::{
    Progress, Result,
    grid::Region,
    recipe::Resolved,
    simd::vectorised,
    terrain::{
        stack::{Layer, Stack},
        stage::Stage,
    },
};
use std::sync::Arc;

/// At full strength, depths are scaled by this.
const SEABED_FACTOR: f32 = 0.2;
/// At full strength, heights at the shore are scaled by this, and those at the top by both together.
const LOWLAND_FACTOR: f32 = 0.15;
const SUMMIT_GAIN: f32 = 1.15;
/// Endless land goes far higher than the home map, and must not be squared there.
const HIGHEST_ALTITUDE: f32 = 1.1;

#[derive(Debug, PartialEq)]
struct Peaks {
    strength: f32,
    shore: Shore,
}

pub fn stage(recipe: &Resolved) -> Option<Arc<dyn Stage>> {
    (recipe.peaks > 0.0).then(|| Arc::new(Peaks { strength: recipe.peaks as f32, shore: Shore::of(recipe) }) as _)
}

impl Stage for Peaks {
    fn build(&self, below: &Stack, _: &Progress) -> Result<Arc<dyn Layer>> {
        let survey = below.survey();
        let shore = self.shore.height(&survey);
        Ok(Arc::new(Sharpening { strength: self.strength, shore, relief: (survey.range.high - shore).max(1e-9) }))
    }
}

#[derive(Clone, Copy, Debug)]
struct Sharpening {
    strength: f32,
    /// The height that stays as it is.
    shore: f32,
    /// From there to the highest point.
    relief: f32,
}

impl Layer for Sharpening {
    fn apply(&self, _: Region, heights: &mut [f32]) {
        vectorised!(sharpen(*self, heights));
    }
}

/// Scales each height above the shore by a factor that grows with it, so the order of heights holds.
#[inline(always)]
fn sharpen(Sharpening { strength, shore, relief }: Sharpening, heights: &mut [f32]) {
    for height in heights {
        let above = *height - shore;
        let altitude = (above / relief).clamp(0.0, HIGHEST_ALTITUDE);
        let factor =
            if above < 0.0 { SEABED_FACTOR } else { LOWLAND_FACTOR + SUMMIT_GAIN * altitude * altitude.sqrt() };
        *height = shore + above * (1.0 + strength * (factor - 1.0));
    }
}
