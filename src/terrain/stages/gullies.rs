//! Channels and crests at every level below the eroded one.

use crate::{
    Progress, Result,
    grid::{MAX_LEVEL, Region},
    recipe::Resolved,
    terrain::{
        faded::{faded, share_at},
        gullies::{Cutting, Gullies},
        plan::Plan,
        stack::{Layer, Stack},
        stage::Stage,
    },
};
use std::sync::Arc;

/// In degrees: the angle at which most broken rock comes to rest.
const USUAL_SCREE: f64 = 35.0;

#[derive(Debug, PartialEq)]
struct CutGullies {
    plan: Plan,
    strength: f32,
    /// The slope of loose rock.
    scree: f32,
    /// A cell's width at level 0, in metres. Gullies follow the true slope, so the extent changes them.
    widest_cell: f32,
    has_base: bool,
}

pub fn stage(recipe: &Resolved) -> Option<Arc<dyn Stage>> {
    let scree = if recipe.scree > 0.0 { recipe.scree } else { USUAL_SCREE };
    (recipe.gullies > 0.0).then(|| {
        Arc::new(CutGullies {
            plan: Plan::of(recipe),
            strength: recipe.gullies as f32,
            scree: libm::tan(scree.to_radians()) as f32,
            widest_cell: recipe.layout().cell(0).x as f32,
            has_base: recipe.base.is_some(),
        }) as _
    })
}

impl Stage for CutGullies {
    fn build(&self, below: &Stack, _: &Progress) -> Result<Arc<dyn Layer>> {
        let root_level = match below.waters() {
            Some(waters) => waters.level().max(below.lattice.level),
            None if self.has_base => below.lattice.level,
            // A sketch, whose valleys are still to come.
            None => MAX_LEVEL,
        };
        let shore = below.waters().map_or(f32::NEG_INFINITY, |waters| waters.shore());
        let cutting = Cutting::new(self.plan, self.strength, self.scree, self.widest_cell, shore);
        Ok(faded(Gullies::new(below.clone(), root_level, cutting), share_at(self.strength)))
    }
}

impl Layer for Gullies {
    fn apply(&self, region: Region, heights: &mut [f32]) {
        self.fill(region, heights);
    }

    fn covers(&self) -> bool {
        true
    }

    fn moves_points(&self) -> bool {
        self.root_level() < MAX_LEVEL
    }
}
