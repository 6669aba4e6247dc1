//! A recipe's stages, built.

use super::{
    Stages, Survey, Waters, Way, drawing::Drawing, plan::Plan, stack::Stack, stages::trace_waters,
    subdivision::Iteration,
};
use crate::{
    Progress, Result,
    grid::{Ground, Heightmap, Layout, MAX_LEVEL, Region},
    recipe::{Recipe, Resolved, Sea},
};
use glam::DVec2;
use rayon::prelude::*;
use std::sync::{Arc, OnceLock};

/// About how many points a band has, so that it stays in the cache while each layer goes over it.
const BAND_POINTS: usize = 1 << 18;
/// Thinner bands would spend too much of their time on their halos.
const LEAST_BAND_ROWS: usize = 128;
/// More points than this would not stay in the cache anyway.
const BEYOND_CACHE: usize = 1 << 23;

/// The land that a recipe describes. Heights are computed when asked for. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Terrain {
    recipe: Resolved,
    layout: Layout,
    stages: Stages,
    /// A layer for each stage.
    pub(super) stack: Stack,
    pub(super) survey: Arc<OnceLock<Survey>>,
    /// The terrain that its last strokes are only laid over, if they are.
    pub(super) under: Option<Arc<Terrain>>,
}

impl Terrain {
    /// Builds the recipe's stages.
    pub fn new(recipe: &Recipe) -> Result<Self> {
        Self::grow(recipe, None, &Progress::default())
    }

    /// Like [`new`](Self::new), but it can be watched and cancelled, and keeps what still holds of `earlier`.
    pub fn grow(recipe: &Recipe, earlier: Option<&Self>, progress: &Progress) -> Result<Self> {
        let recipe = checked(recipe)?;
        Self::build(Stages::of(&recipe), recipe, earlier, progress)
    }

    /// A terrain that is ready at once: any slow stage that `earlier` has not built gives way to a stand-in.
    pub fn sketch(recipe: &Recipe, earlier: Option<&Self>) -> Result<Self> {
        let recipe = checked(recipe)?;
        let stages = Stages::of(&recipe);
        let built = earlier.map_or(0, |earlier| stages.shared_with(&earlier.stages));
        Self::build(stages.sketched(built), recipe, earlier, &Progress::default())
    }

    /// Fourier synthesis with only its first `octaves`, for the lesson.
    pub fn with_octaves(recipe: &Recipe, octaves: f32) -> Result<Self> {
        let recipe = checked(recipe)?;
        Self::build(Stages::of_octaves(&recipe, octaves), recipe, None, &Progress::default())
    }

    pub(super) fn build(stages: Stages, recipe: Resolved, earlier: Option<&Self>, progress: &Progress) -> Result<Self> {
        let kept = earlier.map_or(&[][..], |earlier| &earlier.stack.layers[..stages.shared_with(&earlier.stages)]);
        let mut stack = Stack { lattice: Plan::of(&recipe).lattice, layers: kept.to_vec() };
        for stage in &stages.0[kept.len()..] {
            let layer = stage.build(&stack, progress)?;
            stack.layers.push(layer);
        }
        let same_land = earlier.filter(|earlier| earlier.stages == stages);
        let survey = same_land.map(|earlier| earlier.survey.clone()).unwrap_or_default();
        Ok(Self { layout: recipe.layout(), recipe, stages, stack, survey, under: None })
    }

    /// The values that it was made with.
    pub fn recipe(&self) -> &Resolved {
        &self.recipe
    }

    /// What was built.
    pub fn stages(&self) -> &Stages {
        &self.stages
    }

    /// How its points lie on the ground.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The whole map at the recipe's size.
    pub fn map(&self) -> Region {
        self.recipe.map()
    }

    /// A coarse look at the whole map.
    pub fn survey(&self) -> &Survey {
        // Made outside `get_or_init`, where waiting for other threads could deadlock.
        self.survey.get().unwrap_or_else(|| {
            let survey = self.stack.survey();
            self.survey.get_or_init(|| survey)
        })
    }

    /// The heights of `region`, in metres.
    pub fn heights(&self, region: Region) -> Heightmap {
        let mut heightmap = Heightmap::default();
        self.fill(region, &mut heightmap);
        heightmap
    }

    /// Like [`heights`](Self::heights), but reuses `heightmap`'s memory.
    ///
    /// Points beyond the border of a bounded map have no meaning.
    ///
    /// # Panics
    /// If the level is deeper than [`MAX_LEVEL`].
    pub fn fill(&self, region: Region, heightmap: &mut Heightmap) {
        assert!(region.level <= MAX_LEVEL, "level {} is too deep", region.level);
        let heights = heightmap.reuse_for(region);
        if heights.is_empty() {
            return;
        }
        let mut bands = region.rows.div_ceil((BAND_POINTS / region.columns).max(LEAST_BAND_ROWS) + 1);
        if bands == 1 {
            return self.stack.fill(region, heights);
        }
        let subdivision = self.stack.subdivision();
        if subdivision.is_some() {
            // Each height is written once, so nothing needs to stay in the cache.
            bands = bands.min(rayon::current_num_threads());
        }
        // Each band starts afresh from the root. That repeats a thin halo, but threads never wait for each other.
        let rows = region.rows.div_ceil(bands);
        heights.par_chunks_mut(rows * region.columns).enumerate().for_each(|(band, heights)| {
            let band = region.band(band * rows..(band + 1) * rows);
            match subdivision {
                Some(subdivision) if region.points() > BEYOND_CACHE => subdivision.fill_past_cache(band, heights),
                _ => self.stack.fill(band, heights),
            }
        });
    }

    /// The height in metres of the ground or of a lake over it, between the points of `level`.
    pub fn surface_at(&self, level: u8, ground: DVec2) -> f64 {
        let mut at = self.layout.lattice_from_ground(level, ground);
        if self.layout.bounded {
            at = at.clamp(DVec2::ZERO, DVec2::from(self.layout.last(level).map(|v| v as f64)));
        }
        let around = Region::spanning(level, at.floor().as_i64vec2().into(), at.ceil().as_i64vec2().into());
        let mut heights = self.heights(around);
        self.flood(&mut heights);
        heights.between(at.x, at.y)
    }

    /// Whether a level's points may have other heights in the next, as they do where gullies are cut.
    pub fn moves_points(&self) -> bool {
        self.stack.layers.iter().any(|layer| layer.moves_points())
    }

    /// What erosion left, if the land has any.
    pub fn waters(&self) -> Option<&Arc<Waters>> {
        self.stack.waters()
    }

    /// Whether it has any rivers, eroded or drawn.
    pub fn has_rivers(&self) -> bool {
        self.waters().is_some() || self.stack.drawings().any(Drawing::has_rivers)
    }

    /// How far each point is inside a river of `waters` or a drawn one, in cells: 0 on a bank, and no less than `-furthest`.
    pub fn rivers(&self, waters: Option<&Waters>, region: Region, furthest: f32) -> Heightmap {
        let mut insides =
            waters.map_or_else(|| Heightmap::flat(region, -furthest), |waters| waters.rivers(region, furthest));
        for drawing in self.stack.drawings() {
            drawing.add_rivers(&mut insides, furthest);
        }
        insides
    }

    /// The height of the sea, in metres. No stroke moves it.
    pub fn sea_level(&self) -> f32 {
        // Where there is to be no sea, ground that a stroke has lowered is not flooded.
        let is_dry = self.recipe.sea == Sea::Percent(0.0) && !self.stack.drawings().any(Drawing::has_seas);
        let undrawn = self.stack.sounding().unwrap_or_else(|| self.survey()).sea_level(self.recipe.sea);
        if is_dry { undrawn.min(self.survey().range.low) } else { undrawn }
    }

    /// Its [`waters`](Self::waters) or, on land with no erosion, where water would run.
    pub fn trace_waters(&self) -> Arc<Waters> {
        self.waters().cloned().unwrap_or_else(|| trace_waters(&self.recipe, &self.stack))
    }

    /// Raises the ground's `heights` to the surface of any lake over them, and gives the depths in metres.
    /// On the shore those are negative. It gives nothing if no lake is near.
    pub fn flood(&self, heights: &mut Heightmap) -> Option<Heightmap> {
        let mut levels = self.waters()?.lakes(heights.region())?;
        for layer in &self.stack.layers {
            layer.move_lakes(levels.heights_mut());
        }
        for (height, level) in heights.heights_mut().iter_mut().zip(levels.heights_mut()) {
            (*height, *level) = (height.max(*level), *level - *height);
        }
        Some(levels)
    }

    /// The iteration that makes `level`, before any shaping.
    fn iteration(&self, level: u8) -> Option<&Iteration> {
        self.stack.layers.first()?.subdivision()?.iteration(level)
    }

    /// The random offset, in metres, of a point that `level` adds.
    pub fn offset(&self, level: u8, x: i64, y: i64) -> f32 {
        self.iteration(level).map_or(0.0, |iteration| iteration.offsets_of(x, y).at(x, y))
    }

    /// The largest offset, in metres, of a point that `level` adds at a place like (x, y).
    pub fn offset_range(&self, level: u8, x: i64, y: i64) -> f32 {
        self.iteration(level.max(1)).map_or(0.0, |iteration| iteration.offsets_of(x, y).range())
    }

    /// The ways to the parents of a point that `level` adds, each with its weight, and the height
    /// that they suggest, given theirs.
    pub fn parents(&self, level: u8, x: i64, y: i64, height: impl Fn(Way) -> f32) -> (Vec<(Way, f32)>, f32) {
        self.iteration(level).map(|iteration| iteration.stencil.explain(x, y, height)).unwrap_or_default()
    }
}

fn checked(recipe: &Recipe) -> Result<Resolved> {
    recipe.check()?;
    Ok(recipe.resolve())
}

impl Ground for Terrain {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn map(&self) -> Region {
        self.map()
    }

    fn fill(&self, region: Region, heightmap: &mut Heightmap) {
        self.fill(region, heightmap);
    }
}
