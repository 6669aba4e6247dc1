//! All the iterations at work together, a few rows at a time.
//!
//! Each level asks the one above for just the rows that it needs next. So only a few rows of each
//! exist at once, and they stay in the processor's cache however large the region is.

use super::{Iteration, Root};
use crate::{
    grid::{Heightmap, Region},
    terrain::engine::{Column, Drain, Refinement, Ring, Target},
};
use std::cell::RefCell;

/// One iteration's progress, and its memory.
#[derive(Default)]
struct Stage {
    /// The cells to divide, each named by its north-west corner in the level above.
    cells: Region,
    /// The first row of them that is still whole.
    next_cells: i64,
    corners: Ring,
    /// The first row that has not been asked of the level above.
    next_corners: i64,
    columns: Vec<Column>,
}

// Each thread keeps its memory from call to call.
thread_local! {
    static STAGES: RefCell<Vec<Stage>> = RefCell::default();
    static BATCHES: RefCell<[Heightmap; 2]> = RefCell::default();
}

pub fn fill(root: &Root, iterations: &[Iteration], region: Region, heights: &mut [f32]) {
    STAGES.with_borrow_mut(|stages| {
        let (rows, mut idle) = (batch_rows(region, 1 << 17), Drain::default());
        let mut pipeline = Pipeline::new(root, iterations, region, rows, stages);
        for batch in batches(region, rows) {
            let heights = &mut heights[(batch.y - region.y) as usize * region.columns..][..batch.points()];
            pipeline.pull(batch, Target::new(batch, heights), &mut idle);
        }
    });
}

/// Each batch is computed in the cache, while the one before it drains to `heights`.
pub fn fill_past_cache(root: &Root, iterations: &[Iteration], region: Region, heights: &mut [f32]) {
    // Smaller batches, since two of them must fit in the cache.
    let ([mut finished, mut next], rows) = (BATCHES.take(), batch_rows(region, 1 << 16));
    finished.reuse_for(Region::default());
    STAGES.with_borrow_mut(|stages| {
        let (mut pipeline, mut written) = (Pipeline::new(root, iterations, region, rows, stages), 0);
        for batch in batches(region, rows) {
            let count = finished.heights().len();
            let mut drain = Drain::new(finished.heights(), &mut heights[written..][..count]);
            pipeline.pull(batch, Target::new(batch, next.reuse_for(batch)), &mut drain);
            drop(drain);
            written += count;
            std::mem::swap(&mut finished, &mut next);
        }
        heights[written..].copy_from_slice(finished.heights());
    });
    BATCHES.set([finished, next]);
}

/// An even number of rows, with about so many `points`: enough to repay setting a batch up.
fn batch_rows(region: Region, points: usize) -> usize {
    2 * (points / 2).div_ceil(region.columns)
}

/// Bands of `region` that split no row of cells.
fn batches(region: Region, rows: usize) -> impl Iterator<Item = Region> {
    (region.y & !1..region.ys().end).step_by(rows).map(move |y| Region { y, rows, ..region }.within(region))
}

struct Pipeline<'a> {
    root: &'a Root,
    iterations: &'a [Iteration],
    /// One for each iteration.
    stages: &'a mut [Stage],
}

impl<'a> Pipeline<'a> {
    fn new(
        root: &'a Root,
        iterations: &'a [Iteration],
        region: Region,
        batch_rows: usize,
        stages: &'a mut Vec<Stage>,
    ) -> Self {
        let count = usize::from(region.level.saturating_sub(root.level()));
        // The last stage always serves the last level, which is the widest, so no other grows as large.
        while stages.len() < count {
            stages.insert(0, Stage::default());
        }
        let idle = stages.len() - count;
        let (iterations, stages) = (&iterations[..count], &mut stages[idle..]);
        let (mut wanted, mut rows_at_once) = (region, batch_rows.min(region.rows));
        for (stage, iteration) in stages.iter_mut().zip(iterations).rev() {
            let reach = iteration.stencil.reach();
            stage.cells =
                Region::spanning(wanted.level - 1, wanted.first().map(|v| v >> 1), wanted.last().map(|v| v >> 1));
            wanted = stage.cells.grown(reach);
            (stage.next_cells, stage.next_corners) = (stage.cells.y, wanted.y);
            rows_at_once = rows_at_once / 2 + 1 + 2 * reach as usize;
            // Rows come in pairs, so there may be one more than was asked for.
            stage.corners.reuse_for(stage.cells, rows_at_once + 1);
        }
        Self { root, iterations, stages }
    }

    /// Writes `batch`, the next rows of the last level.
    fn pull(&mut self, batch: Region, target: Target, drain: &mut Drain) {
        let ([above @ .., stage], [earlier @ .., iteration]) = (&mut *self.stages, self.iterations) else {
            return self.root.fill(batch, target);
        };
        let rows = stage.next_cells..(batch.last()[1] >> 1) + 1;
        if rows.is_empty() {
            return;
        }
        let reach = iteration.stencil.reach();
        let corners = Region {
            y: stage.next_corners,
            rows: (rows.end + reach - stage.next_corners) as usize,
            ..stage.cells.grown(reach)
        };
        Pipeline { root: self.root, iterations: earlier, stages: above }.pull(corners, stage.corners.target(), drain);
        (stage.next_cells, stage.next_corners) = (rows.end, corners.ys().end);
        let Iteration { diamond_offsets, square_offsets, .. } = *iteration;
        let Stage { cells, ref corners, ref mut columns, .. } = *stage;
        iteration.run(Refinement { cells, rows, corners, diamond_offsets, square_offsets, columns, target, drain });
    }
}
