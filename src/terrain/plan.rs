//! What each method hands to the subdivision engine: a root, and an iteration for every level.

use super::{
    methods::{diamond_square, lewis::Lewis},
    offsets::Keys,
    subdivision::{Iteration, Root, Stencil, Subdivision},
};
use crate::{
    grid::{Heightmap, Layout, MAX_LEVEL, Rescale},
    recipe::{Method, Resolved},
};
use glam::DVec2;
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Builds subdivisions. It knows nothing of the map's size or extent, so neither can change a height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    /// The map's points, on ground that runs from −1 to 1.
    pub lattice: Layout,
    pub wraps: bool,
    pub seed: u64,
    pub method: Method,
    pub h: f64,
}

/// One level's rule.
pub struct Step {
    pub stencil: Stencil,
    /// The largest offsets of the diamond and the square step, in metres.
    pub ranges: [f64; 2],
}

impl Step {
    pub fn without_offsets(stencil: Stencil) -> Self {
        Self { stencil, ranges: [0.0; 2] }
    }
}

impl Plan {
    pub fn of(recipe: &Resolved) -> Self {
        let lattice = Layout { metres: DVec2::splat(2.0), ..recipe.layout() };
        Self { lattice, wraps: recipe.wraps(), seed: recipe.seed, method: recipe.method, h: recipe.h() }
    }

    /// Corners that come from the seed, within ± `amplitude`.
    pub fn seeded(&self, amplitude: f64) -> Root {
        Root::Seeded { level: 0, offsets: Keys::new(self.seed).offsets(0, amplitude, self.wraps) }
    }

    /// Random numbers that have nothing to do with the land's own, or with those for another `purpose`.
    pub fn keys_for(&self, purpose: &str) -> Keys {
        Keys::new(xxh3_64_with_seed(purpose.as_bytes(), self.seed))
    }

    /// A smooth, random field of about ± 1, whose swells are as wide as the cells of `level`.
    pub fn noise(&self, purpose: &str, level: u8) -> Subdivision {
        self.smooth(Root::Seeded { level, offsets: self.keys_for(purpose).offsets(level, 1.0, self.wraps) })
    }

    /// A whole map's heights, in metres.
    pub fn grid(&self, heights: impl Into<Arc<Heightmap>>) -> Root {
        Root::Grid { samples: heights.into(), rescale: Rescale::NONE, wraps: self.wraps }
    }

    /// Goes on from `root`, by the rule that `step` gives for each level.
    pub fn subdivide(&self, root: Root, step: impl Fn(u8) -> Step) -> Subdivision {
        let keys = Keys::new(self.seed);
        let iteration = |level| {
            let Step { stencil, ranges } = step(level);
            let [diamond_offsets, square_offsets] = ranges.map(|range| keys.offsets(level, range, self.wraps));
            Iteration { stencil, diamond_offsets, square_offsets }
        };
        Subdivision { iterations: (root.level() + 1..=MAX_LEVEL).map(iteration).collect(), root }
    }

    /// Adds detail to `root` by the plan's method, with offsets that start within ± `amplitude`.
    pub fn fractal(&self, root: Root, amplitude: f64) -> Subdivision {
        let root_level = root.level();
        let lewis = matches!(self.method, Method::Lewis | Method::Fourier).then(|| Lewis::fractal(self.h));
        self.subdivide(root, |level| {
            let range = diamond_square::offset_range(amplitude, self.h, level - root_level);
            if let Some((weights, square_share)) = lewis {
                return Step { stencil: Stencil::Lewis(weights), ranges: [range, range * square_share] };
            }
            let border = self.lattice.bounded.then(|| self.lattice.last(level));
            let stencil =
                if self.method == Method::Midpoint { Stencil::Midpoint } else { Stencil::DiamondSquare { border } };
            Step { stencil, ranges: [range; 2] }
        })
    }

    /// Fills in between the points of `root`, and adds no detail.
    pub fn smooth(&self, root: Root) -> Subdivision {
        self.subdivide(root, |_| Step::without_offsets(Stencil::Cubic))
    }

    /// Like [`smooth`](Self::smooth), but never overshoots.
    pub fn bilinear(&self, root: Root) -> Subdivision {
        self.subdivide(root, |_| Step::without_offsets(Stencil::Midpoint))
    }
}
