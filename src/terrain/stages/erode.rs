//! Eroding one whole grid, which then becomes the root of the finer levels.

use super::shore::Shore;
use crate::{
    Progress, Result,
    grid::{Heightmap, Layout, Region},
    recipe::{Resolved, Surface},
    smoothstep,
    terrain::{
        erosion::{self, Eroded, Erosion, Rivers},
        methods::diamond_square::offset_range,
        plan::Plan,
        spare::with_spare,
        stack::{Layer, Stack},
        stage::Stage,
        subdivision::Subdivision,
    },
};
use std::sync::Arc;

/// Even the weakest erosion fills every pit and calms the fine detail. So up to this strength its
/// result is faded in, and the slider starts from the land as it was.
const FADED_IN: f32 = 0.1;

#[derive(Debug, PartialEq)]
struct Erode {
    plan: Plan,
    strength: f32,
    shore: Shore,
    /// The first iteration's largest offset, if the land has detail at every level.
    amplitude: f64,
}

impl Erode {
    fn of(recipe: &Resolved) -> Self {
        let amplitude = if recipe.surface == Surface::Fractal { recipe.amplitude } else { 0.0 };
        Self { plan: Plan::of(recipe), strength: recipe.erosion as f32, shore: Shore::of(recipe), amplitude }
    }

    fn start(&self, below: &Stack) -> Erosion {
        let heights = below.map(level_for(&below.lattice));
        Erosion::new(&heights, self.plan.wraps, self.shore.height(&below.survey()), self.plan.seed)
    }
}

pub fn stage(recipe: &Resolved) -> Option<Arc<dyn Stage>> {
    (recipe.erosion > 0.0).then(|| Arc::new(Erode::of(recipe)) as _)
}

/// Whether nothing shows of the land under the recipe's erosion.
pub fn covers(recipe: &Resolved) -> bool {
    recipe.erosion as f32 >= FADED_IN
}

/// An erosion of `land` that has not run yet.
pub fn start_erosion(recipe: &Resolved, land: &Stack) -> Erosion {
    Erode::of(recipe).start(land)
}

/// The level that water runs over: the first with 513 points a side, or a larger base's own.
fn level_for(lattice: &Layout) -> u8 {
    let is_fine = |&level: &u8| lattice.last(level).iter().any(|&cells| cells >= 1 << erosion::LEVEL);
    (lattice.level..).find(is_fine).expect("each level doubles the cells")
}

impl Stage for Erode {
    fn build(&self, below: &Stack, progress: &Progress) -> Result<Arc<dyn Layer>> {
        let Eroded { heights, ruggedness, mut rivers } = self.start(below).run(self.strength, progress)?;
        let share = smoothstep(0.0, FADED_IN, self.strength);
        for nearness in rivers.nearness.heights_mut() {
            *nearness *= share;
        }
        let plan = &self.plan;
        let map = heights.region();
        let range = offset_range(self.amplitude, plan.h, map.level + 1 - plan.lattice.level);
        Ok(Arc::new(Valleys {
            coarse: plan.smooth(heights),
            detail: plan.fractal(plan.grid(Heightmap::from_fn(map, |_, _| 0.0)), range),
            ruggedness: plan.bilinear(ruggedness),
            rivers: Arc::new(rivers),
            share,
        }))
    }

    fn is_slow(&self) -> bool {
        true
    }
}

#[derive(Debug)]
struct Valleys {
    /// The eroded grid.
    coarse: Subdivision,
    /// What the fractal adds below that grid's level, and nothing else.
    detail: Subdivision,
    /// How much of the detail each point gets.
    ruggedness: Subdivision,
    rivers: Arc<Rivers>,
    /// How far it is faded in.
    share: f32,
}

impl Valleys {
    fn fill(&self, region: Region, heights: &mut [f32]) {
        self.coarse.fill(region, heights);
        if region.level <= self.coarse.root.level() {
            return;
        }
        with_spare(region, |offsets| {
            self.detail.fill(region, offsets);
            with_spare(region, |shares| {
                self.ruggedness.fill(region, shares);
                for (height, (offset, share)) in heights.iter_mut().zip(offsets.iter().zip(shares)) {
                    *height += offset * *share;
                }
            });
        });
    }
}

impl Layer for Valleys {
    fn apply(&self, region: Region, heights: &mut [f32]) {
        if self.covers() {
            return self.fill(region, heights);
        }
        with_spare(region, |eroded| {
            self.fill(region, eroded);
            for (height, eroded) in heights.iter_mut().zip(eroded) {
                *height += (*eroded - *height) * self.share;
            }
        });
    }

    fn covers(&self) -> bool {
        self.share == 1.0
    }

    fn rivers(&self) -> Option<&Arc<Rivers>> {
        Some(&self.rivers)
    }
}
