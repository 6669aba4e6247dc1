//! A small tiling texture that stands in for detail finer than the triangles. It is a terrain too.

use orogen::{
    grid::Region,
    recipe::{Edges, Method, Recipe},
    terrain::Terrain,
};

const LEVEL: u8 = 8;
pub const SIDE: usize = 1 << LEVEL;

/// The slope eastward and southward, and the height over that of the ground around. 128 is 0.
pub fn texels() -> Vec<[u8; 4]> {
    let recipe =
        Recipe { method: Method::Lewis, edges: Edges::Wrap, roughness: 0.2, amplitude: 2600.0, ..Recipe::default() };
    let tile = Region { columns: SIDE, rows: SIDE, ..Region::map(LEVEL) };
    let heights = Terrain::new(&recipe).expect("the recipe is valid").heights(tile.grown(5));
    let texel = |[x, y]: [i64; 2]| {
        let rise = |east, south| heights.at(x + east, y + south) - heights.at(x, y);
        let bulge = -(rise(5, 0) + rise(-5, 0) + rise(0, 5) + rise(0, -5)) / 9.0;
        [(rise(1, 0) - rise(-1, 0)) / 2.0, (rise(0, 1) - rise(0, -1)) / 2.0, bulge, 0.0]
            .map(|value| (128.0 + value) as u8)
    };
    tile.places().map(texel).collect()
}
