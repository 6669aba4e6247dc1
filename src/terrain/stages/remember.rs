//! Keeping the heights of a finished land while a stroke is drawn over it, so that each move costs only that stroke.

use crate::{
    Progress, Result,
    grid::{Heightmap, Region},
    terrain::{
        memo::Memo,
        stack::{Layer, Stack},
        stage::Stage,
    },
};
use std::sync::Arc;

/// The points along a square's side.
const SIDE: i64 = 64;
/// About 30 MB.
const KEPT_SQUARES: usize = 2000;

#[derive(Debug, PartialEq)]
pub struct Remember;

impl Stage for Remember {
    fn build(&self, below: &Stack, _: &Progress) -> Result<Arc<dyn Layer>> {
        Ok(Arc::new(Remembered { land: below.clone(), squares: Memo::new(KEPT_SQUARES) }))
    }
}

#[derive(Debug)]
struct Remembered {
    land: Stack,
    squares: Memo<Region, Heightmap>,
}

impl Layer for Remembered {
    fn apply(&self, region: Region, heights: &mut [f32]) {
        // On a coarser level, a square would span several maps, which an endless world would then have to erode.
        if 1 << region.level < SIDE {
            return self.land.fill(region, heights);
        }
        let square = |count: [i64; 2]| {
            let first = count.map(|count| count * SIDE);
            Region::spanning(region.level, first, first.map(|v| v + SIDE - 1))
        };
        let keys: Vec<_> = region.squares(SIDE).places().map(square).collect();
        let mut whole = Heightmap::flat(region, 0.0);
        for square in self.squares.get(&keys, |square| self.land.heights(square)) {
            whole.copy_from(&square, square.region().within(region));
        }
        heights.copy_from_slice(whole.heights());
    }

    fn covers(&self) -> bool {
        true
    }
}
