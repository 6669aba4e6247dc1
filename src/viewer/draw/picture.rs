//! One picture of a pane, described in full and ready to cross to the render world.

use super::pipelines::Effects;
use super::uniforms::{Placement, SceneUniform};
use crate::viewer::{
    land::{Chunk, Land, Selection, Side, Style},
    state::{Eye, Quality},
};
use bevy::{
    math::DVec2,
    prelude::*,
    render::{RenderApp, extract_resource::ExtractResource},
};
use orogen::{
    colour::{Cover, Relief},
    document::Look,
    terrain::erosion::Rivers,
};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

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
    pub(super) rivers: Option<Arc<Rivers>>,
    pub(super) chunks: Vec<(Arc<Chunk>, [Side; 4])>,
    pub(super) placements: Vec<Placement>,
    pub(super) drawn: AtomicBool,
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
        let chunks: Vec<_> = selection.chosen.iter().map(|chosen| (chosen.chunk.clone(), chosen.sides)).collect();
        let triangles = |stride| chunks.iter().map(|(chunk, _)| chunk.grid().triangles(stride)).sum::<usize>();
        let stride = [1, 2, 4, 8].into_iter().find(|&stride| triangles(stride) <= quality.triangles).unwrap_or(16);
        let placements = selection.chosen.iter().map(|chosen| {
            let (chunk, layout) = (&chosen.chunk, land.layout());
            let (level, first) = (chunk.key.level, DVec2::from(chunk.region.first().map(|v| v as f64)));
            let at_eye = layout.lattice_from_ground(level, chosen.eye.xz());
            let end = layout.lattice_from_ground(level, layout.metres / 2.0);
            Placement {
                first: (first - at_eye.floor()).as_vec2().into(),
                fraction: (at_eye - at_eye.floor()).as_vec2().into(),
                cell: layout.cell(level).as_vec2().into(),
                last: if land.subject.horizon { [f32::MAX; 2] } else { (end - first).as_vec2().into() },
                level: level.into(),
                morph: [0.75, 0.98].map(|share| (chosen.parent_distance * share) as f32),
                skirt: chunk.range.span() + chunk.bump * 8.0 + layout.cell(level).x as f32,
            }
        });
        // Close or endless ground fills the picture, where the block leaves half of it to the cheap sky.
        let crowding = if land.subject.horizon || land.reliefs[1].is_some() { 2.0 } else { 1.0 };
        let shrink = (quality.pixels / crowding / eye.pixels.element_product()).sqrt().min(1.0);
        let in_lesson = land.partial.is_some();
        Self {
            size: (eye.pixels * shrink).round().as_uvec2().max(UVec2::ONE),
            style: land.style(),
            effects: Effects {
                polished: quality.polished,
                close_relief: land.reliefs[1].is_some(),
                rivers: land.terrain.rivers().is_some() && !look.hides_rivers,
                contours: look.contours > 0.0,
                level_tints: look.tints_levels,
            },
            wireframe: look.wireframe || in_lesson && land.deepest <= 5,
            stride,
            triangles: triangles(stride),
            triangles_a_frame,
            sea_level: land.water().map(|_| land.ramp.altitudes.sea_level),
            uniform: SceneUniform::new(land, eye, look),
            cover: land.cover.clone(),
            reliefs: land.reliefs.clone(),
            rivers: land.terrain.rivers().cloned(),
            placements: placements.collect(),
            chunks,
            drawn: AtomicBool::new(false),
        }
    }

    pub fn is_drawn(&self) -> bool {
        self.drawn.load(Relaxed)
    }
}
