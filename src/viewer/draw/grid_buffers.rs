//! The points and indices that all chunks of one [`Grid`] share.

use super::upload::buffer;
use crate::viewer::land::Grid;
use bevy::render::{
    render_resource::{Buffer, BufferUsages},
    renderer::RenderDevice,
};
use orogen::mesh::cell_triangles;
use std::ops::Range;

#[derive(Clone)]
pub struct GridBuffers {
    /// Each vertex's column and row, and for the rim's second copy 1 and its side.
    pub points: Buffer,
    /// The ranges below are parts of this.
    pub indices: Buffer,
    pub surface: Range<u32>,
    /// The strips that hang from the rim, in the order of [`Grid::rim`].
    pub sides: [Range<u32>; 4],
    /// The wireframe.
    pub lines: Range<u32>,
}

impl GridBuffers {
    /// The indices use only every `stride`th point.
    pub fn new(device: &RenderDevice, grid: Grid, stride: u16) -> Self {
        let mut points = Vec::with_capacity(usize::from(grid.columns) * usize::from(grid.rows));
        for y in 0..grid.rows {
            points.extend((0..grid.columns).map(|x| [x as u8, y as u8, 0, 0]));
        }

        let mut indices = Vec::new();
        let triangles = surface_triangles(grid, stride);
        let surface = append(&mut indices, triangles.as_flattened().iter().copied());
        let lines = append(&mut indices, triangles.iter().flat_map(|&[a, b, c]| [a, b, b, c, c, a]));

        let rim = grid.rim();
        let sides = std::array::from_fn(|side| {
            let first_foot = points.len() as u16;
            points.extend(rim[side].iter().map(|&[x, y]| [x as u8, y as u8, 1, side as u8]));
            let mut along = kept_points(rim[side].len() as u16, stride);
            // Seen from outside, the north and east sides run from right to left.
            if side < 2 {
                along.reverse();
            }
            let top = |i: u16| grid.index(rim[side][usize::from(i)]);
            let foot = |i: u16| first_foot + i;
            let quad =
                |&[left, right]: &[u16; 2]| [top(left), foot(left), foot(right), top(left), foot(right), top(right)];
            append(&mut indices, along.array_windows().flat_map(quad))
        });

        Self {
            points: buffer(device, BufferUsages::VERTEX, &points),
            indices: buffer(device, BufferUsages::INDEX, &indices),
            surface,
            sides,
            lines,
        }
    }
}

/// Every `stride`th of `count` points, and always the last.
fn kept_points(count: u16, stride: u16) -> Vec<u16> {
    (0..count - 1).step_by(stride.into()).chain([count - 1]).collect()
}

fn surface_triangles(grid: Grid, stride: u16) -> Vec<[u16; 3]> {
    let columns = kept_points(grid.columns, stride);
    let rows = kept_points(grid.rows, stride);
    let index = |[x, y]: [i64; 2]| grid.index([columns[x as usize], rows[y as usize]]);
    let mut triangles = Vec::new();
    for y in 0..rows.len() as i64 - 1 {
        for x in 0..columns.len() as i64 - 1 {
            triangles.extend(cell_triangles(x, y).map(|corners| corners.map(index)));
        }
    }
    triangles
}

/// Returns where `more` now lies in `indices`.
fn append(indices: &mut Vec<u16>, more: impl Iterator<Item = u16>) -> Range<u32> {
    let start = indices.len() as u32;
    indices.extend(more);
    start..indices.len() as u32
}
