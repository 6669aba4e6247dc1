//! What each method hands to the subdivision engine: a root, and an iteration for every level.

use super::{
    Layout, diamond_square,
    offsets::Keys,
    root::Root,
    subdivision::{Iteration, Stencil, Subdivision},
};
use crate::recipe::{Edges, MAX_LEVEL, Method, Recipe};

pub fn subdivision(recipe: &Recipe, layout: &Layout) -> Subdivision {
    let keys = Keys::new(recipe.seed);
    let wraps = recipe.edges == Edges::Wrap;
    let root = match recipe.corners_in_effect() {
        Some(corners) => Root::Corners(corners.0.map(|metres| metres as f32)),
        None => Root::Seeded(keys.offsets(0, recipe.amplitude, wraps)),
    };
    let iteration = |level| {
        let range = diamond_square::offset_range(recipe.amplitude, recipe.h(), level);
        let offsets = keys.offsets(level, range, wraps);
        let stencil = match recipe.method {
            Method::DiamondSquare => Stencil::DiamondSquare { border: layout.bounded.then(|| layout.last(level)) },
            Method::Midpoint => Stencil::Midpoint,
        };
        Iteration { stencil, diamond_offsets: offsets, square_offsets: offsets }
    };
    Subdivision { root, iterations: (1..=MAX_LEVEL).map(iteration).collect() }
}
