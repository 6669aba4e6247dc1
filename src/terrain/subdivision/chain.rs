//! A root lattice and all of its iterations.

use super::{Iteration, Root, pipeline};
use crate::grid::{Heightmap, Region};

/// All that is needed to compute any region of any level. It holds no heights but its root's.
#[derive(Clone, Debug)]
pub struct Subdivision {
    /// The heights that the first iteration starts from.
    pub root: Root,
    /// From the level below the root's down to the deepest.
    pub iterations: Vec<Iteration>,
}

impl Subdivision {
    /// The iteration that makes `level`, unless the root already has it.
    pub fn iteration(&self, level: u8) -> Option<&Iteration> {
        let index = level.checked_sub(self.root.level() + 1)?;
        self.iterations.get(usize::from(index))
    }

    /// Writes the heights of `region`, on this thread.
    pub fn fill(&self, region: Region, heights: &mut [f32]) {
        pipeline::fill(&self.root, &self.iterations, region, heights);
    }

    /// The heights of `region`, made on this thread.
    pub fn heights(&self, region: Region) -> Heightmap {
        let mut heights = Heightmap::default();
        self.fill(region, heights.reuse_for(region));
        heights
    }

    /// Like [`fill`](Self::fill), and faster for heights that would not stay in the cache anyway.
    pub fn fill_past_cache(&self, region: Region, heights: &mut [f32]) {
        pipeline::fill_past_cache(&self.root, &self.iterations, region, heights);
    }
}
