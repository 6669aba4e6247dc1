//! Island and peaks. Both act point by point, so the heights stay nested and local.

use super::{Survey, plan::Plan, subdivision::Subdivision, with_spare};
use crate::{
    grid::{HeightRange, Heightmap, Layout, Region},
    recipe::{Edges, Recipe},
    simd::vectorised,
    smoothstep,
};
use glam::DVec2;

#[derive(Clone, Debug)]
pub struct Shaping {
    island: Option<Island>,
    peaks: Option<Peaks>,
}

impl Shaping {
    /// `unshaped` fills a region with the heights so far.
    pub fn new(recipe: &Recipe, plan: &Plan, unshaped: impl Fn(Region, &mut [f32])) -> Self {
        let layout = recipe.layout();
        let mut shaping = Self { island: None, peaks: None };
        let survey = |shaping: &Self| {
            Survey::new(&layout, |region, heights| {
                unshaped(region, heights);
                shaping.apply(region, heights);
            })
        };
        if recipe.island > 0.0 {
            shaping.island = Some(Island::new(recipe, plan, &layout, survey(&shaping).range));
        }
        if recipe.peaks > 0.0 {
            let survey = survey(&shaping);
            let base = survey.base_level(recipe);
            shaping.peaks =
                Some(Peaks { strength: recipe.peaks as f32, base, relief: (survey.range.high - base).max(1e-9) });
        }
        shaping
    }

    pub fn apply(&self, region: Region, heights: &mut [f32]) {
        if let Some(island) = &self.island {
            with_spare(region, |sinking| {
                island.sinking.fill(region, sinking);
                vectorised!(sink(island.range, sinking, heights));
            });
        }
        if let Some(peaks) = self.peaks {
            vectorised!(sharpen(peaks, heights));
        }
    }
}

#[derive(Clone, Debug)]
struct Island {
    /// From 0 inland to 1 at the border.
    sinking: Subdivision,
    range: HeightRange,
}

impl Island {
    fn new(recipe: &Recipe, plan: &Plan, layout: &Layout, range: HeightRange) -> Self {
        // Bays and headlands come from a second, rougher fractal, with four of its maps across this one.
        let coast =
            Recipe { seed: !recipe.seed, roughness: 0.3, amplitude: 1.0, edges: Edges::Endless, ..Recipe::default() };
        let (map, mut wobble) = (layout.map(7), Heightmap::default());
        Plan::new(&coast, &coast.layout()).land().fill(Region { level: 5, ..map }, wobble.reuse_for(map));

        // From −1 to 1, so that the extent cannot change a height even by rounding.
        let (island, unit) = (recipe.island as f32, Layout { metres: DVec2::splat(2.0), ..*layout });
        let sinking = |x, y| {
            let place = unit.ground_from_lattice(map.level, [x, y]).abs().min(DVec2::ONE);
            // Round about the middle, and 0 all along the border.
            let inland = ((1.0 - place.x * place.x) * (1.0 - place.y * place.y)) as f32;
            let inland = inland * (1.0 + 0.45 * wobble.at(x, y)).max(0.1);
            // The fall is steepest far out under the sea, which leaves the coast gentle.
            let seaward = (1.0 - inland / (0.6 + 0.7 * island)).max(0.0);
            seaward * seaward * smoothstep(0.0, 0.2, island)
        };
        Self { sinking: plan.smooth(plan.grid(Heightmap::from_fn(map, sinking))), range }
    }
}

/// Wholly sunk ground keeps a little of its relief, and lies under all that is not.
#[inline(always)]
fn sink(range: HeightRange, sinking: &[f32], heights: &mut [f32]) {
    let bed = range.low - 0.35 * range.span();
    for (height, sinking) in heights.iter_mut().zip(sinking) {
        *height += (bed + 0.25 * (*height - range.low) - *height) * sinking;
    }
}

#[derive(Clone, Copy, Debug)]
struct Peaks {
    strength: f32,
    /// The height that stays as it is.
    base: f32,
    /// From there to the highest point.
    relief: f32,
}

/// Scales each height above the base by a factor that grows with it, so the order of heights holds.
#[inline(always)]
fn sharpen(peaks: Peaks, heights: &mut [f32]) {
    let Peaks { strength, base, relief } = peaks;
    for height in heights {
        let above = *height - base;
        // Endless land goes far higher than the home map, and must not be squared there.
        let altitude = (above / relief).clamp(0.0, 1.1);
        let factor = if above < 0.0 { 0.2 } else { 0.15 + 1.15 * altitude * altitude.sqrt() };
        *height = base + above * (1.0 + strength * (factor - 1.0));
    }
}
