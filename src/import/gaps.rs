//! Filling the points that a heightmap has no data for.

use super::meaning::BLOCK;
use crate::{Progress, Result, value::Limits};
use rayon::prelude::*;

/// Smoothing stops after this many passes, or after this many points in all.
const MOST_PASSES: usize = 60;
const MOST_SMOOTHINGS: usize = 20_000_000;

/// Gives each missing point the mean of its known neighbours, working inward from the gap's edge.
/// Returns how many there were. If no point is known, none is filled.
pub fn fill(heights: &mut [f32], columns: usize, progress: &Progress) -> Result<usize> {
    // GIS tools also mark a gap with a huge number, and do not always declare it.
    let is_gap = |height: f32| !(Limits::HEIGHT.0 as f32..=Limits::HEIGHT.1 as f32).contains(&height);
    let count = heights.par_chunks(BLOCK).map(|block| block.iter().filter(|&&height| is_gap(height)).count()).sum();
    if count == 0 || count == heights.len() {
        return Ok(count);
    }
    progress.begin(count);
    let mut is_waiting: Vec<bool> = heights.iter().copied().map(is_gap).collect();
    for height in heights.iter_mut().filter(|height| is_gap(**height)) {
        *height = f32::NAN;
    }
    let shape = Shape { columns, rows: heights.len() / columns };

    let is_on_edge = |&point: &usize| is_waiting[point] && shape.around(point).any(|other| !is_waiting[other]);
    let mut edge: Vec<_> = (0..heights.len()).filter(is_on_edge).collect();
    for &point in &edge {
        is_waiting[point] = false;
    }
    let mut filled = Vec::new();
    while !edge.is_empty() {
        progress.advance(edge.len())?;
        let means: Vec<_> =
            edge.par_iter().with_min_len(1024).map(|&point| shape.mean_around(heights, point)).collect();
        for (&point, mean) in edge.iter().zip(means) {
            heights[point] = mean;
            filled.push(point as u32);
        }
        let neighbours = edge.into_iter().flat_map(|point| shape.around(point));
        edge = neighbours.filter(|&point| std::mem::take(&mut is_waiting[point])).collect();
    }
    // That leaves streaks, and ridges where two fronts meet.
    for _ in 0..(MOST_SMOOTHINGS / count).min(MOST_PASSES) {
        for &point in &filled {
            heights[point as usize] = shape.mean_around(heights, point as usize);
        }
    }
    Ok(count)
}

#[derive(Clone, Copy)]
struct Shape {
    columns: usize,
    rows: usize,
}

impl Shape {
    /// A point and its eight neighbours, or fewer on the border.
    fn around(self, point: usize) -> impl Iterator<Item = usize> {
        let Self { columns, rows } = self;
        let near = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
        near(point / columns, rows).flat_map(move |y| near(point % columns, columns).map(move |x| y * columns + x))
    }

    fn mean_around(self, heights: &[f32], point: usize) -> f32 {
        let mut sum = 0.0;
        let mut count = 0.0;
        for height in self.around(point).map(|other| heights[other]).filter(|height| !height.is_nan()) {
            sum += f64::from(height);
            count += 1.0;
        }
        (sum / count) as f32
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_gap_takes_the_slope_around_it() {
        let mut heights = [0.0, 1.0, 2.0, 0.0, f32::MIN, 2.0, 0.0, 1.0, 2.0];
        assert_eq!(super::fill(&mut heights, 3, &Default::default()).unwrap(), 1);
        assert_eq!(heights[4], 1.0);
    }
}
