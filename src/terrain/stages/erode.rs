//! Eroding one coarse grid, which then becomes the root of the finer levels.

use super::{
    shore::Shore,
    valleys::{Detail, ValleyLayer},
};
use crate::{
    Progress, Result,
    grid::{Layout, Region},
    recipe::{Edges, Resolved, Surface, Valleys},
    terrain::{
        drawing::Drawing,
        erosion::{Country, Drawn, Outlet, Setting, Site, Wear, Windows},
        faded::{FADED_IN, faded, share_at},
        plan::Plan,
        stack::{Layer, Stack},
        stage::Stage,
        water::Waters,
    },
};
use std::sync::Arc;

/// For narrow valleys, a map is eroded at 2 to this power cells a side, whatever its size.
const NARROW_LEVEL: u8 = 9;
/// An endless world is eroded this many levels coarser, so that a window holds several maps.
const ENDLESS_COARSENING: u8 = 3;
const PASSES: u8 = 36;
/// A view to the horizon needs many windows. Their grids are coarse, so fewer passes shape them.
const ENDLESS_PASSES: u8 = 16;
/// The least erosion under gullies, as a share of their strength. Without valleys they would end in pits.
const UNDER_GULLIES: f64 = 0.45;
/// The share of the map under the lakes that rivers end in, if they have nowhere else to go.
const LAST_LAKE_SHARE: f64 = 0.01;

#[derive(Debug, PartialEq)]
struct Erode {
    plan: Plan,
    is_endless: bool,
    level: u8,
    wear: Wear,
    shore: Shore,
    /// The first iteration's largest offset, if the land has detail at every level.
    amplitude: f64,
}

pub fn stage(recipe: &Resolved) -> Option<Arc<dyn Stage>> {
    recipe.has_rivers().then(|| Arc::new(Erode::of(recipe)) as _)
}

/// Whether nothing shows of the land under the recipe's erosion.
pub fn covers(recipe: &Resolved) -> bool {
    strength(recipe) >= FADED_IN
}

/// The level that the recipe's water runs over, if it has any.
pub fn level(recipe: &Resolved) -> Option<u8> {
    recipe.has_rivers().then(|| Erode::of(recipe).level)
}

/// How far the recipe's rivers are given winding valleys and beds, from 0 to 1. Erosion alone gives them neither.
pub fn settling(recipe: &Resolved) -> f32 {
    share_at(recipe.gullies.max(recipe.deposits).max(recipe.lakes) as f32)
}

/// Where water would run over `land`, as it is.
pub fn trace_waters(recipe: &Resolved, land: &Stack) -> Arc<Waters> {
    let level = level_for(&land.lattice, Valleys::Narrow, recipe.edges);
    let erode = Erode { wear: Wear::default(), level, ..Erode::of(recipe) };
    let (country, setting) = erode.run(land, &Progress::default()).expect("nobody can cancel it");
    Arc::new(Waters::new(country, setting, 1.0))
}

/// Gullies, deposits and lakes each need some erosion.
fn strength(recipe: &Resolved) -> f32 {
    let under_gullies = if recipe.base.is_none() { UNDER_GULLIES * recipe.gullies } else { 0.0 };
    let under_water = (recipe.deposits.max(recipe.lakes) as f32).min(FADED_IN);
    (recipe.erosion.max(under_gullies) as f32).max(under_water)
}

/// The level that water runs over.
fn level_for(lattice: &Layout, valleys: Valleys, edges: Edges) -> u8 {
    let is_fine = |&level: &u8| lattice.last(level).iter().any(|&cells| cells >= 1 << NARROW_LEVEL);
    let narrow = (0..).find(is_fine).expect("each level doubles the cells");
    let level = match valleys {
        Valleys::Finest => narrow.max(lattice.level),
        Valleys::Narrow => narrow,
        Valleys::Medium => narrow - 1,
        Valleys::Broad => narrow - 2,
    };
    if edges == Edges::Endless { level - ENDLESS_COARSENING } else { level }
}

impl Erode {
    fn of(recipe: &Resolved) -> Self {
        let plan = Plan::of(recipe);
        let is_endless = recipe.edges == Edges::Endless;
        let level = level_for(&plan.lattice, recipe.valleys, recipe.edges);
        let talus = libm::tan(recipe.scree.to_radians()) * recipe.layout().cell(level).x;
        let settles = settling(recipe) > 0.0;
        // A base's valleys stay where they are.
        let freedom = if recipe.base.is_none() { settling(recipe) } else { 0.0 };
        let wear = Wear {
            passes: if is_endless { ENDLESS_PASSES } else { PASSES },
            strength: strength(recipe),
            talus: (recipe.scree > 0.0).then_some(talus as f32),
            deposits: recipe.deposits as f32,
            lakes: recipe.lakes as f32,
            winding: freedom,
            opening: if recipe.edges == Edges::Bounded { freedom } else { 0.0 },
            settles: settles || is_endless,
        };
        let shore = if settles { Shore::down_to_the_sea(recipe) } else { Shore::of(recipe) };
        let amplitude = if recipe.surface == Surface::Fractal { recipe.amplitude } else { 0.0 };
        Self { plan, is_endless, level, wear, shore, amplitude }
    }

    /// Where rivers end, and at what height.
    fn outlet(&self, land: &Stack) -> (Outlet, f32) {
        let survey = land.undrawn().survey();
        let shore = self.shore.height(&survey);
        // Land with no sea of its own can have one drawn on it.
        if shore > survey.range.low || land.drawings().any(Drawing::has_seas) || !self.wear.settles {
            (Outlet::Sea, shore)
        } else if self.plan.lattice.bounded {
            (Outlet::Border, shore)
        } else {
            (Outlet::Lake, survey.quantile(LAST_LAKE_SHARE))
        }
    }

    fn run(&self, land: &Stack, progress: &Progress) -> Result<(Country, Setting)> {
        let (outlet, base_level) = self.outlet(land);
        let narrow = level_for(&land.lattice, Valleys::Narrow, Edges::Bounded);
        let coarseness = f32::from(1u8 << narrow.saturating_sub(self.level));
        if self.is_endless {
            // As many points as a bounded map has, to judge the land's slopes by.
            let sample =
                land.undrawn().heights(Region { level: self.level, ..Region::map(self.level + ENDLESS_COARSENING) });
            let setting = Setting::new(self.plan, outlet, base_level, coarseness, &sample);
            let land = land.clone();
            let site = move |region| Site::new(setting, &land.heights(region)).with(drawn(&land, region));
            let windows = Windows::new(Box::new(site), self.level, setting, self.wear);
            return Ok((Country::Endless(Arc::new(windows)), setting));
        }
        let ground = land.map(self.level);
        let drawn = drawn(land, ground.region());
        let sample = drawn.as_ref().map_or(&ground, |drawn| &drawn.undrawn);
        let setting = Setting::new(self.plan, outlet, base_level, coarseness, sample);
        let mut site = Site::new(setting, &ground).with(drawn);
        let sediment = self.wear.erode(&mut site, progress)?;
        let watershed = Arc::new(self.wear.finish(site, &sediment));
        Ok((Country::Map { watershed, plan: self.plan }, setting))
    }
}

/// What the strokes on `land` ask of erosion, if it has any.
fn drawn(land: &Stack, region: Region) -> Option<Drawn> {
    let drawing = land.drawings().next()?;
    Some(Drawn { holds: drawing.holds(region), undrawn: land.undrawn().heights(region) })
}

impl Stage for Erode {
    fn build(&self, below: &Stack, progress: &Progress) -> Result<Arc<dyn Layer>> {
        let (country, setting) = self.run(below, progress)?;
        let detail = if self.level < below.lattice.level {
            Detail::measured(&self.plan, below, self.level)
        } else {
            Detail::fractal(&self.plan, self.amplitude, self.level)
        };
        let share = share_at(self.wear.strength);
        Ok(faded(ValleyLayer::new(country, setting, detail, share), share))
    }

    fn is_slow(&self) -> bool {
        true
    }
}
