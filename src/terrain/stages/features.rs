//! Hills and waves by Lewis's subdivision.

use crate::{
    Progress, Result,
    recipe::{Method, Resolved},
    terrain::{
        methods::{features::Features, filtered::Filtered, lewis::Lewis},
        offsets::Keys,
        plan::{Plan, Step},
        stack::{Layer, Stack},
        stage::Stage,
        subdivision::{Root, Stencil},
    },
};
use glam::DVec2;
use std::sync::Arc;

/// Further below the features' own level, nothing is left to add, and the systems are too near singular to solve.
const SOLVED_LEVELS: u8 = 3;

#[derive(Debug, PartialEq)]
struct SubdividedFeatures {
    plan: Plan,
    features: Features,
}

pub fn stage(recipe: &Resolved) -> Option<Arc<dyn Stage>> {
    let features = Features::of(recipe).filter(|_| recipe.method == Method::Lewis)?;
    Some(Arc::new(SubdividedFeatures { plan: Plan::of(recipe), features }))
}

impl Stage for SubdividedFeatures {
    fn build(&self, _: &Stack, _: &Progress) -> Result<Arc<dyn Layer>> {
        let Self { plan, features } = self;
        let root = Root::Filtered(Filtered::new(features, &Keys::new(plan.seed), plan.wraps));
        Ok(Arc::new(plan.subdivide(root, |level| {
            if level > features.level + SOLVED_LEVELS {
                return Step::without_offsets(Stencil::Cubic);
            }
            let correlation = |east, south| features.correlation(DVec2::new(east, south) / f64::from(1 << level));
            let (weights, unexplained) = Lewis::solve(correlation, false);
            // A uniform offset within ± r has the variance r² / 3.
            let ranges = unexplained.map(|share| features.height * (3.0 * share).sqrt());
            Step { stencil: Stencil::Lewis(weights), ranges }
        })))
    }
}
