//! Laying the rivers in their beds, once the finer levels have moved the ground.

use super::erode;
use crate::{
    Progress, Result,
    grid::Region,
    recipe::Resolved,
    terrain::{
        faded::faded,
        stack::{Layer, Stack},
        stage::Stage,
        water::Waters,
    },
};
use std::sync::Arc;

#[derive(Debug, PartialEq)]
struct CarveBeds {
    share: f32,
}

pub fn stage(recipe: &Resolved) -> Option<Arc<dyn Stage>> {
    let share = erode::settling(recipe);
    (share > 0.0 && recipe.has_rivers()).then(|| Arc::new(CarveBeds { share }) as _)
}

impl Stage for CarveBeds {
    fn build(&self, below: &Stack, _: &Progress) -> Result<Arc<dyn Layer>> {
        Ok(faded(Beds(below.waters().cloned()), self.share))
    }
}

/// A sketch has no rivers yet.
#[derive(Debug)]
struct Beds(Option<Arc<Waters>>);

impl Layer for Beds {
    fn apply(&self, region: Region, heights: &mut [f32]) {
        if let Some(waters) = &self.0 {
            waters.carve(region, heights);
        }
    }

    fn moves_points(&self) -> bool {
        self.0.is_some()
    }
}
