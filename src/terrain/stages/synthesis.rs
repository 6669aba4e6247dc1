//! Land by Fourier synthesis, which makes a whole grid at once.

use super::erode;
use crate::{
    Progress, Result,
    grid::{MAX_LEVEL, Region},
    recipe::{Method, Resolved},
    terrain::{
        methods::fourier::{self, Transform, Waves},
        plan::Plan,
        stack::{Layer, Stack},
        stage::Stage,
        subdivision::Subdivision,
    },
};
use std::sync::Arc;

/// The largest grid that is made within a frame.
const QUICK_LEVEL: u8 = 9;
const ALL_OCTAVES: f32 = MAX_LEVEL as f32;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Synthesis {
    plan: Plan,
    waves: Waves,
    level: u8,
    octaves: f32,
    /// For the maps that later stages build on.
    transform: Transform,
    /// For its own grid, which strokes build on.
    own_transform: Transform,
}

pub fn stage(recipe: &Resolved) -> Option<Arc<dyn Stage>> {
    (recipe.method == Method::Fourier).then(|| with_octaves(recipe, ALL_OCTAVES))
}

pub fn with_octaves(recipe: &Resolved, octaves: f32) -> Arc<dyn Stage> {
    // Under an erosion that covers it, only the sketch shows this grid.
    let level = if erode::covers(recipe) { QUICK_LEVEL } else { recipe.size.level() };
    // Erosion turns a difference in the last bit into another river.
    let transform = if recipe.has_rivers() { Transform::Portable } else { Transform::Fastest };
    let own_transform = if recipe.strokes.is_empty() { Transform::Fastest } else { transform };
    Arc::new(Synthesis { plan: Plan::of(recipe), waves: Waves::of(recipe), level, octaves, transform, own_transform })
}

impl Stage for Synthesis {
    fn build(&self, _: &Stack, progress: &Progress) -> Result<Arc<dyn Layer>> {
        let heights = fourier::synthesise(&self.waves, self.level, self.octaves, self.own_transform, progress)?;
        Ok(Arc::new(Synthesised { settings: *self, grid: self.plan.smooth(self.plan.grid(heights)) }))
    }

    fn is_slow(&self) -> bool {
        self.level > QUICK_LEVEL
    }

    fn stand_in(&self) -> Option<Arc<dyn Stage>> {
        Some(Arc::new(Self { level: QUICK_LEVEL, ..*self }))
    }
}

#[derive(Debug)]
struct Synthesised {
    settings: Synthesis,
    grid: Subdivision,
}

impl Layer for Synthesised {
    fn apply(&self, region: Region, heights: &mut [f32]) {
        self.grid.fill(region, heights);
    }

    /// A larger size has more waves, so the map needs a synthesis of its own to be the same for all.
    fn apply_at_any_size(&self, map: Region, heights: &mut [f32]) {
        let Synthesis { plan, waves, transform, .. } = self.settings;
        let own = fourier::synthesise(&waves, map.level, ALL_OCTAVES, transform, &Progress::default());
        plan.smooth(plan.grid(own.expect("nobody can cancel it"))).fill(map, heights);
    }

    fn covers(&self) -> bool {
        true
    }

    fn subdivision(&self) -> Option<&Subdivision> {
        Some(&self.grid)
    }
}
