//! One picture of a pane, described in full and ready to cross to the render world.

use super::{
    pipelines::Effects,
    uniforms::{Placement, SceneUniform},
};
use crate::viewer::{
    land::{Chunk, Land, Selection, Side, Style},
    state::{Eye, Quality},
};
use bevy::{
    prelude::*,
    render::{RenderApp, extract_resource::ExtractResource},
};
use orogen::{
    colour::{Cover, Relief},
    document::Look,
};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

/// The strides to try, the finest first, until a picture has few enough triangles.
const STRIDES: [u16; 4] = [1, 2, 4, 8];
/// For when none of them will do.
const COARSEST_STRIDE: u16 = 16;
/// Past this level, the lesson's wireframe would hide the ground.
const DEEPEST_LESSON_WIREFRAME: u8 = 5;

/// What each pane should show.
#[derive(Resource, ExtractResource, Clone, Default)]
#[extract_app(RenderApp)]
pub struct Pictures(pub Vec<Option<Arc<Picture>>>);

pub struct Picture {
    pub size: UVec2,
    pub style: Style,
    pub(super) effects: Effects,
    pub wireframe: bool,
    /// Chunks are drawn with every `stride`th point.
    pub stride: u16,
    pub triangles: usize,
    pub triangles_a_frame: usize,
    pub(super) sea_level: Option<f32>,
    pub(super) uniform: SceneUniform,
    pub(super) cover: Arc<Cover>,
    pub(super) reliefs: [Option<Arc<Relief>>; 2],
    pub(super) chunks: Vec<PictureChunk>,
    /// One for each chunk.
    pub(super) placements: Vec<Placement>,
    pub(super) drawn: AtomicBool,
}

pub(super) struct PictureChunk {
    pub chunk: Arc<Chunk>,
    pub sides: [Side; 4],
}

impl Picture {
    pub fn compose(
        land: &Land,
        selection: &Selection,
        eye: &Eye,
        look: &Look,
        quality: &Quality,
        triangles_a_frame: usize,
    ) -> Self {
        let mut chunks = Vec::with_capacity(selection.chosen.len());
        let mut placements = Vec::with_capacity(selection.chosen.len());
        for chosen in &selection.chosen {
            chunks.push(PictureChunk { chunk: chosen.chunk.clone(), sides: chosen.sides });
            placements.push(Placement::new(land, &chosen.chunk, chosen.eye, chosen.parent_distance));
        }
        let triangles = |stride| chunks.iter().map(|drawn| drawn.chunk.grid().triangles(stride)).sum::<usize>();
        let is_affordable = |&stride: &u16| triangles(stride) <= quality.triangles;
        let stride = STRIDES.into_iter().find(is_affordable).unwrap_or(COARSEST_STRIDE);
        let in_lesson = land.partial.is_some();
        Self {
            size: affordable_size(land, eye, quality),
            style: land.style(),
            effects: Effects {
                polished: quality.polished,
                close_relief: land.reliefs[1].is_some(),
                rivers: land.terrain.has_rivers() && !look.hides_rivers,
                lakes: land.terrain.waters().is_some_and(|waters| waters.have_lakes()),
                contours: look.contours > 0.0,
                level_tints: look.tints_levels,
                slope_tints: look.tints_slopes,
            },
            wireframe: look.wireframe || (in_lesson && land.deepest <= DEEPEST_LESSON_WIREFRAME),
            stride,
            triangles: triangles(stride),
            triangles_a_frame,
            sea_level: land.water().map(|_| land.ramp.altitudes.sea_level),
            uniform: SceneUniform::new(land, eye, look),
            cover: land.cover.clone(),
            reliefs: land.reliefs.clone(),
            placements,
            chunks,
            drawn: AtomicBool::new(false),
        }
    }

    pub fn is_drawn(&self) -> bool {
        self.drawn.load(Relaxed)
    }
}

/// The pane's size in pixels, or a smaller one that will be stretched to fit.
fn affordable_size(land: &Land, eye: &Eye, quality: &Quality) -> UVec2 {
    // Close or endless ground fills the picture, where the block leaves half of it to the cheap sky.
    let crowding = if land.subject.horizon || land.reliefs[1].is_some() { 2.0 } else { 1.0 };
    let shrink = (quality.pixels / crowding / eye.pixels.element_product()).sqrt().min(1.0);
    (eye.pixels * shrink).round().as_uvec2().max(UVec2::ONE)
}
