//! Heights. There is one operation: [`Terrain::fill`] gives any rectangle of any level.
//!
//! Every height is a pure function of the recipe and a position. So a larger size holds the smaller
//! one's heights, a rectangle computed alone matches its neighbours, and threads change nothing.

mod base;
mod engine;
pub mod erosion;
mod ground;
mod methods;
mod offsets;
mod plan;
mod rule;
mod shaping;
mod subdivision;
mod survey;

pub use base::{Base, BaseFile};
pub use ground::Ground;
pub use methods::fourier;
pub use rule::Way;
pub use survey::Survey;

use crate::{
    Progress, Result,
    grid::{Heightmap, Layout, MAX_LEVEL, Region},
    recipe::{Edges, Method, Recipe},
};
use erosion::{Eroded, Erosion, Rivers};
use glam::DVec2;
use plan::Plan;
use rayon::prelude::*;
use shaping::Shaping;
use std::{
    cell::RefCell,
    sync::{Arc, OnceLock},
};
use subdivision::Subdivision;

/// The land that a recipe describes. Heights are computed when asked for.
#[derive(Clone, Debug)]
pub struct Terrain {
    layout: Layout,
    level: u8,
    subdivision: Subdivision,
    shaping: Option<Shaping>,
    /// After erosion: the detail to add, and how much of it each point gets.
    detail: Option<[Subdivision; 2]>,
    /// Those that erosion cut.
    pub rivers: Option<Arc<Rivers>>,
    survey: OnceLock<Survey>,
}

impl Terrain {
    pub fn new(recipe: &Recipe) -> Result<Self> {
        Self::grow(recipe, &Progress::default())
    }

    /// Like [`new`](Self::new), for a recipe that may take a while: see [`Recipe::sketch`].
    pub fn grow(recipe: &Recipe, progress: &Progress) -> Result<Self> {
        Self::with_octaves(recipe, f32::from(MAX_LEVEL), progress)
    }

    /// Fourier synthesis with only its first `octaves`, for the lesson. Other methods ignore that.
    pub fn with_octaves(recipe: &Recipe, octaves: f32, progress: &Progress) -> Result<Self> {
        recipe.check()?;
        let (recipe, layout, level) = (&recipe.in_effect(), recipe.layout(), recipe.map().level);
        let plan = Plan::new(recipe, &layout);
        let synthesise = |level, octaves| {
            Result::<_>::Ok(plan.smooth(plan.grid(fourier::synthesise(
                recipe,
                fourier::level_for(recipe, level),
                octaves,
                progress,
            )?)))
        };
        // A larger size has more waves, so the survey needs a synthesis of its own to be the same for all.
        let (subdivision, surveyed) = match recipe.method {
            Method::Fourier => (
                synthesise(recipe.erosion_map().map_or(level, |map| map.level), octaves)?,
                Some(synthesise(Survey::LEVEL, MAX_LEVEL.into())?),
            ),
            _ => (plan.land(), None),
        };
        let unshaped = |region, heights: &mut [f32]| surveyed.as_ref().unwrap_or(&subdivision).fill(region, heights);
        let shaping = (recipe.island > 0.0 || recipe.peaks > 0.0).then(|| Shaping::new(recipe, &plan, unshaped));
        let survey = surveyed.as_ref().map_or_else(OnceLock::new, |surveyed| {
            OnceLock::from(Survey::new(&layout, |region, heights| {
                surveyed.fill(region, heights);
                shaping.iter().for_each(|shaping| shaping.apply(region, heights));
            }))
        });
        let terrain = Self { layout, level, subdivision, shaping, detail: None, rivers: None, survey };

        let Some(map) = recipe.erosion_map() else { return Ok(terrain) };
        let Eroded { heights, ruggedness, rivers } =
            terrain.erosion(recipe, map).run(recipe.erosion as f32, progress)?;
        let detail = Some([plan.detail_below(map), plan.bilinear(plan.grid(ruggedness))]);
        let subdivision = plan.smooth(plan.grid(heights));
        Ok(Self {
            subdivision,
            shaping: None,
            detail,
            rivers: Some(Arc::new(rivers)),
            survey: OnceLock::new(),
            ..terrain
        })
    }

    /// The same land at the size and extent of `recipe`: see [`Recipe::erodes_like`].
    pub fn resized(&self, recipe: &Recipe) -> Self {
        Self { level: recipe.map().level, layout: recipe.layout(), ..self.clone() }
    }

    /// The start of erosion on `map`, all of one level.
    pub fn erosion(&self, recipe: &Recipe, map: Region) -> Erosion {
        Erosion::new(
            &self.heights(map),
            recipe.in_effect().edges == Edges::Wrap,
            self.survey().base_level(recipe),
            recipe.seed,
        )
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The whole map at the recipe's size.
    pub fn map(&self) -> Region {
        self.layout.map(self.level)
    }

    pub fn survey(&self) -> &Survey {
        // On this thread alone: waiting for the pool inside `get_or_init` could deadlock.
        self.survey.get_or_init(|| Survey::new(&self.layout, |region, heights| self.fill_band(region, heights)))
    }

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
        // Each band starts afresh from the root. That repeats a thin halo, but threads never wait
        // for each other. Shaping goes over a band again, so then it must stay in the cache.
        const CACHED_BAND: usize = 1 << 18;
        const BEYOND_CACHE: usize = 1 << 23;
        let plain = self.shaping.is_none() && self.detail.is_none();
        let bands = region.rows.div_ceil((CACHED_BAND / region.columns).max(128) + 1);
        if bands == 1 {
            return self.fill_band(region, heights);
        }
        let rows = region.rows.div_ceil(if plain { bands.min(rayon::current_num_threads()) } else { bands });
        heights.par_chunks_mut(rows * region.columns).enumerate().for_each(|(band, heights)| {
            let band = region.band(band * rows..(band + 1) * rows);
            if plain && region.points() > BEYOND_CACHE {
                self.subdivision.fill_past_cache(band, heights);
            } else {
                self.fill_band(band, heights);
            }
        });
    }

    fn fill_band(&self, region: Region, heights: &mut [f32]) {
        self.subdivision.fill(region, heights);
        if let Some(shaping) = &self.shaping {
            shaping.apply(region, heights);
        }
        if let Some([detail, ruggedness]) =
            self.detail.as_ref().filter(|_| region.level > self.subdivision.root.level())
        {
            with_spare(region, |offsets| {
                detail.fill(region, offsets);
                with_spare(region, |shares| {
                    ruggedness.fill(region, shares);
                    heights
                        .iter_mut()
                        .zip(offsets.iter().zip(shares))
                        .for_each(|(height, (offset, share))| *height += offset * *share);
                });
            });
        }
    }

    /// The random offset, in metres, of a point that `level` adds.
    pub fn offset(&self, level: u8, x: i64, y: i64) -> f32 {
        self.subdivision.iteration(level).map_or(0.0, |iteration| iteration.offsets_of(x, y).at(x, y))
    }

    /// The largest offset, in metres, of a point that `level` adds at a place like (x, y).
    pub fn offset_range(&self, level: u8, x: i64, y: i64) -> f32 {
        self.subdivision.iteration(level.max(1)).map_or(0.0, |iteration| iteration.offsets_of(x, y).range())
    }

    /// The ways to the parents of a point that `level` adds, each with its weight, and the height
    /// that they suggest, given theirs.
    pub fn parents(&self, level: u8, x: i64, y: i64, height: impl Fn(Way) -> f32) -> (Vec<(Way, f32)>, f32) {
        self.subdivision.iteration(level).map(|iteration| iteration.stencil.explain(x, y, height)).unwrap_or_default()
    }

    /// The height in metres at a ground position, between the points of `level`.
    pub fn height_at(&self, level: u8, ground: DVec2) -> f64 {
        let mut at = self.layout.lattice_from_ground(level, ground);
        if self.layout.bounded {
            at = at.clamp(DVec2::ZERO, DVec2::from(self.layout.last(level).map(|v| v as f64)));
        }
        let around = Region::spanning(level, at.floor().as_i64vec2().into(), at.ceil().as_i64vec2().into());
        self.heights(around).between(at.x, at.y)
    }
}

/// Lends working space for a region's heights, from a stock that each thread keeps.
fn with_spare(region: Region, work: impl FnOnce(&mut [f32])) {
    thread_local!(static STOCK: RefCell<Vec<Heightmap>> = const { RefCell::new(Vec::new()) });
    let mut spare = STOCK.with_borrow_mut(Vec::pop).unwrap_or_default();
    work(spare.reuse_for(region));
    STOCK.with_borrow_mut(|stock| stock.push(spare));
}
