//! Which tiles a region needs, and which of the level above each of those does.

use super::{
    canvas::{self, CELLS},
    cut::{Cutting, Parents},
    tile::Tile,
};
use crate::{
    grid::{Heightmap, Region},
    terrain::{memo::Memo, stack::Stack},
};
use std::sync::Arc;

/// About 140 MB. It holds all of a map of 4097 points a side, or a row of tiles of the largest one and their parents.
const KEPT_TILES: usize = 1400;

/// A tile is made from its own place alone, so a point has one height whatever region it is asked for in.
#[derive(Debug)]
pub struct Gullies {
    /// The land down to `root_level`, which stays as it is.
    root: Stack,
    root_level: u8,
    cutting: Cutting,
    tiles: Memo<Region, Tile>,
}

/// A tile, and the part of a region that it gives.
struct Piece {
    tile: Arc<Tile>,
    part: Region,
    /// From a point of the part to the same one of the tile, which on a wrapped map may be a copy.
    shift: [i64; 2],
}

impl Gullies {
    pub fn new(root: Stack, root_level: u8, cutting: Cutting) -> Self {
        Self { root, root_level, cutting, tiles: Memo::new(KEPT_TILES) }
    }

    pub fn root_level(&self) -> u8 {
        self.root_level
    }

    pub fn fill(&self, region: Region, heights: &mut [f32]) {
        if region.level <= self.root_level {
            return self.root.fill(region, heights);
        }
        if self.on_land(region) != region {
            heights.fill(0.0);
        }
        gather(&self.pieces(region), region, heights, Tile::copy_heights);
    }

    /// The part of `region` that has any meaning.
    fn on_land(&self, region: Region) -> Region {
        let lattice = &self.root.lattice;
        if lattice.bounded { region.within(lattice.map(region.level)) } else { region }
    }

    fn pieces(&self, region: Region) -> Vec<Piece> {
        let region = self.on_land(region);
        if region.points() == 0 {
            return Vec::new();
        }
        let lattice = &self.root.lattice;
        let last = lattice.last(region.level);
        let parts: Vec<_> = region.squares(CELLS).places().map(|square| square.map(|count| count * CELLS)).collect();
        let tile_for = |first: &[i64; 2]| {
            let first = [0, 1].map(|axis| match first[axis] {
                first if self.cutting.plan.wraps => first.rem_euclid(last[axis]),
                // A tile has its neighbour's first point too, so the map's last needs no tile of its own.
                first if lattice.bounded && first == last[axis] => first - CELLS,
                first => first,
            });
            Region::spanning(region.level, first, first.map(|v| v + CELLS))
        };
        let keys: Vec<_> = parts.iter().map(tile_for).collect();
        let tiles = self.tiles.get(&keys, |key| self.cutting.tile(key, &self.parents(key)));
        let piece = |(first, tile): ([i64; 2], Arc<Tile>)| {
            let own = tile.heights.region().first();
            let shift = if self.cutting.plan.wraps { [own[0] - first[0], own[1] - first[1]] } else { [0, 0] };
            Piece {
                tile,
                part: Region::spanning(region.level, first, first.map(|v| v + CELLS - 1)).within(region),
                shift,
            }
        };
        parts.into_iter().zip(tiles).map(piece).collect()
    }

    fn parents(&self, tile: Region) -> Parents {
        let region = canvas::parents_of(canvas::region_for(tile));
        let mut heights = Heightmap::flat(region, 0.0);
        let mut areas = None;
        if region.level == self.root_level {
            self.root.fill(region, heights.heights_mut());
        } else {
            let pieces = self.pieces(region);
            gather(&pieces, region, heights.heights_mut(), Tile::copy_heights);
            let areas = areas.insert(Heightmap::flat(region, 1.0));
            gather(&pieces, region, areas.heights_mut(), Tile::copy_areas);
        }
        // So that water runs off the map, and is not dammed at its border.
        heights.extend_slopes_beyond(self.on_land(region));
        Parents { heights, areas }
    }
}

/// Has `copy` write each run of `region`'s values from the tile that holds it.
fn gather(pieces: &[Piece], region: Region, values: &mut [f32], copy: impl Fn(&Tile, i64, i64, &mut [f32])) {
    for Piece { tile, part, shift: [east, south] } in pieces {
        for y in part.ys() {
            let start = (y - region.y) as usize * region.columns + (part.x - region.x) as usize;
            copy(tile, part.x + east, y + south, &mut values[start..][..part.columns]);
        }
    }
}
