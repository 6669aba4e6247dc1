//! A square piece of the mesh. Each has four children at the next level.

use orogen::{
    colour::Ramp,
    mesh::{Vertex, fill_vertices, midway_ends},
    terrain::{Ground, HeightRange, Heightmap, Region},
};
use std::sync::Arc;

/// A chunk has 2^6 cells a side, so the one at level 6 is the whole map.
pub const ROOT_LEVEL: u8 = 6;
pub const CELLS: i64 = 1 << ROOT_LEVEL;

/// Which chunk: `x` and `y` count chunks from the map's north-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub level: u8,
    pub x: i64,
    pub y: i64,
}

impl Key {
    /// Cells a side. Only a map that is smaller than a chunk has fewer than [`CELLS`].
    pub fn cells(self) -> i64 {
        1 << self.level.min(ROOT_LEVEL)
    }

    pub fn children(self) -> [Self; 4] {
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Self {
            level: self.level + 1,
            x: 2 * self.x + x,
            y: 2 * self.y + y,
        })
    }

    /// In the order of [`Grid::rim`].
    pub fn neighbours(self) -> [Self; 4] {
        [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(x, y)| Self { x: self.x + x, y: self.y + y, ..self })
    }

    pub fn region(self) -> Region {
        let first = [self.x, self.y].map(|v| v * self.cells());
        Region::spanning(self.level, first, first.map(|v| v + self.cells()))
    }
}

/// The shape of a chunk's vertex list: its points row by row, and then its rim again, to hang a
/// skirt or a wall from. Chunks of one shape share their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub columns: u16,
    pub rows: u16,
}

impl Grid {
    /// The (column, row)s of the north, east, south and west sides, each from west or north.
    pub fn rim(self) -> [Vec<[u16; 2]>; 4] {
        let row = |y| (0..self.columns).map(|x| [x, y]).collect();
        let column = |x| (0..self.rows).map(|y| [x, y]).collect();
        [row(0), column(self.columns - 1), row(self.rows - 1), column(0)]
    }

    /// How many triangles it has with every `stride`th point.
    pub fn triangles(self, stride: u16) -> usize {
        2 * usize::from((self.columns - 1).div_ceil(stride)) * usize::from((self.rows - 1).div_ceil(stride))
    }

    pub fn index(self, [column, row]: [u16; 2]) -> u16 {
        row * self.columns + column
    }
}

pub struct Chunk {
    pub key: Key,
    pub region: Region,
    /// With a margin of two points.
    pub heights: Arc<Heightmap>,
    pub vertices: Vec<Vertex>,
    /// Each vertex as the level above has it. The shader blends the two, so levels meet unseen.
    pub coarse_vertices: Vec<Vertex>,
    pub range: HeightRange,
    /// The furthest that this level strays from the one above, in metres.
    pub bump: f32,
    /// Pairs of vertices for the wireframe, if it is not the grid's own.
    pub lines: Option<Vec<u16>>,
}

impl Chunk {
    pub fn heights(ground: &dyn Ground, region: Region) -> Arc<Heightmap> {
        let mut heights = Heightmap::default();
        ground.fill_with_margin(region, 2, &mut heights);
        Arc::new(heights)
    }

    pub fn new(key: Key, heights: Arc<Heightmap>, ground: &dyn Ground, ramp: &Ramp) -> Self {
        let region = heights.region().grown(-2);
        let cell = ground.terrain().layout().cell(key.level);
        let mut vertices = Vec::with_capacity(region.grown(1).points());
        fill_vertices(&heights, region, cell, ramp, &mut vertices);

        let mut coarse_vertices = vertices.clone();
        if key.level > ROOT_LEVEL {
            let (above, mut parents) = (region.even_points(), Vec::new());
            fill_vertices(&heights.even_points(), above, cell * 2.0, ramp, &mut parents);
            // A map with an odd number of cells ends between two of the parent's points.
            let parent = |[x, y]: [i64; 2]| {
                parents[(y as usize / 2).min(above.rows - 1) * above.columns + (x as usize / 2).min(above.columns - 1)]
            };
            for (y, row) in coarse_vertices.chunks_exact_mut(region.columns).enumerate() {
                for (x, vertex) in row.iter_mut().enumerate() {
                    let [a, b] = midway_ends(x as i64, y as i64);
                    *vertex = parent(a).midway(parent(b));
                }
            }
        }
        let strays = vertices.iter().zip(&coarse_vertices).map(|(fine, coarse)| (fine.height - coarse.height).abs());
        let bump = strays.fold(0.0, |most, stray| if stray > most { stray } else { most });
        let rows = region.ys().map(|y| HeightRange::of(heights.run(region.x, y, region.columns)));
        let range = rows.fold(HeightRange::EMPTY, HeightRange::union);

        let mut chunk = Self { key, region, heights, vertices, coarse_vertices, range, bump, lines: None };
        let rim: Vec<_> =
            chunk.grid().rim().concat().into_iter().map(|point| usize::from(chunk.grid().index(point))).collect();
        for list in [&mut chunk.vertices, &mut chunk.coarse_vertices] {
            list.reserve_exact(rim.len());
            rim.iter().for_each(|&index| list.push(list[index]));
        }
        chunk
    }

    pub fn grid(&self) -> Grid {
        Grid { columns: self.region.columns as u16, rows: self.region.rows as u16 }
    }
}
