//! A square piece of the mesh. Each has four children at the next level.

use bevy::math::DVec2;
use orogen::{
    colour::Ramp,
    grid::{Ground, HeightRange, Heightmap, Region},
    mesh::{Vertex, diagonal_falls, fill_vertices},
};
use std::sync::{Arc, OnceLock};

/// A chunk has 2^6 cells a side, so the one at level 6 is the whole map.
pub const ROOT_LEVEL: u8 = 6;
pub const CELLS: i64 = 1 << ROOT_LEVEL;
/// Points of height around a chunk. Its parent's normals need one of the parent's, which is two of its own.
const MARGIN: i64 = 2;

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
        let child = |(x, y): (i64, i64)| Self { level: self.level + 1, x: 2 * self.x + x, y: 2 * self.y + y };
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(child)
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
    /// With [`MARGIN`] more points all round.
    pub heights: Arc<Heightmap>,
    pub range: HeightRange,
    /// The furthest that this level strays from the one above, in metres.
    pub bump: f32,
    /// Pairs of vertices for the wireframe, if it is not the grid's own.
    pub lines: Option<Vec<u16>>,
    /// In metres.
    cell: DVec2,
    ramp: Arc<Ramp>,
    /// Made when first asked for: deep in a zoom, most chunks only lead to their children.
    mesh: OnceLock<Mesh>,
}

/// Both lists have the shape of the chunk's [`Grid`].
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    /// Each vertex as the level above has it. The shader blends the two, so levels meet unseen.
    pub coarse_vertices: Vec<Vertex>,
}

impl Chunk {
    pub fn heights(ground: &dyn Ground, region: Region) -> Arc<Heightmap> {
        let mut heights = Heightmap::default();
        ground.fill_with_margin(region, MARGIN, &mut heights);
        Arc::new(heights)
    }

    pub fn new(key: Key, heights: Arc<Heightmap>, cell: DVec2, ramp: Arc<Ramp>) -> Self {
        let region = heights.region().grown(-MARGIN);
        let rows: Vec<_> = region.ys().map(|y| heights.run(region.x, y, region.columns)).collect();
        let own = rows.concat();
        let bump = if key.level > ROOT_LEVEL { bump_of(&heights, region, &own) } else { 0.0 };
        let range = HeightRange::of(&own);
        Self { key, region, heights, range, bump, lines: None, cell, ramp, mesh: OnceLock::new() }
    }

    pub fn grid(&self) -> Grid {
        Grid { columns: self.region.columns as u16, rows: self.region.rows as u16 }
    }

    pub fn mesh(&self) -> &Mesh {
        self.mesh.get_or_init(|| self.make_mesh())
    }

    fn make_mesh(&self) -> Mesh {
        // With room for the rim.
        let mut vertices = Vec::with_capacity(self.region.grown(1).points());
        fill_vertices(&self.heights, self.region, self.cell, &self.ramp, &mut vertices);
        let mut coarse_vertices = if self.key.level > ROOT_LEVEL { self.coarse_vertices() } else { vertices.clone() };

        let grid = self.grid();
        for point in grid.rim().into_iter().flatten() {
            let index = usize::from(grid.index(point));
            vertices.push(vertices[index]);
            coarse_vertices.push(coarse_vertices[index]);
        }
        Mesh { vertices, coarse_vertices }
    }

    fn coarse_vertices(&self) -> Vec<Vertex> {
        let heights = self.heights.even_points();
        let mut parents = Vec::new();
        fill_vertices(&heights, self.region.even_points(), self.cell * 2.0, &self.ramp, &mut parents);
        between_parents(&parents, self.region, Vertex::midway)
    }
}

/// The furthest that `own`, the heights of `region` row by row, strays from the level above.
fn bump_of(heights: &Heightmap, region: Region, own: &[f32]) -> f32 {
    let parents = Heightmap::from_fn(region.even_points(), |x, y| heights.at(2 * x, 2 * y));
    let mut strays = between_parents(parents.heights(), region, |a, b| (a + b) / 2.0);
    for (coarse, fine) in strays.iter_mut().zip(own) {
        *coarse = (*coarse - fine).abs();
    }
    HeightRange::of(&strays).high
}

/// The points of `region` as they lie on the triangles of the level above, whose points are `parents`.
/// It goes a row at a time, since asking [`orogen::mesh::midway_ends`] for each point slows a deep zoom.
fn between_parents<T: Copy>(parents: &[T], region: Region, midway: impl Fn(T, T) -> T) -> Vec<T> {
    let Region { columns, rows, .. } = region.even_points();
    let mut points = Vec::with_capacity(region.grown(1).points());
    points.resize(region.points(), parents[0]);
    for (y, row) in points.chunks_exact_mut(region.columns).enumerate() {
        // A map with an odd number of cells ends between two of the parent's points.
        let [north, south] = [y / 2, y.div_ceil(2)].map(|y| &parents[y.min(rows - 1) * columns..][..columns]);
        // Each of the parent's cells gives two points: one on its west side, and one on its diagonal.
        // In an even row, north and south are the same, so these are a corner and the middle of a side.
        let (pairs, last) = row.split_at_mut(2 * (columns - 1));
        let (pairs, _) = pairs.as_chunks_mut();
        let cells = north.array_windows().zip(south.array_windows());
        for (x, (pair, cell)) in (0..).zip(pairs.iter_mut().zip(cells)) {
            let (&[north_west, north_east], &[south_west, south_east]) = cell;
            let falls = diagonal_falls(x, y as i64 / 2);
            let [start, end] = if falls { [north_west, south_east] } else { [north_east, south_west] };
            *pair = [midway(north_west, south_west), midway(start, end)];
        }
        last.fill(midway(north[columns - 1], south[columns - 1]));
    }
    points
}
