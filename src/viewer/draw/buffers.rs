//! Copies of the land's data on the GPU. Each lasts as long as what it is a copy of.

use super::{
    grid_buffers::GridBuffers,
    upload::{buffer, texture},
};
use crate::viewer::land::{Chunk, Grid};
use bevy::{
    platform::collections::HashMap,
    prelude::*,
    render::{
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
    },
};
use orogen::colour::{Cover, Relief};
use std::sync::{Arc, Weak};

#[derive(Resource, Default)]
pub struct Buffers {
    pub chunks: Copies<Chunk, ChunkBuffers>,
    pub covers: Copies<Cover, TextureView>,
    pub reliefs: Copies<Relief, ReliefTextures>,
    pub grain: Option<TextureView>,
    /// By grid and stride.
    pub grids: HashMap<(Grid, u16), GridBuffers>,
}

impl Buffers {
    pub fn forget_unused(&mut self) {
        self.chunks.forget_unused();
        self.covers.forget_unused();
        self.reliefs.forget_unused();
    }
}

/// By the original's address.
pub struct Copies<T, OnGpu>(HashMap<usize, Uploaded<T, OnGpu>>);

struct Uploaded<T, OnGpu> {
    /// While this is held, nothing else can take the original's address.
    original: Weak<T>,
    copy: OnGpu,
}

impl<T, OnGpu> Default for Copies<T, OnGpu> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T, OnGpu: Clone> Copies<T, OnGpu> {
    /// Calls `upload` only the first time that it is asked for `original`.
    pub fn of(&mut self, original: &Arc<T>, upload: impl FnOnce() -> OnGpu) -> OnGpu {
        let entry = self.0.entry(Arc::as_ptr(original).addr());
        let uploaded = entry.or_insert_with(|| Uploaded { original: Arc::downgrade(original), copy: upload() });
        uploaded.copy.clone()
    }

    fn forget_unused(&mut self) {
        self.0.retain(|_, uploaded| uploaded.original.strong_count() > 0);
    }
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

#[derive(Clone)]
pub struct ReliefTextures {
    pub light: TextureView,
    pub rivers: TextureView,
}

impl ReliefTextures {
    pub fn new(device: &RenderDevice, queue: &RenderQueue, relief: &Relief) -> Self {
        let upload = |texels: &Vec<_>| texture(device, queue, relief.region.columns, texels);
        let light = upload(&relief.texels);
        // With no rivers that slot is never read, so any texture can fill it.
        Self { rivers: relief.rivers.as_ref().map_or_else(|| light.clone(), upload), light }
    }
}
