//! The steepest way down from each point.

use super::padded::PaddedGrid;
use crate::{simd::vectorised, terrain::offsets::Offsets};

/// Gives each point its steepest neighbour as a receiver. One that has no lower neighbour, or is not
/// above `base_level`, or is a ghost, gets itself.
pub fn find_receivers(grid: PaddedGrid, heights: &[f32], base_level: f32, chance: Offsets, receivers: &mut [u32]) {
    vectorised!(steepest_descent(grid, heights, base_level, chance, receivers));
    for ghost in grid.ghosts() {
        receivers[ghost] = ghost as u32;
        // Water that runs to a ghost goes to the point that it copies.
        let border_point = grid.real(ghost);
        let receiver = receivers[border_point] as usize;
        if grid.is_ghost(receiver) {
            receivers[border_point] = grid.real(receiver) as u32;
        }
    }
}

/// With only eight ways to go, rivers would run straight along them. So each way is weighed by chance.
///
/// It tries one way for a whole row at a time, with no branches, so that the loops vectorise.
#[inline(always)]
fn steepest_descent(grid: PaddedGrid, heights: &[f32], base_level: f32, chance: Offsets, receivers: &mut [u32]) {
    let count = grid.real_columns();
    let neighbours = grid.neighbours();
    let words: Vec<_> = (0..count as i64).map(|x| chance.column(grid.map.x + x)).collect();
    let mut steepest = vec![0.0; count];
    for y in 1..grid.rows - 1 {
        let first = y * grid.columns + 1;
        // Slices of one known length need no bounds checks.
        let here = &heights[first..][..count];
        let receivers = &mut receivers[first..][..count];
        let words = &words[..count];
        let steepest = &mut steepest[..count];
        for i in 0..count {
            receivers[i] = (first + i) as u32;
            // No slope is steep enough to move water on from the sea.
            steepest[i] = if here[i] > base_level { 0.0 } else { f32::INFINITY };
        }
        for (way, neighbour) in neighbours.into_iter().enumerate() {
            let start = first.wrapping_add_signed(neighbour.step);
            let luck = chance.row((neighbours.len() * y + way) as i64 + neighbours.len() as i64 * grid.map.y);
            let per_cell = 1.0 / neighbour.distance;
            let there = &heights[start..][..count];
            for i in 0..count {
                let slope = (here[i] - there[i]) * (per_cell + luck.at(words[i]));
                let is_steeper = slope > steepest[i];
                receivers[i] = if is_steeper { (start + i) as u32 } else { receivers[i] };
                steepest[i] = if is_steeper { slope } else { steepest[i] };
            }
        }
    }
}
