//! Laying the recipe's strokes.

use super::{erode, shore::Shore};
use crate::{
    Progress, Result,
    grid::Region,
    recipe::{Resolved, Sea, Strokes, Tool},
    terrain::{
        drawing::{Drawing, Paper, Pass, Water},
        plan::Plan,
        stack::{Layer, Stack},
        stage::Stage,
    },
};
use std::sync::Arc;

/// Erosion's grid shows a stroke whose radius is at least this many of its cells.
const LEAST_CELLS: f64 = 3.0;
/// Rivers and smoothing must first look at the ground. With more of them, that takes longer than a frame.
const MOST_QUICK_LOOKS: usize = 60;

#[derive(Clone, Debug, PartialEq)]
struct Draw {
    plan: Plan,
    paper: Paper,
    strokes: Strokes,
    pass: Pass,
    /// Only if a stroke needs it, so that moving the sea redraws nothing otherwise.
    sea: Option<Sea>,
    shore: Shore,
}

/// The stage before erosion, and any after it.
pub fn stages(recipe: &Resolved) -> (Arc<dyn Stage>, Option<Arc<dyn Stage>>) {
    let stage = |pass| laying(recipe, recipe.strokes.clone(), pass);
    let finest = match erode::level(recipe) {
        Some(level) => LEAST_CELLS * Paper::of(recipe).cell(level).x,
        None if recipe.gullies > 0.0 => LEAST_CELLS * Paper::of(recipe).cell(recipe.layout().level).x,
        None if recipe.strata > 0.0 => 0.0,
        None => return (stage(Pass::Only), None),
    };
    (stage(Pass::Before { finest }), Some(stage(Pass::After { finest })))
}

pub fn laying(recipe: &Resolved, strokes: Strokes, pass: Pass) -> Arc<dyn Stage> {
    let sea = strokes.iter().any(|stroke| matches!(stroke.tool, Tool::Sea | Tool::River)).then_some(recipe.sea);
    Arc::new(Draw { plan: Plan::of(recipe), paper: Paper::of(recipe), strokes, pass, sea, shore: Shore::of(recipe) })
}

/// Whether a tool's work depends on the ground beyond each point.
pub fn looks_around(tool: Tool) -> bool {
    matches!(tool, Tool::River | Tool::Smooth)
}

impl Stage for Draw {
    fn build(&self, below: &Stack, progress: &Progress) -> Result<Arc<dyn Layer>> {
        let water = self.sea.map_or(Water { sea: 0.0, shore: 0.0 }, |sea| {
            let sea = below.sounding().map_or_else(|| below.survey().sea_level(sea), |survey| survey.sea_level(sea));
            let shore = if self.pass == Pass::Only { sea } else { self.shore.height(&below.undrawn().survey()) };
            Water { sea, shore }
        });
        let seed = self.plan.keys_for("strokes").offsets(0, 1.0, false).column(0);
        let ground = |region| below.heights(region);
        Ok(Arc::new(Drawing::new(self.paper, &self.strokes, self.pass, seed, water, ground, progress)?))
    }

    fn is_slow(&self) -> bool {
        self.strokes.iter().filter(|stroke| looks_around(stroke.tool)).count() > MOST_QUICK_LOOKS
    }

    fn stand_in(&self) -> Option<Arc<dyn Stage>> {
        let strokes = self.strokes.iter().filter(|stroke| !looks_around(stroke.tool)).cloned().collect();
        Some(Arc::new(Self { strokes, ..self.clone() }))
    }
}

impl Layer for Drawing {
    fn apply(&self, region: Region, heights: &mut [f32]) {
        self.apply(region, heights);
    }

    fn drawing(&self) -> Option<&Drawing> {
        Some(self)
    }
}
