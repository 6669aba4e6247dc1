//! A small tiling texture that stands in for detail finer than the triangles. It is a terrain too.

use orogen::{
    grid::{Heightmap, Region},
    recipe::{Edges, Method, Recipe},
    terrain::Terrain,
};

const LEVEL: u8 = 8;
pub const SIDE: usize = 1 << LEVEL;
/// A point's bulge is measured against the ground this many cells away.
const BULGE_REACH: i64 = 5;
/// Brings the sum of four rises within what a byte holds.
const BULGE_DIVISOR: f32 = 9.0;
/// The byte that stands for 0.
const ZERO: f32 = 128.0;

/// The slope eastward and southward, and the height over that of the ground around.
pub fn texels() -> Vec<[u8; 4]> {
    let recipe =
        Recipe { method: Method::Lewis, edges: Edges::Wrap, roughness: 0.2, amplitude: 2600.0, ..Recipe::default() };
    let tile = Region { columns: SIDE, rows: SIDE, ..Region::map(LEVEL) };
    let terrain = Terrain::new(&recipe).expect("the recipe is valid");
    let heights = terrain.heights(tile.grown(BULGE_REACH));
    tile.places().map(|place| texel(&heights, place)).collect()
}

fn texel(heights: &Heightmap, [x, y]: [i64; 2]) -> [u8; 4] {
    let rise = |east, south| heights.at(x + east, y + south) - heights.at(x, y);
    let eastward = (rise(1, 0) - rise(-1, 0)) / 2.0;
    let southward = (rise(0, 1) - rise(0, -1)) / 2.0;
    let around = rise(BULGE_REACH, 0) + rise(-BULGE_REACH, 0) + rise(0, BULGE_REACH) + rise(0, -BULGE_REACH);
    let bulge = -around / BULGE_DIVISOR;
    [eastward, southward, bulge, 0.0].map(|value| (ZERO + value) as u8)
}
