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

/// The points in a batch: enough to repay setting it up, and few enough to stay in the cache.
const BATCH_POINTS: usize = 1 << 17;

/// One iteration's progress, and its memory.
#[derive(Default)]
struct IterationState {
    /// The cells to divide, each named by its north-west corner in the level above.
    cells: Region,
    /// The first row of them that is still whole.
    next_cells: i64,
    corners: Ring,
    /// The first row that has not been asked of the level above.
    next_corners: i64,
    columns: Vec<Column>,
}

// Each thread keeps its memory from call to call. A call takes it away, since a root may run a pipeline of its own.
thread_local! {
    static STATES: RefCell<Vec<IterationState>> = RefCell::default();
    static BATCHES: RefCell<[Heightmap; 2]> = RefCell::default();
}

fn with_states(work: impl FnOnce(&mut Vec<IterationState>)) {
    let mut states = STATES.take();
    work(&mut states);
    STATES.set(states);
}

/// Writes the heights of `region` straight into `heights`, a batch of rows at a time.
pub fn fill(root: &Root, iterations: &[Iteration], region: Region, heights: &mut [f32]) {
    let rows = batch_rows(region, BATCH_POINTS);
    with_states(|states| {
        let mut pipeline = Pipeline::new(root, iterations, region, rows, states);
        let mut nothing_to_drain = Drain::default();
        for batch in batches(region, rows) {
            let start = (batch.y - region.y) as usize * region.columns;
            let target = Target::new(batch, &mut heights[start..][..batch.points()]);
            pipeline.pull(batch, target, &mut nothing_to_drain);
        }
    });
}

/// Each batch is computed in the cache, while the one before it drains to `heights`.
pub fn fill_past_cache(root: &Root, iterations: &[Iteration], region: Region, heights: &mut [f32]) {
    // Two batches must fit in the cache.
    let rows = batch_rows(region, BATCH_POINTS / 2);
    let [mut finished, mut next] = BATCHES.take();
    finished.reuse_for(Region::default());
    with_states(|states| {
        let mut pipeline = Pipeline::new(root, iterations, region, rows, states);
        let mut written = 0;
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

/// An even number of rows, with about so many `points`.
fn batch_rows(region: Region, points: usize) -> usize {
    2 * (points / 2).div_ceil(region.columns)
}

/// Bands of `region` that split no row of cells.
fn batches(region: Region, rows: usize) -> impl Iterator<Item = Region> {
    let even_start = region.y & !1;
    let first_rows = (even_start..region.ys().end).step_by(rows);
    first_rows.map(move |y| Region { y, rows, ..region }.within(region))
}

/// The cells of the level above that the points of `region` belong to.
fn cells_holding(region: Region) -> Region {
    let first = region.first().map(|v| v >> 1);
    let last = region.last().map(|v| v >> 1);
    Region::spanning(region.level - 1, first, last)
}

/// A root, and the iterations from it down to one level.
struct Pipeline<'a> {
    root: &'a Root,
    iterations: &'a [Iteration],
    /// One for each iteration.
    states: &'a mut [IterationState],
}

impl<'a> Pipeline<'a> {
    fn new(
        root: &'a Root,
        iterations: &'a [Iteration],
        region: Region,
        batch_rows: usize,
        states: &'a mut Vec<IterationState>,
    ) -> Self {
        let count = usize::from(region.level.saturating_sub(root.level()));
        let iterations = &iterations[..count];
        // The last state always serves the last level, which is the widest, so no other grows as large.
        while states.len() < count {
            states.insert(0, IterationState::default());
        }
        let idle = states.len() - count;
        let states = &mut states[idle..];

        // From the last level upward, work out what each needs of the one above.
        let mut wanted = region;
        let mut rows_at_once = batch_rows.min(region.rows);
        for (state, iteration) in states.iter_mut().zip(iterations).rev() {
            let reach = iteration.stencil.reach();
            state.cells = cells_holding(wanted);
            wanted = state.cells.grown(reach);
            state.next_cells = state.cells.y;
            state.next_corners = wanted.y;
            rows_at_once = rows_at_once / 2 + 1 + 2 * reach as usize;
            // Rows come in pairs, so there may be one more than was asked for.
            state.corners.reuse_for(state.cells, rows_at_once + 1);
        }
        Self { root, iterations, states }
    }

    /// Writes `batch`, the next rows of the last level.
    fn pull(&mut self, batch: Region, target: Target, drain: &mut Drain) {
        let Some((iteration, earlier_iterations)) = self.iterations.split_last() else {
            return self.root.fill(batch, target);
        };
        let (state, earlier_states) = self.states.split_last_mut().expect("each iteration has a state");
        let rows = state.next_cells..cells_holding(batch).ys().end;
        if rows.is_empty() {
            return;
        }

        // First the corners that those rows of cells still lack.
        let reach = iteration.stencil.reach();
        let corners = Region {
            y: state.next_corners,
            rows: (rows.end + reach - state.next_corners) as usize,
            ..state.cells.grown(reach)
        };
        let mut above = Pipeline { root: self.root, iterations: earlier_iterations, states: earlier_states };
        above.pull(corners, state.corners.target(), drain);
        state.next_corners = corners.ys().end;

        state.next_cells = rows.end;
        iteration.run(Refinement {
            cells: state.cells,
            rows,
            corners: &state.corners,
            diamond_offsets: iteration.diamond_offsets,
            square_offsets: iteration.square_offsets,
            columns: &mut state.columns,
            target,
            drain,
        });
    }
}
