//! Ground with water running over it: what every step of erosion reads and changes.

use super::{drainage::Drainage, padded::PaddedGrid};
use crate::{
    grid::{HeightRange, Heightmap, MAX_LEVEL, Region, curvature},
    terrain::{offsets::Keys, plan::Plan},
};

/// In cells. The usual rise is measured over this distance, which is a valley's side and not the grid's grain.
const RISE_LAG: usize = 16;
/// In map heights per map width. The usual rise is at least the steepest slope of one hill as wide as the map.
const LEAST_RISE: f32 = 3.0;
/// In metres. Flat land has a rise of 0, and a smoothstep needs some width.
pub const LEAST_STEP: f32 = 1e-9;
/// In cells of the grid for narrow valleys. Smaller streams would cover every slope.
const RIVER_AREA: f32 = 260.0;
/// Per cell. Chance changes the weight of each slope by up to this, so that rivers wander.
const MEANDER: f64 = 0.4;

/// Where rivers end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlet {
    /// At the base level or, if no ground is that low, at the lowest point. They may also leave a bounded map.
    Sea,
    /// Only where they leave the map, which has no sea.
    Border,
    /// In lakes at the base level, since there is neither a sea nor a border.
    Lake,
}

/// What all parts of one land have in common.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub plan: Plan,
    pub outlet: Outlet,
    /// In metres. No river cuts below it.
    pub base_level: f32,
    /// The ground's usual rise from one cell to the next, in metres. Slopes are measured in these *rises*,
    /// so the same constants suit hills and mountains. They set the look, and are not measured from nature.
    pub rise: f32,
    /// How many times wider a cell is than for narrow valleys. Its rivers drain fewer cells, so each counts for more.
    pub coarseness: f32,
}

impl Setting {
    /// For land that is like `sample`.
    pub fn new(plan: Plan, outlet: Outlet, base_level: f32, coarseness: f32, sample: &Heightmap) -> Self {
        // It comes from the curvature, which ignores a tilt.
        let Region { columns, rows, .. } = sample.region();
        let longest_lag = (columns.min(rows) - 1) / 2;
        let lag = longest_lag.min((RISE_LAG as f32 / coarseness.sqrt()) as usize);
        let measured = if lag > 0 { curvature(sample, lag) as f32 / lag as f32 } else { 0.0 };
        let least = sample.range().span() / columns.max(rows) as f32 * LEAST_RISE;
        Self { plan, outlet, base_level, rise: measured.max(least), coarseness }
    }

    /// A stream shows once it drains this many cells.
    pub fn river_area(&self) -> f32 {
        RIVER_AREA / self.coarseness
    }
}

/// A whole map, or a window on an endless world.
pub struct Site {
    pub setting: Setting,
    pub grid: PaddedGrid,
    /// In metres, for each point of `grid`.
    pub heights: Vec<f32>,
    /// As it was last routed.
    pub drainage: Drainage,
    /// How firmly each point keeps its first height. With nothing drawn, it is empty.
    pub holds: Vec<f32>,
    /// How many times the usual rise each point's own is. A mountain that is drawn on a plain must erode as a mountain.
    pub steepening: Vec<f32>,
}

impl Site {
    pub fn new(setting: Setting, ground: &Heightmap) -> Self {
        let grid = PaddedGrid::new(ground.region(), setting.plan.wraps);
        Self {
            setting,
            grid,
            heights: grid.pad(ground),
            drainage: Drainage::new(grid),
            holds: Vec::new(),
            steepening: vec![1.0; grid.points()],
        }
    }

    /// Finds where the water runs now. Each `pass` bends the rivers in a way of its own.
    pub fn route(&mut self, pass: u8) {
        let base_level = match self.setting.outlet {
            Outlet::Border => f32::NEG_INFINITY,
            Outlet::Sea | Outlet::Lake => self.setting.base_level.max(HeightRange::of(&self.heights).low),
        };
        // With the seed itself, the bends would repeat the offsets that made the land.
        // There is one key for each level, and the passes take them in turn.
        let chance = Keys::new(!self.setting.plan.seed).offsets(pass % MAX_LEVEL, MEANDER, false);
        self.drainage.route(&self.heights, base_level, chance);
    }

    /// A smooth random field, for each point. Its swells are 2^`coarser` cells wide.
    pub fn noise(&self, purpose: &str, coarser: u8) -> Vec<f32> {
        let map = self.grid.map;
        self.grid.pad(&self.setting.plan.noise(purpose, map.level.saturating_sub(coarser)).heights(map))
    }

    /// The steeper of a real point's slopes to the east and to the south, in metres a cell.
    pub fn slope(&self, point: usize) -> f32 {
        let along = |step: usize| (self.heights[point + step] - self.heights[point - step]).abs() / 2.0;
        along(1).max(along(self.grid.columns))
    }
}
