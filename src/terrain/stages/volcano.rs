//! A cone with a crater, in the middle of the map. The land's own relief rides on it.

use crate::{
    Progress, Result,
    grid::{Heightmap, Region},
    recipe::{Landform, Resolved},
    smoothstep,
    terrain::{
        plan::Plan,
        spare::with_spare,
        stack::{Layer, Stack},
        stage::Stage,
        subdivision::Subdivision,
    },
};
use std::sync::Arc;

/// The level that the cone is laid out on.
const LEVEL: u8 = 8;
/// The rim's height, as a share of the map's width.
const HEIGHT: f64 = 0.135;
/// As a share of that height.
const CRATER_DEPTH: f32 = 0.17;
/// As a share of half the map.
const CRATER_RADIUS: f32 = 0.085;
/// The flanks' slope falls by e over this share of half the map.
const FLANK_LENGTH: f32 = 0.36;
/// Spurs and bays move the contours by up to this share of their radius.
const WOBBLE: f32 = 0.12;
const WOBBLE_LEVEL: u8 = 3;

#[derive(Debug, PartialEq)]
struct Volcano {
    plan: Plan,
    /// In metres.
    height: f32,
}

pub fn stage(recipe: &Resolved) -> Option<Arc<dyn Stage>> {
    let height = (HEIGHT * recipe.extent) as f32;
    (recipe.landform == Landform::Volcano).then(|| Arc::new(Volcano { plan: Plan::of(recipe), height }) as _)
}

impl Stage for Volcano {
    fn build(&self, below: &Stack, _: &Progress) -> Result<Arc<dyn Layer>> {
        let map = below.lattice.map(LEVEL);
        let wobble = self.plan.noise("volcano", WOBBLE_LEVEL).heights(map);
        let cone = Heightmap::from_fn(map, |x, y| {
            let away = below.lattice.ground_from_lattice(LEVEL, [x, y]).length() as f32;
            self.height * profile(away * (1.0 + WOBBLE * wobble.at(x, y)))
        });
        Ok(Arc::new(Cone(self.plan.smooth(self.plan.grid(cone)))))
    }
}

/// The height, from 0 to 1, at a share of the way from the middle to the border.
fn profile(away: f32) -> f32 {
    if away < CRATER_RADIUS {
        return 1.0 - CRATER_DEPTH * (1.0 - smoothstep(0.4 * CRATER_RADIUS, CRATER_RADIUS, away));
    }
    let flank = |away: f32| libm::expf((CRATER_RADIUS - away) / FLANK_LENGTH);
    ((flank(away) - flank(1.0)) / (1.0 - flank(1.0))).max(0.0)
}

#[derive(Debug)]
struct Cone(Subdivision);

impl Layer for Cone {
    fn apply(&self, region: Region, heights: &mut [f32]) {
        with_spare(region, |lifts| {
            self.0.fill(region, lifts);
            for (height, lift) in heights.iter_mut().zip(lifts) {
                *height += *lift;
            }
        });
    }
}
