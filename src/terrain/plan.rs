//! What each method hands to the subdivision engine: a root, and an iteration for every level.

use super::{
    methods::{diamond_square, features::Features, filtered::Filtered, lewis::Lewis},
    offsets::Keys,
    subdivision::{Iteration, Root, Stencil, Subdivision},
};
use crate::{
    grid::{Heightmap, Layout, MAX_LEVEL, Region},
    recipe::{Edges, Method, Recipe, Surface},
};
use glam::DVec2;
use std::sync::Arc;

/// Builds subdivisions for one recipe, which holds only values that are in effect.
pub struct Plan<'a> {
    recipe: &'a Recipe,
    layout: &'a Layout,
    keys: Keys,
    wraps: bool,
}

impl<'a> Plan<'a> {
    pub fn new(recipe: &'a Recipe, layout: &'a Layout) -> Self {
        Self { recipe, layout, keys: Keys::new(recipe.seed), wraps: recipe.edges == Edges::Wrap }
    }

    /// The recipe's own land, by any method but Fourier synthesis.
    pub fn land(&self) -> Subdivision {
        let recipe = self.recipe;
        if let Some(base) = &recipe.base {
            return self.fractal(self.grid(base.heights.clone()), recipe.amplitude);
        }
        match (Features::of(recipe), recipe.corners) {
            (Some(features), _) => self.features(&features),
            (None, Some(corners)) => {
                self.fractal(Root::Corners(corners.0.map(|metres| metres as f32)), recipe.amplitude)
            }
            (None, None) => {
                self.fractal(Root::Seeded(self.keys.offsets(0, recipe.amplitude, self.wraps)), recipe.amplitude)
            }
        }
    }

    pub fn grid(&self, heights: impl Into<Arc<Heightmap>>) -> Root {
        Root::Grid { heights: heights.into(), wraps: self.wraps }
    }

    /// `rule(level)` gives the stencil, and the largest offsets of the diamond and the square step.
    fn subdivide(&self, root: Root, rule: impl Fn(u8) -> (Stencil, [f64; 2])) -> Subdivision {
        let iteration = |level| {
            let (stencil, ranges) = rule(level);
            let [diamond_offsets, square_offsets] = ranges.map(|range| self.keys.offsets(level, range, self.wraps));
            Iteration { stencil, diamond_offsets, square_offsets }
        };
        Subdivision { iterations: (root.level() + 1..=MAX_LEVEL).map(iteration).collect(), root }
    }

    /// Adds detail to `root` by the recipe's method, with offsets that start within ± `amplitude`.
    pub fn fractal(&self, root: Root, amplitude: f64) -> Subdivision {
        let (Recipe { method, .. }, h, root_level) = (self.recipe, self.recipe.h(), root.level());
        let lewis = matches!(method, Method::Lewis | Method::Fourier).then(|| Lewis::fractal(h));
        self.subdivide(root, |level| {
            let range = diamond_square::offset_range(amplitude, h, level - root_level);
            match lewis {
                Some((weights, square_share)) => (Stencil::Lewis(weights), [range, range * square_share]),
                None if *method == Method::Midpoint => (Stencil::Midpoint, [range; 2]),
                None => (
                    Stencil::DiamondSquare { border: self.layout.bounded.then(|| self.layout.last(level)) },
                    [range; 2],
                ),
            }
        })
    }

    /// Fills in between the points of `root`, and adds no detail.
    pub fn smooth(&self, root: Root) -> Subdivision {
        self.subdivide(root, |_| (Stencil::Cubic, [0.0; 2]))
    }

    /// Like [`smooth`](Self::smooth), but never overshoots.
    pub fn bilinear(&self, root: Root) -> Subdivision {
        self.subdivide(root, |_| (Stencil::Midpoint, [0.0; 2]))
    }

    /// What the recipe's fractal adds below the level of `map`, and nothing else.
    pub fn detail_below(&self, map: Region) -> Subdivision {
        let Recipe { amplitude, surface, .. } = *self.recipe;
        let range = diamond_square::offset_range(amplitude, self.recipe.h(), map.level + 1 - self.layout.level);
        self.fractal(
            self.grid(Heightmap::from_fn(map, |_, _| 0.0)),
            if surface == Surface::Fractal { range } else { 0.0 },
        )
    }

    fn features(&self, features: &Features) -> Subdivision {
        // Further down, nothing is left to add, and the systems are too near singular to solve.
        const SOLVED_LEVELS: u8 = 3;
        self.subdivide(Root::Filtered(Filtered::new(features, &self.keys, self.wraps)), |level| {
            if level > features.level + SOLVED_LEVELS {
                return (Stencil::Cubic, [0.0; 2]);
            }
            let correlation = |east, south| features.correlation(DVec2::new(east, south) / f64::from(1 << level));
            let (weights, unexplained) = Lewis::solve(correlation, false);
            // A uniform offset within ± r has the variance r² / 3.
            (Stencil::Lewis(weights), unexplained.map(|share| features.height * (3.0 * share).sqrt()))
        })
    }
}
