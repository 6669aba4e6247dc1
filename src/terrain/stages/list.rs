//! Which stages a recipe has, and in what order.

use super::*;
use crate::{
    recipe::{Resolved, Strokes},
    terrain::{drawing::Pass, stage::Stage},
};
use std::sync::Arc;

/// Gives its stage, if a recipe calls for it.
type Maker = fn(&Resolved) -> Option<Arc<dyn Stage>>;

/// Every recipe has just one of the first three, which grow land. The rest shape it, in turn.
const GROWING: &[Maker] = &[
    fractal::stage,
    features::stage,
    synthesis::stage,
    volcano::stage,
    dunes::stage,
    island::stage,
    peaks::stage,
    plateau::stage,
];
/// These follow the strokes.
const WEARING: &[Maker] = &[erode::stage, gullies::stage, beds::stage, strata::stage];

/// All that decides a terrain's heights. Recipes with equal stages have the same height at every point.
#[derive(Clone, Debug, PartialEq)]
pub struct Stages(pub(in crate::terrain) Vec<Arc<dyn Stage>>);

impl Stages {
    /// Those that `recipe` calls for. Nothing is built yet.
    pub fn of(recipe: &Resolved) -> Self {
        let [mut stages, wearing]: [Vec<_>; 2] =
            [GROWING, WEARING].map(|makers| makers.iter().filter_map(|make| make(recipe)).collect());
        if recipe.strokes.is_empty() {
            stages.extend(wearing);
        } else {
            let (before, after) = draw::stages(recipe);
            stages.extend([Arc::new(sounding::Sounding { wearing: wearing.clone() }), before]);
            stages.extend(wearing.into_iter().chain(after));
        }
        Self(stages)
    }

    /// These, and then `strokes` as they are before any erosion.
    pub(in crate::terrain) fn drawn_over(&self, recipe: &Resolved, strokes: Strokes) -> Self {
        let on_top = [Arc::new(remember::Remember), draw::laying(recipe, strokes, Pass::Only)];
        Self(self.0.iter().cloned().chain(on_top).collect())
    }

    /// Bare Fourier synthesis, with only its first `octaves`.
    pub(in crate::terrain) fn of_octaves(recipe: &Resolved, octaves: f32) -> Self {
        Self(vec![synthesis::with_octaves(recipe, octaves)])
    }

    /// Whether building them takes a noticeable time.
    pub fn are_slow(&self) -> bool {
        self.0.iter().any(|stage| stage.is_slow())
    }

    /// How many of the first stages the two have in common.
    pub(in crate::terrain) fn shared_with(&self, other: &Self) -> usize {
        self.0.iter().zip(&other.0).take_while(|(own, other)| own == other).count()
    }

    /// With a quick stand-in for each slow stage after the first `built`.
    pub(in crate::terrain) fn sketched(&self, built: usize) -> Self {
        let (built, rest) = self.0.split_at(built);
        let quick = |stage: &Arc<dyn Stage>| if stage.is_slow() { stage.stand_in() } else { Some(stage.clone()) };
        Self(built.iter().cloned().chain(rest.iter().filter_map(quick)).collect())
    }
}
