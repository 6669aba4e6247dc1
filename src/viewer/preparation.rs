//! Terrains that take a while: a large Fourier synthesis, or erosion. Until one is ready the pane
//! shows the recipe's sketch, so sliders stay live.

use super::{background::Background, sleep};
use orogen::{Result, recipe::Recipe, terrain::Terrain};
use std::{
    sync::Arc,
    time::{Duration, Instant},
};

/// Two are equal only if they are the same one.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub terrain: Arc<Terrain>,
    pub took: Duration,
}

impl PartialEq for Prepared {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.terrain, &other.terrain)
    }
}

#[derive(Default)]
pub struct Preparation {
    /// The recipe, and since when it has been wanted.
    wanted: Option<(Recipe, Instant)>,
    task: Option<Background<Result<Prepared>>>,
    /// Holds nothing if the recipe is faulty, which its sketch reports.
    outcome: Option<Option<Prepared>>,
}

/// Work on a recipe that changes again within this time would be thrown away.
const PATIENCE: Duration = Duration::from_millis(100);

impl Preparation {
    /// The recipe's terrain, if it is a slow one and is ready.
    pub fn of(&mut self, recipe: &Recipe) -> Option<Prepared> {
        if let (Some((wanted, _)), Some(Some(prepared))) = (&mut self.wanted, &mut self.outcome)
            && !recipe.has_same_heights(wanted)
            && recipe.erodes_like(wanted)
        {
            (*wanted, prepared.terrain) = (recipe.clone(), Arc::new(prepared.terrain.resized(recipe)));
        }
        if !self.wanted.as_ref().is_some_and(|(wanted, _)| wanted.has_same_heights(recipe)) {
            *self = Self { wanted: recipe.sketch().map(|_| (recipe.clone(), Instant::now())), ..Self::default() };
        }
        if let Some(terrain) = Background::finished(&mut self.task) {
            self.outcome = Some(terrain.ok());
        }
        if let Some((recipe, since)) = self.wanted.clone().filter(|_| self.outcome.is_none()) {
            if self.task.is_none() && since.elapsed() >= PATIENCE {
                self.task = Some(Background::start_long(move |progress| {
                    let start = Instant::now();
                    Ok(Prepared { terrain: Arc::new(Terrain::grow(&recipe, progress)?), took: start.elapsed() })
                }));
            }
            sleep::wake();
        }
        self.outcome.clone().flatten()
    }

    /// From 0 to 1, while a terrain is awaited.
    pub fn share_done(&self) -> Option<f32> {
        let share = self.task.as_ref().map_or(0.0, |task| task.progress().share_done());
        (self.wanted.is_some() && self.outcome.is_none()).then_some(share)
    }
}
