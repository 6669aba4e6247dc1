//! What happens in a pass of erosion: the crust may rise, scree slides, and then rivers cut.

use super::{
    blur::blur,
    padded::PaddedGrid,
    site::{LEAST_STEP, Setting, Site},
};
use crate::{simd::vectorised, smoothstep};

// Rivers. A river's flow is the square root of the cells that it drains.

/// In cells drained. On a coarse grid a river counts for more, by 1 for each time that it drains this much.
const HILLSIDE_AREA: f32 = 16.0;
/// Per pass, at full strength: the K of the stream power law, which sets how fast a bed sinks.
const ERODIBILITY: f32 = 0.36;
/// In rises. It scales the grade, the slope at which a river stops cutting, so that valleys keep a fall.
const GRADE: f32 = 0.9;
/// A stream's grade falls with the root of its flow. This much of the flow itself flattens large rivers.
const GRADE_FLATTENING: f32 = 0.18;
/// In grades, at full strength. Hollows fill up to this slope, so that water can run across them.
const FILL_SLOPE: f32 = 0.25;

/// Per pass. The share of its height that a large river loses where it leaves the map.
const OUTLET_SINKING: f32 = 0.09;
/// The flow of a river that loses half as much.
const OUTLET_FLOW: f32 = 50.0;

// The crust.

/// In cells. The crust is stiff, so it answers to the loss over this radius, which spans several valleys.
const UPLIFT_RADIUS: f32 = 55.0;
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

impl Site {
    /// One pass of stream power. A pit fills until it spills.
    pub fn cut(&mut self, pass: u8, strength: f32) {
        self.route(pass);
        let Setting { base_level, rise, coarseness, .. } = self.setting;
        let grid = self.grid;
        // Points come in no order, so each list that is spared saves a wait for memory.
        let is_drawn = !self.holds.is_empty();
        let drainage = &self.drainage;
        let heights = &mut self.heights;
        // From the sea upward, so that each receiver already has its new height.
        for point in drainage.upstream() {
            let receiver = drainage.receiver(point);
            let run = grid.distance(point, receiver);
            let area = drainage.areas[point];
            let flow = (area * coarseness.min(1.0 + area * (1.0 / HILLSIDE_AREA))).sqrt();

            // The point's fall to its receiver, and the least that the river will cut it to, in metres.
            let below = heights[receiver].max(base_level);
            let fall = heights[point] - below;
            let steepening = if is_drawn { self.steepening[point] } else { 1.0 };
            let graded_fall = rise * steepening * run * GRADE / (flow.sqrt() + GRADE_FLATTENING * flow);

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

    /// Lowers each point where a river leaves the map, as if the land fell on to the sea beyond. Otherwise all that
    /// drains there would stay a plateau. `share` is from 0 to 1.
    pub fn open_border(&mut self, share: f32) {
        let Setting { base_level, coarseness, .. } = self.setting;
        for ghost in self.grid.ghosts() {
            let point = self.grid.real(ghost);
            let flow = (self.drainage.areas[point] * coarseness).sqrt();
            if self.drainage.receiver(point) == point {
                let above = (self.heights[point] - base_level).max(0.0);
                self.heights[point] -= above * OUTLET_SINKING * share * flow / (flow + OUTLET_FLOW);
            }
        }
    }

    /// Raises the land by what it has lost over a wide area, as the crust does. Valleys deepen and
    /// ridges stand out, while the mountains stay where they were.
    pub fn lift(&mut self, original: &[f32]) {
        // A drawn mountain is held up by its stroke, and must not lift the plain around it.
        let lost: Vec<_> = original
            .iter()
            .zip(&self.heights)
            .zip(&self.steepening)
            .map(|((was, is), steepening)| (was - is) / steepening)
            .collect();
        let lost_nearby = blur(self.grid, &lost, (UPLIFT_RADIUS / self.setting.coarseness.sqrt()) as i64);
        let fade_height = UPLIFT_FADE_HEIGHT * self.setting.rise / self.setting.coarseness + LEAST_STEP;
        for (height, lost) in self.heights.iter_mut().zip(lost_nearby) {
            let inland = smoothstep(0.0, fade_height, *height - self.setting.base_level);
            *height += lost.max(0.0) * UPLIFT_SHARE * inland;
        }
    }

    /// Moves ground from each slope that is too steep to its foot. `talus` is the steepest that holds, in
    /// metres a cell, if it is not to follow the land's own slopes.
    pub fn slide(&mut self, strength: f32, talus: Option<f32>) {
        let usual = self.setting.rise * (STEEPEST_TALUS - TALUS_EASING * strength);
        let own = |&steepening: &f32| match talus {
            Some(talus) => talus.max(usual * (steepening - 1.0)),
            None => usual * steepening,
        };
        let taluses: Vec<_> = self.steepening.iter().map(own).collect();
        let rate = SLIDE_RATE * strength.sqrt();
        for _ in 0..SLIDES_PER_PASS {
            let before = self.heights.clone();
            vectorised!(slide_once(self.grid, &before, &taluses, rate, &mut self.heights));
            self.grid.refresh_ghosts(&mut self.heights);
        }
    }
}

/// Trades ground between each point and its neighbours. What one gains the other loses, since both
/// read the heights from `before`.
#[inline(always)]
fn slide_once(grid: PaddedGrid, before: &[f32], taluses: &[f32], rate: f32, heights: &mut [f32]) {
    let span = grid.span();
    for neighbour in grid.neighbours() {
        let here = &before[span.clone()];
        let there = &before[span.start.wrapping_add_signed(neighbour.step)..];
        let points = here.iter().zip(there).zip(&taluses[span.clone()]);
        for (height, ((here, there), talus)) in heights[span.clone()].iter_mut().zip(points) {
            let limit = talus * neighbour.distance;
            let difference = there - here;
            let held = HOLDING_SHARE * difference.max(-limit).min(limit);
            *height += rate * (difference - held);
        }
    }
}
