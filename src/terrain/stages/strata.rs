//! Level beds of rock. A hard one stands as a cliff, and the soft one over it wears back to a bench.
//!
//! Each height is moved by a rule that keeps their order. So water still runs as it did, and a lake stays level.

use super::shore::Shore;
use crate::{
    Progress, Result,
    grid::Region,
    recipe::Resolved,
    smoothstep,
    terrain::{
        plan::Plan,
        stack::{Layer, Stack},
        stage::Stage,
    },
};
use std::sync::Arc;

/// The pairs of a soft and a hard bed from the shore to the highest point. Above and below, they repeat.
const PAIRS: i64 = 7;
/// The steps of the table of new heights.
const STEPS: usize = 4096;
/// A pair's thickness differs from the usual by up to this share.
const UNEVENNESS: f64 = 0.8;
/// The share of a pair's slope that becomes its cliff.
const CLIFF_SHARE: f32 = 0.3;
/// The share of a pair's height that its cliff takes, at full strength. The rest is bench and scree.
const CLIFF_HEIGHT: f32 = 0.62;

#[derive(Debug, PartialEq)]
struct Strata {
    plan: Plan,
    strength: f32,
    shore: Shore,
}

pub fn stage(recipe: &Resolved) -> Option<Arc<dyn Stage>> {
    (recipe.strata > 0.0).then(|| {
        Arc::new(Strata { plan: Plan::of(recipe), strength: recipe.strata as f32, shore: Shore::of(recipe) }) as _
    })
}

impl Stage for Strata {
    fn build(&self, below: &Stack, _: &Progress) -> Result<Arc<dyn Layer>> {
        // Without erosion, a stroke must change nothing beyond its reach.
        let survey = if below.waters().is_some() { below.survey() } else { below.undrawn().survey() };
        let shore = below.waters().map_or_else(|| self.shore.height(&survey), |waters| waters.shore());
        let relief = (survey.range.high - shore).max(survey.range.span() / 4.0).max(1e-6);

        let chance = self.plan.keys_for("strata").offsets(0, UNEVENNESS, false);
        let thicknesses: Vec<_> = (0..PAIRS).map(|pair| 1.0 + chance.at(pair, 0)).collect();
        let total: f32 = thicknesses.iter().sum();
        let shift = |step: usize| {
            let mut above = total * step as f32 / STEPS as f32;
            for &thickness in &thicknesses {
                if above < thickness {
                    return (profile(above / thickness) * thickness - above) / total * relief * self.strength;
                }
                above -= thickness;
            }
            0.0
        };
        Ok(Arc::new(Benches { shore, steps_a_metre: STEPS as f32 / relief, shifts: (0..=STEPS).map(shift).collect() }))
    }
}

/// The new height of ground that was a `share` of the way up a pair: a bench, scree that steepens, and a cliff.
fn profile(share: f32) -> f32 {
    let scree = 0.25 * share + 0.75 * share * share * share;
    (1.0 - CLIFF_HEIGHT) * scree + CLIFF_HEIGHT * smoothstep(1.0 - CLIFF_SHARE, 1.0, share)
}

#[derive(Debug)]
struct Benches {
    /// The height that stays as it is.
    shore: f32,
    steps_a_metre: f32,
    /// How far the ground moves at each step above the shore, in metres.
    shifts: Vec<f32>,
}

impl Benches {
    fn shift(&self, heights: &mut [f32]) {
        for height in heights.iter_mut().filter(|height| **height > self.shore) {
            let steps = (*height - self.shore) * self.steps_a_metre;
            let whole = steps as u32;
            let index = whole as usize % STEPS;
            let [below, above] = [self.shifts[index], self.shifts[index + 1]];
            *height += below + (above - below) * (steps - whole as f32);
        }
    }
}

impl Layer for Benches {
    fn apply(&self, _: Region, heights: &mut [f32]) {
        self.shift(heights);
    }

    fn move_lakes(&self, levels: &mut [f32]) {
        self.shift(levels);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_keeps_its_ends_and_the_order_of_its_heights() {
        assert_eq!([0.0, 1.0].map(profile), [0.0, 1.0]);
        assert!((0..=100).map(|step| profile(step as f32 / 100.0)).is_sorted_by(|a, b| a < b));
    }
}
