//! A square piece of the mesh. Each has four children at the next level.

use super::surface::Surface;
use bevy::math::DVec2;
use orogen::{
    colour::Ramp,
    grid::{Ground, HeightRange, Region},
    mesh::{Vertex, diagonal_falls},
    terrain::Terrain,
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

/// A chunk's heights, which outlast a change of colours.
pub struct Shape {
    pub own: Surface,
    /// The same ground in the level above, unless the chunk is a root.
    parents: Option<Surface>,
}

impl Shape {
    /// `ground` is the terrain, or the lesson's part of it.
    pub fn new(ground: &dyn Ground, terrain: &Terrain, region: Region) -> Self {
        let own = Surface::new(ground, terrain, region, MARGIN);
        let parents = (region.level > ROOT_LEVEL).then(|| match terrain.moves_points() {
            true => Surface::new(ground, terrain, region.even_points(), MARGIN / 2),
            false => own.even_points(),
        });
        Self { own, parents }
    }
}

pub struct Chunk {
    pub key: Key,
    pub region: Region,
    pub shape: Arc<Shape>,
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
    pub fn new(key: Key, shape: Arc<Shape>, cell: DVec2, ramp: Arc<Ramp>) -> Self {
        let region = shape.own.region;
        let own = shape.own.own_heights();
        let bump = shape.parents.as_ref().map_or(0.0, |parents| bump_of(parents, region, &own));
        let range = HeightRange::of(&own);
        Self { key, region, shape, range, bump, lines: None, cell, ramp, mesh: OnceLock::new() }
    }

    /// The height at a place on its level's lattice.
    pub fn height_at(&self, at: DVec2) -> f64 {
        self.shape.own.heights.between(at.x, at.y)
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
        self.shape.own.fill_vertices(self.cell, &self.ramp, &mut vertices);
        let parents = self.shape.parents.as_ref();
        let mut coarse_vertices = parents.map_or_else(|| vertices.clone(), |parents| self.coarse_vertices(parents));

        let grid = self.grid();
        for point in grid.rim().into_iter().flatten() {
            let index = usize::from(grid.index(point));
            vertices.push(vertices[index]);
            coarse_vertices.push(coarse_vertices[index]);
        }
        Mesh { vertices, coarse_vertices }
    }

    fn coarse_vertices(&self, parents: &Surface) -> Vec<Vertex> {
        let mut vertices = Vec::new();
        parents.fill_vertices(self.cell * 2.0, &self.ramp, &mut vertices);
        between_parents(&vertices, self.region, Vertex::midway)
    }
}

/// The furthest that `own`, the heights of `region` row by row, strays from the level above.
fn bump_of(parents: &Surface, region: Region, own: &[f32]) -> f32 {
    let mut strays = between_parents(&parents.own_heights(), region, |a, b| (a + b) / 2.0);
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
