//! Water that runs one cell in a pass. A point shares its water among its lower neighbours, by the square of the drop.

use super::canvas::{Around, Canvas, SIDE, sum};
use crate::maths::larger;

/// A corner's share, for the same drop as a side's. It keeps channels from favouring the axes or the diagonals.
const CORNER_WEIGHT: f32 = 0.14;
/// In square metres. It spares a point with no way down a division by 0.
const LEAST_WEIGHT: f32 = 1e-18;
/// The share of its area that a point keeps for a pass, if less arrives. So a channel cuts on through a dam.
const MEMORY: f32 = 0.85;

/// One pass. `areas` counts the cells that drain through each point.
#[inline(always)]
pub fn run(heights: &Canvas, areas: &mut Canvas, outflows: &mut Canvas) {
    // Each point's area, for each unit of weight that leaves it.
    for y in 1..SIDE - 1 {
        for x in 1..SIDE - 1 {
            let here = heights[y][x];
            let Around { sides, corners } = Around::of(heights, x, y);
            let total =
                |[a, b, c, d]: [f32; 4]| sum([weight(here - a), weight(here - b), weight(here - c), weight(here - d)]);
            outflows[y][x] = areas[y][x] / (total(sides) + CORNER_WEIGHT * total(corners) + LEAST_WEIGHT);
        }
    }
    for y in 1..SIDE - 1 {
        for x in 1..SIDE - 1 {
            let here = heights[y][x];
            let ground = Around::of(heights, x, y);
            let water = Around::of(outflows, x, y);
            let inflow = |ground: [f32; 4], water: [f32; 4]| {
                let from = |way: usize| water[way] * weight(ground[way] - here);
                sum([from(0), from(1), from(2), from(3)])
            };
            let arrived = inflow(ground.sides, water.sides) + CORNER_WEIGHT * inflow(ground.corners, water.corners);
            areas[y][x] = larger(1.0 + arrived, MEMORY * areas[y][x]);
        }
    }
}

#[inline(always)]
fn weight(drop: f32) -> f32 {
    let drop = larger(drop, 0.0);
    drop * drop
}

/// 1 where nothing drains through a point, and 0 from `wet_area` cells on.
#[inline(always)]
pub fn dryness(area: f32, wet_area: f32) -> f32 {
    larger(1.0 - area * (1.0 / wet_area), 0.0)
}
