//! Lifting all but the lowest land to one high, nearly level top.

use super::shore::Shore;
use crate::{
    Progress, Result,
    grid::Region,
    recipe::{Landform, Resolved},
    smoothstep,
    terrain::{
        stack::{Layer, Stack},
        stage::Stage,
    },
};
use std::sync::Arc;

/// The share of the dry land that is under the rim.
const ESCARPMENT_SHARE: f64 = 0.14;
/// The rim's height, as a share of the land's relief.
const RIM_HEIGHT: f32 = 0.7;
/// The share of its relief that the land keeps besides.
const KEPT_RELIEF: f32 = 0.16;

#[derive(Debug, PartialEq)]
struct Plateau {
    shore: Shore,
}

pub fn stage(recipe: &Resolved) -> Option<Arc<dyn Stage>> {
    (recipe.landform == Landform::Plateau).then(|| Arc::new(Plateau { shore: Shore::down_to_the_sea(recipe) }) as _)
}

impl Stage for Plateau {
    fn build(&self, below: &Stack, _: &Progress) -> Result<Arc<dyn Layer>> {
        let survey = below.survey();
        let shore = self.shore.height(&survey);
        let wet = survey.share_under(shore);
        let rim = survey.quantile(wet + ESCARPMENT_SHARE * (1.0 - wet));
        Ok(Arc::new(Lifting { shore, to_rim: (rim - shore).max(1e-6), lift: RIM_HEIGHT * survey.range.span() }))
    }
}

/// All in metres.
#[derive(Debug)]
struct Lifting {
    shore: f32,
    /// From there to the ground that becomes the rim.
    to_rim: f32,
    lift: f32,
}

impl Layer for Lifting {
    fn apply(&self, _: Region, heights: &mut [f32]) {
        for height in heights {
            let above = *height - self.shore;
            *height = self.shore + KEPT_RELIEF * above + self.lift * smoothstep(0.0, self.to_rim, above);
        }
    }
}
