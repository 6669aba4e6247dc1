//! The mesh that a file holds, handed to its writer in batches.

use super::{Sheet, Sink};
use crate::{
    colour::Ramp,
    grid::{HeightRange, Heightmap},
    mesh::{Irregular, Vertex, cell_triangles, fill_vertices},
};
use glam::DVec2;
use std::{io, ops::Range};

pub struct Model<'a> {
    pub sheet: Sheet<'a>,
    pub ramp: &'a Ramp,
    /// Of the sheet.
    pub range: HeightRange,
    /// The metres that it was simplified to.
    pub max_error: Option<f64>,
    /// Without one, the mesh has every point of the sheet.
    pub irregular: Option<Irregular>,
}

/// A vertex and its (column, row) on the sheet.
pub type Placed = ([u32; 2], Vertex);

impl Model<'_> {
    pub fn vertex_count(&self) -> usize {
        self.irregular.as_ref().map_or(self.sheet.columns() * self.sheet.rows(), |mesh| mesh.points.len())
    }

    pub fn triangle_count(&self) -> usize {
        let cells = (self.sheet.columns() - 1) * (self.sheet.rows() - 1);
        self.irregular.as_ref().map_or(2 * cells, |mesh| mesh.triangles.len())
    }

    /// Metres east and south of the mesh's centre.
    pub fn position(&self, [column, row]: [u32; 2]) -> DVec2 {
        DVec2::new(column.into(), row.into()) * self.sheet.cell() - self.sheet.metres() / 2.0
    }

    /// A vertex's (column, row).
    pub fn place(&self, vertex: u32) -> [u32; 2] {
        let columns = self.sheet.columns() as u32;
        self.irregular
            .as_ref()
            .map_or_else(|| [vertex % columns, vertex / columns], |mesh| mesh.points[vertex as usize])
    }

    /// The places of the border's vertices, counter-clockwise seen from above.
    pub fn rim(&self) -> Vec<[u32; 2]> {
        let east = self.sheet.columns() as u32 - 1;
        let south = self.sheet.rows() as u32 - 1;
        let west_side = (0..south).map(|y| [0, y]);
        let south_side = (0..east).map(|x| [x, south]);
        let east_side = (1..=south).rev().map(|y| [east, y]);
        let north_side = (1..=east).rev().map(|x| [x, 0]);
        let is_vertex = |place: &[u32; 2]| {
            self.irregular
                .as_ref()
                .is_none_or(|mesh| mesh.points.binary_search_by_key(&(place[1], place[0]), |&[x, y]| (y, x)).is_ok())
        };
        west_side.chain(south_side).chain(east_side).chain(north_side).filter(is_vertex).collect()
    }

    /// Of the vertices, which may lack the sheet's lowest or highest point.
    pub fn vertex_range(&self) -> HeightRange {
        let Some(mesh) = &self.irregular else { return self.range };
        let heights = self.sheet.whole();
        HeightRange::of(&mesh.points.iter().map(|&[x, y]| heights.at(x.into(), y.into())).collect::<Vec<_>>())
    }

    /// Text takes a hundred bytes a point, so batches are small.
    fn batch_rows(&self) -> usize {
        ((1 << 13) / self.sheet.columns()).max(4)
    }

    pub fn stream_vertices(&self, encode: impl Fn(&[Placed], &mut Vec<u8>) + Sync, write: impl Sink) -> io::Result<()> {
        type Scratch = (Heightmap, Vec<Vertex>, Vec<Placed>);
        let encode = |rows: Range<usize>, (heights, vertices, placed): &mut Scratch, bytes: &mut Vec<u8>| {
            let band = self.sheet.fill(rows.clone(), 1, heights);
            fill_vertices(heights, band, self.sheet.cell(), self.ramp, vertices);
            let place = |[column, row]: [u32; 2]| {
                ([column, row], vertices[(row as usize - rows.start) * band.columns + column as usize])
            };
            placed.clear();
            match &self.irregular {
                Some(mesh) => placed.extend(mesh.points_in(rows.clone()).iter().copied().map(place)),
                None => {
                    for row in rows.clone() {
                        placed.extend((0..band.columns).map(|column| place([column as u32, row as u32])));
                    }
                }
            }
            encode(placed, bytes);
        };
        self.sheet.stream(self.batch_rows(), encode, write)
    }

    /// Triangles are indices into the vertices, from 0.
    pub fn stream_triangles(
        &self,
        encode: impl Fn(&[[u32; 3]], &mut Vec<u8>) + Sync,
        write: impl Sink,
    ) -> io::Result<()> {
        let columns = self.sheet.columns() as i64;
        let all_rows = self.sheet.rows();
        let encode = |rows: Range<usize>, triangles: &mut Vec<[u32; 3]>, bytes: &mut Vec<u8>| {
            if let Some(mesh) = &self.irregular {
                let share = |row| (mesh.triangles.len() as u64 * row as u64 / all_rows as u64) as usize;
                return encode(&mesh.triangles[share(rows.start)..share(rows.end)], bytes);
            }
            triangles.clear();
            for y in rows.start as i64..rows.end.min(all_rows - 1) as i64 {
                for x in 0..columns - 1 {
                    triangles
                        .extend(cell_triangles(x, y).map(|corners| corners.map(|[x, y]| (y * columns + x) as u32)));
                }
            }
            encode(triangles, bytes);
        };
        self.sheet.stream(self.batch_rows(), encode, write)
    }
}
