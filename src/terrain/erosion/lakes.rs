//! Basins that keep their water.
//!
//! A basin that is nearly all lake, as a crater is, has no river to cut its rim. So while the land erodes, water ends
//! at its bottom. Any other is cut through, and is scooped out again at the end, as a glacier would. Its lake then
//! drowns the valleys that were cut, and spills into the one below.

use super::{
    blur::blur,
    site::{Outlet, Setting, Site},
};

/// The level of a lake where there is none: far under any ground.
pub const DRY: f32 = -1e12;

/// In points, at full strength. A basin that would flood more is drained by a river.
const LARGEST_AREA: f32 = 60_000.0;
/// A basin is closed if it drains less than this many times the area of its lake.
const CLOSED_CATCHMENT: f32 = 1.9;
/// In cells. A scoop is blurred over this radius, so that it has no edge.
const SCOOP_RADIUS: i64 = 2;
/// As a share of the ground's height above the sea.
const DEEPEST_SCOOP: f32 = 0.9;
/// In points. A smaller hollow silts up.
const LEAST_AREA: usize = 30;
/// In rises. So does a shallower one.
const LEAST_DEPTH: f32 = 0.8;
/// In rises. How far a lake lies under the lowest of its rim, but for the outlet.
const FREEBOARD: f32 = 1.2;
/// In rises a cell. Filled ground keeps this slope, so that water can run across it.
const FILL_SLOPE: f32 = 0.01;

/// Ground that water would cover before it spilled.
struct Hollow {
    level: f32,
    /// In points.
    area: usize,
    /// The cells that drain into it.
    catchment: f32,
    lowest: usize,
}

/// The hollows of a site.
struct Flood {
    hollows: Vec<Hollow>,
    /// For each point, which of them it is in.
    numbers: Vec<Option<u32>>,
}

impl Site {
    /// Chooses the basins that are to hold lakes, and gives the metres to [`scoop`](Self::scoop) from each point.
    /// `share` is from 0 to 1.
    pub fn choose_basins(&mut self, share: f32) -> Vec<f32> {
        self.route(0);
        let largest = (LARGEST_AREA / self.setting.coarseness * share * share * share) as usize;
        let Flood { hollows, numbers } = self.flood();
        let is_chosen = |hollow: &&Hollow| self.can_hold_a_lake(hollow) && hollow.area <= largest;
        let is_closed = |hollow: &&Hollow| hollow.catchment < CLOSED_CATCHMENT * hollow.area as f32;
        let mut sinks: Vec<_> =
            hollows.iter().filter(is_chosen).filter(is_closed).map(|hollow| hollow.lowest).collect();
        sinks.sort_unstable();

        let depth = |(number, height): (Option<u32>, &f32)| {
            let hollow = number.map(|number| &hollows[number as usize]);
            hollow.filter(is_chosen).filter(|hollow| !is_closed(hollow)).map_or(0.0, |hollow| hollow.level - height)
        };
        let depths: Vec<_> = numbers.into_iter().zip(&self.heights).map(depth).collect();
        self.drainage.sinks = sinks;
        blur(self.grid, &depths, SCOOP_RADIUS)
    }

    /// Lowers each point by its depth, but not into the sea.
    pub fn scoop(&mut self, depths: &[f32]) {
        for (height, depth) in self.heights.iter_mut().zip(depths) {
            *height -= depth.min(DEEPEST_SCOOP * (*height - self.setting.base_level)).max(0.0);
        }
    }

    /// Cuts each lake's outlet a little deeper. Its rim then stands clear of the water, whatever gullies cut into it.
    pub fn notch_outlets(&mut self) {
        for hollow in self.flood().hollows {
            if !self.can_hold_a_lake(&hollow) {
                continue;
            }
            let depth = hollow.level - self.heights[hollow.lowest];
            let level = hollow.level - (FREEBOARD * self.setting.rise).min(depth / 3.0);
            let mut point = hollow.lowest;
            let mut is_past_rim = false;
            while self.drainage.receiver(point) != point && !(is_past_rim && self.heights[point] < level) {
                is_past_rim |= self.heights[point] >= hollow.level;
                self.heights[point] = self.heights[point].min(level);
                point = self.drainage.receiver(point);
            }
            self.heights[point] = self.heights[point].min(level);
        }
        self.grid.refresh_ghosts(&mut self.heights);
    }

    /// The level of the lake at each point, or [`DRY`]. If it `fills`, every other hollow is filled with earth.
    pub fn settle(&mut self, fills: bool, has_lakes: bool) -> Vec<f32> {
        let mut levels = vec![DRY; self.grid.points()];
        if !fills {
            return levels;
        }
        let Setting { base_level, outlet, .. } = self.setting;
        if outlet == Outlet::Lake {
            for (level, _) in levels.iter_mut().zip(&self.heights).filter(|&(_, &height)| height <= base_level) {
                *level = base_level;
            }
        }
        let Flood { hollows, numbers } = self.flood();
        for point in self.drainage.upstream() {
            let receiver = self.drainage.receiver(point);
            match numbers[point].map(|number| &hollows[number as usize]) {
                Some(hollow) if has_lakes && self.can_hold_a_lake(hollow) => levels[point] = hollow.level,
                _ => {
                    let below = self.heights[receiver].max(levels[receiver]);
                    self.heights[point] = self.heights[point].max(below + FILL_SLOPE * self.setting.rise);
                }
            }
        }
        self.grid.refresh_ghosts(&mut self.heights);
        self.grid.refresh_ghosts(&mut levels);
        levels
    }

    fn can_hold_a_lake(&self, hollow: &Hollow) -> bool {
        hollow.area >= LEAST_AREA && hollow.level - self.heights[hollow.lowest] > LEAST_DEPTH * self.setting.rise
    }

    /// From the sea upward, a point is under water if it is lower than any on its way down.
    fn flood(&self) -> Flood {
        let heights = &self.heights;
        let mut hollows: Vec<Hollow> = Vec::new();
        let mut numbers = vec![None; heights.len()];
        for point in self.drainage.upstream() {
            let receiver = self.drainage.receiver(point);
            let level = numbers[receiver].map_or(heights[receiver], |number: u32| hollows[number as usize].level);
            if heights[point] >= level {
                continue;
            }
            let number = numbers[receiver].unwrap_or_else(|| {
                hollows.push(Hollow { level, area: 0, catchment: self.drainage.areas[point], lowest: point });
                hollows.len() as u32 - 1
            });
            numbers[point] = Some(number);
            let hollow = &mut hollows[number as usize];
            hollow.area += 1;
            if heights[point] < heights[hollow.lowest] {
                hollow.lowest = point;
            }
        }
        Flood { hollows, numbers }
    }

    /// For each cell, by its north-west corner: the level of the lake that its ground may lie under.
    ///
    /// Finer levels move the shore, so a lake is given the low ground around it too, but for its outlet.
    pub fn lake_cells(&self, levels: &[f32]) -> Vec<f32> {
        let grid = self.grid;
        let around = |point: usize| grid.neighbours().map(|neighbour| point.wrapping_add_signed(neighbour.step));
        let mut spread = levels.to_vec();
        for point in grid.real_points().filter(|&point| levels[point] > DRY) {
            for shore in around(point).into_iter().filter(|&shore| levels[shore] == DRY).map(|shore| grid.real(shore)) {
                let holds = |beyond: usize| self.heights[beyond].max(levels[beyond]) >= levels[point];
                let is_low = self.heights[shore] < levels[point] + FREEBOARD * self.setting.rise;
                if is_low && around(shore).into_iter().all(holds) {
                    spread[shore] = levels[point];
                }
            }
        }
        grid.refresh_ghosts(&mut spread);
        let mut cells = vec![DRY; grid.points()];
        for point in grid.span() {
            let corners = [0, 1, grid.columns, grid.columns + 1].map(|step| point + step);
            let level = corners.map(|corner| spread[corner]).into_iter().fold(DRY, f32::max);
            // Where the ground falls away below the outlet, the water would hang over it.
            if corners.iter().all(|&corner| self.heights[corner].max(levels[corner]) >= level) {
                cells[point] = level;
            }
        }
        cells
    }
}
