//! Sinking the border under the sea.

use crate::{
    Progress, Result,
    grid::{HeightRange, Heightmap, Region},
    recipe::{Edges, Recipe, Resolved},
    simd::vectorised,
    smoothstep,
    terrain::{
        plan::Plan,
        spare::with_spare,
        stack::{Layer, Stack},
        stage::Stage,
        subdivision::Subdivision,
    },
};
use glam::DVec2;
use std::sync::Arc;

/// From this strength on, the border is wholly sunk.
const FULLY_SUNK: f32 = 0.2;
/// The level that the coast is laid out on.
const COAST_LEVEL: u8 = 7;
/// How far bays and headlands move the coast.
const WOBBLE: f32 = 0.45;
/// How far the sea's bed lies under the lowest point, as a share of the land's relief.
const BED_DEPTH: f32 = 0.35;
/// The share of its relief that wholly sunk ground keeps.
const BED_RELIEF: f32 = 0.25;

#[derive(Debug, PartialEq)]
struct Island {
    plan: Plan,
    strength: f32,
}

pub fn stage(recipe: &Resolved) -> Option<Arc<dyn Stage>> {
    (recipe.island > 0.0).then(|| Arc::new(Island { plan: Plan::of(recipe), strength: recipe.island as f32 }) as _)
}

/// How far the border has sunk at `strength`, from 0 to 1.
pub fn share_sunk(strength: f32) -> f32 {
    smoothstep(0.0, FULLY_SUNK, strength)
}

impl Island {
    /// Bays and headlands come from a second, rougher fractal, with four of its maps across this one.
    fn wobble(&self, map: Region) -> Heightmap {
        let coast = Recipe { seed: !self.plan.seed, roughness: 0.3, edges: Edges::Endless, ..Recipe::default() };
        let plan = Plan::of(&coast.resolve());
        let mut wobble = Heightmap::default();
        plan.fractal(plan.seeded(1.0), 1.0).fill(Region { level: map.level - 2, ..map }, wobble.reuse_for(map));
        wobble
    }
}

impl Stage for Island {
    fn build(&self, below: &Stack, _: &Progress) -> Result<Arc<dyn Layer>> {
        let map = below.lattice.map(COAST_LEVEL);
        let wobble = self.wobble(map);
        // The stronger it is, the further inland the ground starts to fall.
        let reach = 0.6 + 0.7 * self.strength;
        let sinking = Heightmap::from_fn(map, |x, y| {
            let place = below.lattice.ground_from_lattice(map.level, [x, y]).abs().min(DVec2::ONE);
            // Round about the middle, and 0 all along the border.
            let inland = ((1.0 - place.x * place.x) * (1.0 - place.y * place.y)) as f32;
            let inland = inland * (1.0 + WOBBLE * wobble.at(x, y)).max(0.1);
            // The fall is steepest far out under the sea, which leaves the coast gentle.
            let seaward = (1.0 - inland / reach).max(0.0);
            seaward * seaward * share_sunk(self.strength)
        });
        Ok(Arc::new(Sinking { shares: self.plan.smooth(self.plan.grid(sinking)), range: below.survey().range }))
    }
}

#[derive(Debug)]
struct Sinking {
    /// From 0 inland to 1 at the border.
    shares: Subdivision,
    /// Of the land before it sank.
    range: HeightRange,
}

impl Layer for Sinking {
    fn apply(&self, region: Region, heights: &mut [f32]) {
        with_spare(region, |shares| {
            self.shares.fill(region, shares);
            vectorised!(sink(self.range, shares, heights));
        });
    }
}

/// Wholly sunk ground lies under all that is not.
#[inline(always)]
fn sink(range: HeightRange, shares: &[f32], heights: &mut [f32]) {
    let bed = range.low - BED_DEPTH * range.span();
    for (height, share) in heights.iter_mut().zip(shares) {
        *height += (bed + BED_RELIEF * (*height - range.low) - *height) * share;
    }
}
