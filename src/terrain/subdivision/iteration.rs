//! Everything that turns one level into the next.

use crate::simd::vectorised;
use crate::terrain::{
    engine::Refinement,
    methods::{
        diamond_square,
        lewis::{self, Cubic, Lewis},
        midpoint,
    },
    offsets::Offsets,
    rule::{Explanation, Rule, Way},
};

/// Which parents a new point has, and how they are weighted.
#[derive(Clone, Copy, Debug)]
pub enum Stencil {
    /// The mean of four parents, or of three on a border.
    DiamondSquare {
        /// The last column and row of a bounded map.
        border: Option<[i64; 2]>,
    },
    /// The mean of four corners for a centre, and of its two ends for a side.
    Midpoint,
    /// Sixteen parents, weighted to suit a covariance.
    Lewis(Lewis),
    /// The same sixteen, weighted to interpolate. It adds no offsets.
    Cubic,
}

impl Stencil {
    /// How many cells away a parent can be.
    pub fn reach(&self) -> i64 {
        match self {
            Self::DiamondSquare { .. } | Self::Midpoint => diamond_square::Diamond::REACH,
            Self::Lewis(_) | Self::Cubic => lewis::Weights::<false>::REACH,
        }
    }

    /// The parents of the new point (x, y) with their weights, and what they suggest for it.
    pub fn explain(&self, x: i64, y: i64, height: impl Fn(Way) -> f32) -> Explanation {
        match *self {
            Self::Lewis(weights) if is_centre(x, y) => weights.diamond.explain(height),
            Self::Lewis(weights) => weights.square.explain(height),
            Self::Cubic if is_centre(x, y) => Cubic::<false>.explain(height),
            Self::Cubic => Cubic::<true>.explain(height),
            _ if is_centre(x, y) => diamond_square::Diamond.explain(height),
            Self::DiamondSquare { border } => diamond_square::explain_side(x, y, border, height),
            Self::Midpoint if y & 1 == 0 => midpoint::Across.explain(height),
            Self::Midpoint => midpoint::Down.explain(height),
        }
    }
}

/// Everything that turns one level into the next.
#[derive(Clone, Copy, Debug)]
pub struct Iteration {
    /// What the parents suggest for each new point.
    pub stencil: Stencil,
    /// Added to the centres.
    pub diamond_offsets: Offsets,
    /// Added to the sides. They must differ from `diamond_offsets` in nothing but their range.
    pub square_offsets: Offsets,
}

impl Iteration {
    /// The offsets of the step that makes (x, y).
    pub fn offsets_of(&self, x: i64, y: i64) -> Offsets {
        if is_centre(x, y) { self.diamond_offsets } else { self.square_offsets }
    }

    /// Divides the rows of `grid`, with the processor's widest vector instructions.
    pub fn run(&self, grid: Refinement) {
        match self.stencil {
            Stencil::DiamondSquare { border } => vectorised!(simd => diamond_square::iterate(simd, grid, border)),
            Stencil::Midpoint => vectorised!(simd => midpoint::iterate(simd, grid)),
            Stencil::Lewis(Lewis { diamond, square }) => {
                vectorised!(simd => lewis::iterate(simd, grid, diamond, square))
            }
            Stencil::Cubic => vectorised!(simd => lewis::iterate(simd, grid, Cubic::<false>, Cubic::<true>)),
        }
    }
}

/// Whether the diamond step makes (x, y): both of its coordinates are odd.
fn is_centre(x: i64, y: i64) -> bool {
    x & y & 1 == 1
}
