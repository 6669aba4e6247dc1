//! The engine that every subdivision method shares: start from a root lattice, and iterate.

use super::{
    Heightmap, Region, diamond_square,
    lewis::{self, Lewis},
    midpoint,
    offsets::Offsets,
    refine::{Refinement, Workspace, parent_region},
    root::Root,
    rule::{Rule, Way},
};
use std::cell::RefCell;

/// Which parents a new point has, and how they are weighted.
#[derive(Clone, Copy, Debug)]
pub enum Stencil {
    /// `border` is the last column and row of a bounded map.
    DiamondSquare {
        border: Option<[i64; 2]>,
    },
    Midpoint,
    Lewis(Lewis),
}

impl Stencil {
    /// How many cells away a parent can be.
    fn reach(&self) -> i64 {
        match self {
            Self::DiamondSquare { .. } | Self::Midpoint => 1,
            Self::Lewis(weights) => weights.diamond.reach(),
        }
    }

    /// The parents of the new point (x, y) with their weights, and what they suggest for it.
    pub fn explain(&self, x: i64, y: i64, height: impl Fn(Way) -> f32) -> (Vec<(Way, f32)>, f32) {
        match *self {
            Self::Lewis(weights) if x & y & 1 == 1 => weights.diamond.explain(height),
            Self::Lewis(weights) => weights.square.explain(height),
            _ if x & y & 1 == 1 => diamond_square::DIAMOND.explain(height),
            Self::DiamondSquare { border } if let Some(rule) = diamond_square::border_rule(x, y, border) => {
                rule.explain(height)
            }
            Self::DiamondSquare { .. } => diamond_square::SQUARE.explain(height),
            Self::Midpoint => midpoint::SIDES[(y & 1) as usize].explain(height),
        }
    }
}

/// Everything that turns one level into the next.
#[derive(Clone, Copy, Debug)]
pub struct Iteration {
    pub stencil: Stencil,
    pub diamond_offsets: Offsets,
    pub square_offsets: Offsets,
}

impl Iteration {
    /// The offsets of the step that makes (x, y).
    pub fn offsets_of(&self, x: i64, y: i64) -> Offsets {
        if x & y & 1 == 1 { self.diamond_offsets } else { self.square_offsets }
    }

    fn run(&self, coarse: &Heightmap, space: &mut Workspace, region: Region, heights: &mut [f32]) {
        let Self { diamond_offsets, square_offsets, .. } = *self;
        let grid = Refinement { coarse, diamond_offsets, square_offsets, region, heights, space };
        match &self.stencil {
            Stencil::DiamondSquare { border } => diamond_square::iterate(grid, *border),
            Stencil::Midpoint => midpoint::iterate(grid),
            Stencil::Lewis(weights) => lewis::iterate(grid, weights),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Subdivision {
    pub root: Root,
    /// From the level below the root's down to the deepest.
    pub iterations: Vec<Iteration>,
}

/// Each thread keeps its working grids from call to call.
#[derive(Default)]
struct Scratch {
    coarse: Heightmap,
    fine: Heightmap,
    space: Workspace,
}

thread_local!(static SCRATCH: RefCell<Scratch> = RefCell::default());

impl Subdivision {
    /// The iteration that makes `level`, unless the root already has it.
    pub fn iteration(&self, level: u8) -> Option<&Iteration> {
        self.iterations.get(usize::from(level.checked_sub(self.root.level() + 1)?))
    }

    /// Writes the heights of `region`, on this thread.
    pub fn fill(&self, region: Region, heights: &mut [f32]) {
        let Some(iteration) = self.iteration(region.level) else {
            return self.root.fill(region, heights);
        };
        SCRATCH.with_borrow_mut(|scratch| {
            self.descend(parent_region(region, iteration.stencil.reach()), scratch);
            iteration.run(&scratch.coarse, &mut scratch.space, region, heights);
        });
    }

    /// Leaves the heights of `region` in `scratch.coarse`.
    fn descend(&self, region: Region, scratch: &mut Scratch) {
        let Some(iteration) = self.iteration(region.level) else {
            return self.root.fill(region, scratch.coarse.reuse_for(region));
        };
        self.descend(parent_region(region, iteration.stencil.reach()), scratch);
        iteration.run(&scratch.coarse, &mut scratch.space, region, scratch.fine.reuse_for(region));
        std::mem::swap(&mut scratch.coarse, &mut scratch.fine);
    }
}
