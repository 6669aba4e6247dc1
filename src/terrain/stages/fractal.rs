//! Fractal land by subdivision, from four corners or from a base.

use crate::{
    Progress, Result, import,
    recipe::{Base, Corners, Method, Resolved, Surface},
    terrain::{
        plan::Plan,
        stack::{Layer, Stack},
        stage::Stage,
        subdivision::Root,
    },
};
use std::sync::Arc;

#[derive(Debug, PartialEq)]
struct Fractal {
    plan: Plan,
    amplitude: f64,
    corners: Option<Corners>,
    base: Option<Base>,
}

pub fn stage(recipe: &Resolved) -> Option<Arc<dyn Stage>> {
    if recipe.method == Method::Fourier || recipe.surface != Surface::Fractal {
        return None;
    }
    let plan = Plan::of(recipe);
    Some(Arc::new(Fractal { plan, amplitude: recipe.amplitude, corners: recipe.corners, base: recipe.base.clone() }))
}

impl Stage for Fractal {
    fn build(&self, _: &Stack, _: &Progress) -> Result<Arc<dyn Layer>> {
        let root = match (&self.base, self.corners) {
            (Some(base), _) => Root::Grid { samples: import::samples(base)?, rescale: base.rescale(), wraps: false },
            (None, Some(corners)) => Root::Corners(corners.0.map(|metres| metres as f32)),
            (None, None) => self.plan.seeded(self.amplitude),
        };
        Ok(Arc::new(self.plan.fractal(root, self.amplitude)))
    }
}
