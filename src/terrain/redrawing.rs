//! Following a brush: a terrain with one more stroke, at once, and where it differs from the last.

use super::{
    Stages, Terrain,
    drawing::{Bounds, Paper},
    stages::looks_around,
};
use crate::{
    Progress,
    grid::Region,
    recipe::{Recipe, Resolved, Strokes},
};
use std::sync::Arc;

/// Where two terrains may differ.
pub struct Changes {
    paper: Paper,
    places: Vec<Bounds>,
}

impl Changes {
    /// Whether any height of `region` may differ.
    pub fn touch(&self, region: Region) -> bool {
        let bounds = self.paper.bounds_of_region(region);
        self.places.iter().any(|&place| self.paper.overlap(place, bounds))
    }
}

impl Terrain {
    /// The terrain that its last strokes are laid over, or itself.
    fn finished(self: &Arc<Self>) -> &Arc<Self> {
        self.under.as_ref().unwrap_or(self)
    }

    /// This land, erosion and all, with the strokes that `recipe` adds laid on top. Nothing, if it differs in any other way.
    pub fn drawn_over(self: &Arc<Self>, recipe: &Resolved) -> Option<Self> {
        let finished = self.finished();
        let added = recipe.strokes.strip_prefix(&finished.recipe().strokes[..]).filter(|added| !added.is_empty())?;
        if !finished.differs_only_in_strokes(recipe) || recipe.check().is_err() {
            return None;
        }
        let stages = finished.stages().drawn_over(recipe, added.iter().cloned().collect());
        let mut terrain = Self::build(stages, recipe.clone(), Some(self), &Progress::default()).ok()?;
        // The colours stay as they are until the brush lifts.
        finished.survey();
        terrain.survey = finished.survey.clone();
        terrain.under = Some(finished.clone());
        Some(terrain)
    }

    /// Whether `recipe` is its own, but for what is drawn.
    pub fn differs_only_in_strokes(&self, recipe: &Recipe) -> bool {
        Recipe { strokes: recipe.strokes.clone(), ..Recipe::clone(self.recipe()) } == *recipe
    }

    /// Where it differs from `other`. Nothing, if that may be anywhere.
    pub fn changes_from(self: &Arc<Self>, other: &Arc<Self>) -> Option<Changes> {
        // Erosion and gullies carry a change far, and a sketch may lack some strokes.
        let is_local = |terrain: &Self| {
            terrain.waters().is_none() && !terrain.moves_points() && terrain.stages() == &Stages::of(terrain.recipe())
        };
        let share_their_land = Arc::ptr_eq(self.finished(), other.finished());
        let are_local = is_local(self.finished()) && is_local(other.finished()) && self.recipe().strata == 0.0;
        (self.differs_only_in_strokes(other.recipe()) && (share_their_land || are_local)).then(|| {
            let paper = Paper::of(self.recipe());
            Changes { paper, places: changed_places(&paper, &self.recipe().strokes, &other.recipe().strokes) }
        })
    }
}

fn changed_places(paper: &Paper, one: &Strokes, other: &Strokes) -> Vec<Bounds> {
    let first = one.iter().zip(other.iter()).take_while(|(a, b)| a == b).count();
    let [one, other] = [&one[first..], &other[first..]];
    let last = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    let (changed, later) = one.split_at(one.len() - last);
    let mut places: Vec<_> =
        changed.iter().chain(&other[..other.len() - last]).map(|stroke| paper.bounds_of_stroke(stroke)).collect();
    for stroke in later.iter().filter(|stroke| looks_around(stroke.tool)) {
        let bounds = paper.bounds_of_stroke(stroke);
        if places.iter().any(|&place| paper.overlap(place, bounds.grown(stroke.radius))) {
            places.push(bounds);
        }
    }
    places
}
