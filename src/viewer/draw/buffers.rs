//! Copies of the land's data on the GPU. Each lasts as long as what it is a copy of.

use crate::viewer::land::{Chunk, Grid};
use bevy::{
    platform::collections::HashMap,
    prelude::*,
    render::{
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
    },
};
use bytemuck::{Pod, cast_slice};
use orogen::{
    colour::{Cover, Relief},
    mesh::cell_triangles,
    terrain::erosion::Rivers,
};
use std::{
    ops::Range,
    sync::{Arc, Weak},
};

#[derive(Resource, Default)]
pub struct Buffers {
    pub chunks: Copies<Chunk, ChunkBuffers>,
    pub covers: Copies<Cover, TextureView>,
    pub reliefs: Copies<Relief, TextureView>,
    pub rivers: Copies<Rivers, TextureView>,
    pub grain: Option<TextureView>,
    /// By grid and stride.
    pub shapes: HashMap<(Grid, u16), Shape>,
}

impl Buffers {
    pub fn forget_unused(&mut self) {
        self.chunks.forget_unused();
        self.covers.forget_unused();
        self.reliefs.forget_unused();
        self.rivers.forget_unused();
    }
}

/// By the original's address, which the weak pointer keeps from being used again.
pub struct Copies<T, Copy>(HashMap<usize, (Weak<T>, Copy)>);

impl<T, Copy> Default for Copies<T, Copy> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T, Copy: Clone> Copies<T, Copy> {
    pub fn of(&mut self, original: &Arc<T>, upload: impl FnOnce() -> Copy) -> Copy {
        self.0.entry(Arc::as_ptr(original).addr()).or_insert_with(|| (Arc::downgrade(original), upload())).1.clone()
    }

    fn forget_unused(&mut self) {
        self.0.retain(|_, (original, _)| original.strong_count() > 0);
    }
}

pub fn buffer<T: Pod>(device: &RenderDevice, usage: BufferUsages, items: &[T]) -> Buffer {
    device.create_buffer_with_data(&BufferInitDescriptor { label: None, contents: cast_slice(items), usage })
}

pub fn texture_descriptor(size: UVec2, format: TextureFormat, usage: TextureUsages) -> TextureDescriptor<'static> {
    TextureDescriptor {
        label: None,
        size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}

pub fn texture(device: &RenderDevice, queue: &RenderQueue, columns: usize, texels: &[[u8; 4]]) -> TextureView {
    let size = UVec2::new(columns as u32, (texels.len() / columns) as u32);
    let descriptor = texture_descriptor(size, TextureFormat::Rgba8Unorm, TextureUsages::TEXTURE_BINDING);
    device.create_texture_with_data(queue, &descriptor, default(), texels.as_flattened()).create_view(&default())
}

pub fn bilinear() -> SamplerDescriptor<'static> {
    SamplerDescriptor { mag_filter: FilterMode::Linear, min_filter: FilterMode::Linear, ..default() }
}

#[derive(Clone)]
pub struct ChunkBuffers {
    pub vertices: Buffer,
    pub coarse_vertices: Buffer,
    pub lines: Option<Buffer>,
}

impl ChunkBuffers {
    pub fn new(device: &RenderDevice, chunk: &Chunk) -> Self {
        Self {
            vertices: buffer(device, BufferUsages::VERTEX, &chunk.mesh().vertices),
            coarse_vertices: buffer(device, BufferUsages::VERTEX, &chunk.mesh().coarse_vertices),
            lines: chunk.lines.as_ref().map(|lines| buffer(device, BufferUsages::INDEX, lines)),
        }
    }
}

/// What all chunks of one [`Grid`] share.
#[derive(Clone)]
pub struct Shape {
    /// Each vertex's column and row, and for the rim's second copy 1 and its side.
    pub points: Buffer,
    pub indices: Buffer,
    pub surface: Range<u32>,
    pub sides: [Range<u32>; 4],
    pub lines: Range<u32>,
}

impl Shape {
    pub fn new(device: &RenderDevice, grid: Grid, stride: u16) -> Self {
        let mut points: Vec<_> =
            (0..grid.rows).flat_map(|y| (0..grid.columns).map(move |x| [x as u8, y as u8, 0, 0])).collect();
        let kept = |count: u16| (0..count - 1).step_by(stride.into()).chain([count - 1]).collect::<Vec<_>>();
        let (columns, rows) = (kept(grid.columns), kept(grid.rows));
        let cells = (0..rows.len() as i64 - 1).flat_map(|y| (0..columns.len() as i64 - 1).map(move |x| (x, y)));
        let triangles = cells.flat_map(|(x, y)| cell_triangles(x, y));
        let triangles: Vec<_> = triangles
            .map(|corners| corners.map(|[x, y]| grid.index([columns[x as usize], rows[y as usize]])))
            .collect();

        let mut indices = Vec::new();
        let mut append = |more: Vec<u16>| {
            let start = indices.len() as u32;
            indices.extend(more);
            start..indices.len() as u32
        };
        let surface = append(triangles.concat());
        let lines = append(triangles.iter().flat_map(|&[a, b, c]| [a, b, b, c, c, a]).collect());
        let rim = grid.rim();
        let sides = std::array::from_fn(|side| {
            let first_foot = points.len() as u16;
            points.extend(rim[side].iter().map(|&[x, y]| [x as u8, y as u8, 1, side as u8]));
            // Seen from outside, the north and east sides run from right to left.
            let mut along = kept(rim[side].len() as u16);
            if side < 2 {
                along.reverse();
            }
            let (top, foot) = (|i: u16| grid.index(rim[side][usize::from(i)]), |i: u16| first_foot + i);
            let quad =
                |&[left, right]: &[u16; 2]| [top(left), foot(left), foot(right), top(left), foot(right), top(right)];
            append(along.array_windows().flat_map(quad).collect())
        });
        let (points, indices) =
            (buffer(device, BufferUsages::VERTEX, &points), buffer(device, BufferUsages::INDEX, &indices));
        Self { points, indices, surface, sides, lines }
    }
}
