//! The passes of erosion. In each, the crust may rise, scree slides, and then rivers cut.
//!
//! Slopes are measured in *rises*: multiples of the ground's usual rise from one cell to the next.
//! So the same constants suit hills and mountains. They set the look, and are not measured from nature.

use super::{blur::blur, drainage::Drainage, padded::PaddedGrid, rivers::Rivers};
use crate::{
    Progress, Result,
    grid::{HeightRange, Heightmap, MAX_LEVEL, Region, curvature},
    simd::vectorised,
    smoothstep,
    terrain::offsets::Keys,
};

/// Generated land is eroded at this level, 513 × 513, whatever its size.
pub const LEVEL: u8 = 9;
/// Strength changes how much each pass does, and not their number, so the time is always the same.
const PASSES: u8 = 36;

// The usual rise.

/// In cells. It is measured over this distance, which is a valley's side and not the grid's grain.
const RISE_LAG: usize = 16;
/// In map heights per map width. It is at least the steepest slope of one hill as wide as the map.
const LEAST_RISE: f32 = 3.0;
/// In metres. Flat land has a rise of 0, and a smoothstep needs some width.
const LEAST_STEP: f32 = 1e-9;

// Rivers. A river's flow is the square root of the cells that it drains.

/// Per cell. Chance changes the weight of each slope by up to this, so that rivers wander.
const MEANDER: f64 = 0.4;
/// Per pass, at full strength: the K of the stream power law, which sets how fast a bed sinks.
const ERODIBILITY: f32 = 0.36;
/// In rises. It scales the grade, the slope at which a river stops cutting, so that valleys keep a fall.
const GRADE: f32 = 0.9;
/// A stream's grade falls with the root of its flow. This much of the flow itself flattens large rivers.
const GRADE_FLATTENING: f32 = 0.18;
/// In grades, at full strength. Hollows fill up to this slope, so that water can run across them.
const FILL_SLOPE: f32 = 0.25;

// The crust.

/// The last passes have no uplift, which lets the rivers settle.
const SETTLING_PASSES: u8 = 2;
/// In cells. The crust is stiff, so it answers to the loss over this radius, which spans several valleys.
const UPLIFT_RADIUS: i64 = 55;
/// The share of that loss which each uplift gives back. It is under 1, so the land nears its old height.
const UPLIFT_SHARE: f32 = 0.35;
/// In rises above the base level. Uplift fades out below this, so that the coast stays where it is.
const UPLIFT_FADE_HEIGHT: f32 = 6.0;

// Scree.

/// In rises. With the weakest erosion, only slopes steeper than this slide.
const STEEPEST_TALUS: f32 = 2.0;
/// In rises. Full strength takes this off, so that more of the slopes slide.
const TALUS_EASING: f32 = 0.8;
/// Scree moves only one cell in a step, so a pass takes several.
const SLIDES_PER_PASS: usize = 4;
/// The share of its excess that a slope loses in a step, at full strength. With eight neighbours,
/// more than 1/8 would overshoot.
const SLIDE_RATE: f32 = 0.11;
/// The share of a slope within the talus that holds. The rest creeps, and smooths the grid's grain away.
const HOLDING_SHARE: f32 = 0.985;

// The detail that finer levels add.

/// The most that a point gets, as a share of the uneroded land's: worn ground is smoother.
const MOST_RUGGEDNESS: f32 = 0.42;
/// In rises. Ground this steep is bare rock, and gets the most.
const RUGGED_SLOPE: f32 = 2.5;
/// In cells drained. Detail starts to fade here, as water gathers into a gully.
const GULLY_AREA: f32 = 8.0;
/// In cells drained. From here there is none, since it would dam the stream.
const VALLEY_AREA: f32 = 100.0;

/// A map part of the way through erosion.
pub struct Erosion {
    grid: PaddedGrid,
    /// In metres, for each point of `grid`.
    heights: Vec<f32>,
    drainage: Drainage,
    keys: Keys,
    /// Where rivers end, in metres.
    base_level: f32,
    /// The ground's usual rise from one cell to the next, in metres.
    rise: f32,
}

/// What erosion leaves.
pub struct Eroded {
    /// The worn ground, at the points that it started with.
    pub heights: Heightmap,
    /// How much finer detail each point should get: most on steep ground, and none on valley floors.
    pub ruggedness: Heightmap,
    /// As they ran in the last pass.
    pub rivers: Rivers,
}

impl Erosion {
    /// Starts from `ground`, a whole map. Rivers end at `base_level`, in metres, and `seed` bends them.
    pub fn new(ground: &Heightmap, wraps: bool, base_level: f32, seed: u64) -> Self {
        let grid = PaddedGrid::new(ground.region(), wraps);
        let rise = usual_rise(ground);
        // With the seed itself, the bends would repeat the offsets that made the land.
        let keys = Keys::new(!seed);
        Self { grid, heights: grid.pad(ground), drainage: Drainage::new(grid), keys, base_level, rise }
    }

    /// Runs all the passes, and fails only if cancelled. `strength` is from 0 to 1.
    pub fn run(mut self, strength: f32, progress: &Progress) -> Result<Eroded> {
        progress.begin(PASSES.into());
        let original = self.heights.clone();
        for pass in 0..PASSES {
            if pass % 2 == 1 && pass < PASSES - SETTLING_PASSES {
                self.lift(&original);
            }
            self.slide(strength);
            self.cut(pass, strength);
            progress.advance(1)?;
        }
        Ok(Eroded {
            heights: self.grid.unpad(&self.heights),
            ruggedness: self.grid.unpad(&self.ruggedness()),
            rivers: Rivers::new(self.grid, &self.drainage),
        })
    }

    /// Where the water would run, on the ground as it is.
    pub fn rivers(mut self) -> Rivers {
        self.route(0);
        Rivers::new(self.grid, &self.drainage)
    }

    fn route(&mut self, pass: u8) {
        // Water needs somewhere to end, even if all of a wrapped map is above the sea.
        let lowest = HeightRange::of(&self.heights).low;
        let base_level = self.base_level.max(lowest);
        // There is one key for each level, and the passes take them in turn.
        let chance = self.keys.offsets(pass % MAX_LEVEL, MEANDER, false);
        self.drainage.route(&self.heights, base_level, chance);
    }

    /// One pass of stream power. A pit fills until it spills.
    pub fn cut(&mut self, pass: u8, strength: f32) {
        self.route(pass);
        let grid = self.grid;
        let drainage = &self.drainage;
        let heights = &mut self.heights;
        // From the sea upward, so that each receiver already has its new height.
        for &point in drainage.order.iter().rev() {
            let point = point as usize;
            let receiver = drainage.receiver(point);
            let run = grid.distance(point, receiver);
            let flow = drainage.areas[point].sqrt();

            // The point's fall to its receiver, and the least that the river will cut it to, in metres.
            let below = heights[receiver].max(self.base_level);
            let fall = heights[point] - below;
            let graded_fall = self.rise * run * GRADE / (flow.sqrt() + GRADE_FLATTENING * flow);

            let share_kept = run / (run + ERODIBILITY * strength * strength * flow);
            let new_fall = if fall > graded_fall {
                graded_fall + (fall - graded_fall) * share_kept
            } else {
                fall.max(graded_fall * FILL_SLOPE * strength)
            };
            heights[point] = below + new_fall;
        }
        grid.refresh_ghosts(heights);
    }

    /// Raises the land by what it has lost over a wide area, as the crust does. Valleys deepen and
    /// ridges stand out, while the mountains stay where they were.
    fn lift(&mut self, original: &[f32]) {
        let lost: Vec<_> = original.iter().zip(&self.heights).map(|(was, is)| was - is).collect();
        let lost_nearby = blur(self.grid, &lost, UPLIFT_RADIUS);
        let fade_height = UPLIFT_FADE_HEIGHT * self.rise + LEAST_STEP;
        for (height, lost) in self.heights.iter_mut().zip(lost_nearby) {
            let inland = smoothstep(0.0, fade_height, *height - self.base_level);
            *height += lost.max(0.0) * UPLIFT_SHARE * inland;
        }
    }

    /// Moves ground from each slope that is too steep to its foot.
    fn slide(&mut self, strength: f32) {
        let talus = self.rise * (STEEPEST_TALUS - TALUS_EASING * strength);
        let rate = SLIDE_RATE * strength.sqrt();
        for _ in 0..SLIDES_PER_PASS {
            let before = self.heights.clone();
            vectorised!(slide_once(self.grid, &before, talus, rate, &mut self.heights));
            self.grid.refresh_ghosts(&mut self.heights);
        }
    }

    /// [`Eroded::ruggedness`], for each point of the grid.
    fn ruggedness(&self) -> Vec<f32> {
        let rugged_slope = RUGGED_SLOPE * self.rise + LEAST_STEP;
        let mut ruggedness = vec![0.0; self.grid.points()];
        for point in self.grid.span() {
            let slope_along = |step: usize| (self.heights[point + step] - self.heights[point - step]).abs() / 2.0;
            let slope = slope_along(1).max(slope_along(self.grid.columns));
            let steepness = smoothstep(0.0, rugged_slope, slope);
            let dryness = 1.0 - smoothstep(GULLY_AREA, VALLEY_AREA, self.drainage.areas[point]);
            ruggedness[point] = MOST_RUGGEDNESS * steepness * dryness;
        }
        ruggedness
    }
}

/// The ground's usual slope, in metres a cell. It comes from the curvature, which ignores a tilt.
fn usual_rise(ground: &Heightmap) -> f32 {
    let Region { columns, rows, .. } = ground.region();
    let longest_lag = (columns.min(rows) - 1) / 2;
    let lag = longest_lag.min(RISE_LAG);
    let measured = if lag > 0 { curvature(ground, lag) as f32 / lag as f32 } else { 0.0 };
    let least = ground.range().span() / columns.max(rows) as f32 * LEAST_RISE;
    measured.max(least)
}

/// Trades ground between each point and its neighbours. `talus` is the steepest slope that holds, in
/// metres a cell. What one point gains the other loses, since both read the heights from `before`.
#[inline(always)]
fn slide_once(grid: PaddedGrid, before: &[f32], talus: f32, rate: f32, heights: &mut [f32]) {
    let span = grid.span();
    for neighbour in grid.neighbours() {
        let limit = talus * neighbour.distance;
        let here = &before[span.clone()];
        let there = &before[span.start.wrapping_add_signed(neighbour.step)..];
        for (height, (here, there)) in heights[span.clone()].iter_mut().zip(here.iter().zip(there)) {
            let difference = there - here;
            let held = HOLDING_SHARE * difference.max(-limit).min(limit);
            *height += rate * (difference - held);
        }
    }
}
