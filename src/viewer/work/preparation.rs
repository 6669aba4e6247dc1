//! Stages that take a while, such as erosion. Until they are built the pane shows a sketch, so sliders stay live.

use crate::viewer::{
    land::{HORIZON, Prepared},
    system::{Background, sleep},
};
use orogen::{
    Progress, Result,
    grid::Region,
    recipe::{Edges, Resolved},
    terrain::{Stages, Terrain},
};
use std::{
    sync::Arc,
    time::{Duration, Instant},
};

/// Work on a recipe that changes again within this time would be thrown away.
const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Preparation {
    stages: Option<Stages>,
    phase: Phase,
}

#[derive(Default)]
enum Phase {
    /// The stages are quick, or faulty, which their sketch reports.
    #[default]
    Needless,
    Waiting {
        since: Instant,
    },
    Building(Background<Result<Prepared>>),
    Ready(Prepared),
}

impl Preparation {
    /// The recipe's stages, if they are slow and are ready. What `on_screen` has built is not built again.
    pub fn update(&mut self, recipe: &Resolved, on_screen: Option<&Arc<Terrain>>) -> Option<Prepared> {
        let stages = Stages::of(recipe);
        if self.stages.as_ref() != Some(&stages) {
            self.phase = if stages.are_slow() { Phase::Waiting { since: Instant::now() } } else { Phase::Needless };
            self.stages = Some(stages);
        }
        match &self.phase {
            Phase::Needless => return None,
            Phase::Ready(prepared) => return Some(prepared.clone()),
            Phase::Waiting { since } if since.elapsed() >= PATIENCE => {
                self.phase = Phase::Building(build(recipe.clone(), on_screen.cloned()));
            }
            Phase::Building(task) if let Some(outcome) = task.result() => {
                self.phase = outcome.map_or(Phase::Needless, Phase::Ready);
                return self.update(recipe, on_screen);
            }
            Phase::Waiting { .. } | Phase::Building(_) => {}
        }
        sleep::wake();
        None
    }

    /// Drops any work under way. What is ready is kept.
    pub fn pause(&mut self) {
        if !matches!(self.phase, Phase::Ready(_)) {
            *self = Self::default();
        }
    }

    /// From 0 to 1, while the stages are awaited.
    pub fn share_done(&self) -> Option<f32> {
        match &self.phase {
            Phase::Waiting { .. } => Some(0.0),
            Phase::Building(task) => Some(task.progress().share_done()),
            Phase::Needless | Phase::Ready(_) => None,
        }
    }
}

fn build(recipe: Resolved, earlier: Option<Arc<Terrain>>) -> Background<Result<Prepared>> {
    Background::start_long(move |progress| {
        let start = Instant::now();
        let terrain = Arc::new(Terrain::grow(&recipe, earlier.as_deref(), progress)?);
        if recipe.edges == Edges::Endless {
            erode_to_the_horizon(&terrain, progress)?;
        }
        Ok(Prepared { terrain, took: start.elapsed() })
    })
}

/// An endless world is eroded as it is asked for. Asking now spares the first chunks a long wait.
fn erode_to_the_horizon(terrain: &Terrain, progress: &Progress) -> Result<()> {
    let corners = Region::map(0).grown(HORIZON as i64 + 1);
    progress.begin(corners.points());
    for corner in corners.places() {
        terrain.heights(Region::spanning(0, corner, corner));
        progress.advance(1)?;
    }
    Ok(())
}
