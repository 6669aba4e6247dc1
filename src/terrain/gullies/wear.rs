//! What water and gravity do to the heights.

use super::{
    canvas::{self, Around, Canvas, SIDE},
    flow::dryness,
    ground::Ground,
};
use crate::maths::{larger, smaller};

// Each area is in cells drained.

/// More water than this cuts no faster, so the large valleys stay where the coarser levels put them.
const LARGEST_AREA: f32 = 100.0;
/// Taken off the root of each area, so that the ground between channels is hardly cut.
const LEAST_FLOW: f32 = 0.7;
/// Ground that drains less is a hillside.
const HILLSIDE_AREA: f32 = 10.0;
/// The share of the way to its facet's slope that a hillside goes in a pass. Over a half, it would overshoot.
const FACET_RATE: f32 = 0.38;
/// The share of what the ground around it lost that a point gets back, so that the mountains keep their height.
const REBOUND: f32 = 0.5;
/// A channel that drains this much gets none.
const REBOUND_AREA: f32 = 140.0;
/// From here a channel has only [`CHANNEL_GRIT`] of the grit, since more would dam it.
const GRIT_AREA: f32 = 45.0;
const CHANNEL_GRIT: f32 = 0.25;

/// One pass. Channels sink, and pits fill. Each hillside tends to one even slope, so two meet in a sharp crest.
#[inline(always)]
pub fn run(heights: &Canvas, areas: &Canvas, ground: &Ground, worn: &mut Canvas) {
    for y in 1..SIDE - 1 {
        for x in 1..SIDE - 1 {
            let here = heights[y][x];
            let around = Around::of(heights, x, y);
            let fall = fall(here, around);
            let area = areas[y][x];
            let rate = ground.softness[y][x] * (smaller(area, LARGEST_AREA).sqrt() - LEAST_FLOW);
            let cut = fall * rate / (1.0 + rate);
            let slid = FACET_RATE * dryness(area, HILLSIDE_AREA) * (fall - ground.facet_falls[y][x]);
            worn[y][x] = larger(here - cut - slid, around.lowest());
        }
    }
}

/// The metres that the ground falls in a cell, judged by the lower neighbours alone. So a crest has a fall too.
#[inline(always)]
fn fall(here: f32, around: Around) -> f32 {
    let squared = |a: f32, b: f32| {
        let drop = larger(here - smaller(a, b), 0.0);
        drop * drop
    };
    let [west, east, north, south] = around.sides;
    let [north_west, north_east, south_west, south_east] = around.corners;
    let along_axes = squared(west, east) + squared(north, south);
    let along_diagonals = squared(north_west, south_east) + squared(north_east, south_west);
    // The mean of the two, where a diagonal step is √2 cells.
    (0.5 * along_axes + 0.25 * along_diagonals).sqrt()
}

/// After the last pass: the rebound, the grit, and the pits that those leave. It overwrites `uncut`.
#[inline(always)]
pub fn finish(heights: &mut Canvas, areas: &Canvas, ground: &Ground, uncut: &mut Canvas, spare: &mut Canvas) {
    let losses = uncut;
    for (loss, height) in losses.as_flattened_mut().iter_mut().zip(heights.as_flattened()) {
        *loss -= height;
    }
    canvas::blur(losses, spare);
    canvas::blur(losses, spare);
    for y in 0..SIDE {
        for x in 0..SIDE {
            let area = areas[y][x];
            let rebound = REBOUND * losses[y][x] * dryness(area, REBOUND_AREA);
            spare[y][x] = heights[y][x] + rebound + ground.grit[y][x] * larger(dryness(area, GRIT_AREA), CHANNEL_GRIT);
        }
    }
    for y in 1..SIDE - 1 {
        for x in 1..SIDE - 1 {
            heights[y][x] = larger(spare[y][x], Around::of(spare, x, y).lowest());
        }
    }
}
