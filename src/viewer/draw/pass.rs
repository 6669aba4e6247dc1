//! The terrain's render pass.

use super::{
    buffers::{Buffers, ChunkBuffers, ReliefTextures},
    canvas::{Canvas, PaneTarget, PaneTargets, PartDrawn},
    grain,
    grid_buffers::GridBuffers,
    picture::{Picture, PictureChunk, Pictures},
    pipelines::{Part, Pipelines},
    show::ShowPipeline,
    upload::{bilinear, buffer, texture},
};
use crate::viewer::land::Side;
use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{
        render_resource::*,
        renderer::{RenderContext, RenderDevice, RenderQueue},
    },
};
use orogen::colour::Cover;
use std::{
    ops::Range,
    sync::{Arc, atomic::Ordering::Relaxed},
};

/// Water is flat, so in a picture with more triangles than this it makes do with every other point.
const MOST_TRIANGLES_FOR_FULL_WATER: usize = 20_000;
/// The vertex buffer that follows a chunk's points, vertices and coarse vertices.
const PLACEMENTS_SLOT: u32 = 3;

#[derive(SystemParam)]
pub struct PaneRenderer<'w> {
    device: Res<'w, RenderDevice>,
    queue: Res<'w, RenderQueue>,
    show: Res<'w, ShowPipeline>,
    pipelines: ResMut<'w, Pipelines>,
    buffers: ResMut<'w, Buffers>,
}

pub fn draw_panes(
    pictures: Res<Pictures>,
    mut targets: ResMut<PaneTargets>,
    mut renderer: PaneRenderer,
    mut context: RenderContext,
) {
    targets.0.resize_with(pictures.0.len(), default);
    for (target, picture) in targets.0.iter_mut().zip(&pictures.0) {
        if let Some(picture) = picture
            && (!picture.is_drawn() || target.shown.is_none())
        {
            renderer.draw_more(picture, target, context.command_encoder());
        }
    }
    renderer.buffers.forget_unused();
}

impl PaneRenderer<'_> {
    /// Draws this frame's share of a picture.
    fn draw_more(&mut self, picture: &Arc<Picture>, target: &mut PaneTarget, encoder: &mut CommandEncoder) {
        let first = match target.under_way.take() {
            Some(begun) if Arc::ptr_eq(&begun.picture, picture) => begun.chunks_done,
            _ => 0,
        };
        let count = picture.chunks.len();
        let frames = picture.triangles.div_ceil(picture.triangles_a_frame).max(1);
        let share = first..(first + count.div_ceil(frames)).min(count);
        let is_last = share.end == count;

        let slot = &mut target.canvases[usize::from(picture.effects.polished)];
        slot.take_if(|canvas| canvas.size != picture.size);
        let canvas = slot.get_or_insert_with(|| Canvas::new(&self.device, picture.size, picture.effects.polished));

        let mut pass = canvas.begin(encoder, first == 0, is_last);
        pass.set_bind_group(0, &*self.scene_bindings(picture), &[]);
        if count > 0 {
            let placements = buffer(&self.device, BufferUsages::VERTEX, &picture.placements);
            pass.set_vertex_buffer(PLACEMENTS_SLOT, *placements.slice(..));
        }
        self.draw_chunks(&mut pass, picture, share.clone(), Part::Ground);
        if picture.sea_level.is_some() {
            self.draw_chunks(&mut pass, picture, share.clone(), Part::Water);
        }
        if is_last {
            self.draw_last_parts(&mut pass, picture);
            target.shown = Some(self.show.bind(&self.device, &canvas.finished));
            picture.drawn.store(true, Relaxed);
        } else {
            target.under_way = Some(PartDrawn { picture: picture.clone(), chunks_done: share.end });
        }
    }

    /// The walls, the sky and the wireframe, which wait until all the ground and water are there.
    fn draw_last_parts(&mut self, pass: &mut wgpu::RenderPass, picture: &Picture) {
        let all = 0..picture.chunks.len();
        self.draw_chunks(pass, picture, all.clone(), Part::Walls);
        // The sky is one triangle that covers the picture.
        self.begin_part(pass, picture, Part::Sky);
        pass.draw(0..3, 0..1);
        if picture.wireframe {
            self.draw_chunks(pass, picture, all, Part::Lines);
        }
    }

    fn draw_chunks(&mut self, pass: &mut wgpu::RenderPass, picture: &Picture, share: Range<usize>, part: Part) {
        self.begin_part(pass, picture, part);
        for index in share {
            let PictureChunk { chunk, sides } = &picture.chunks[index];
            let is_needed = match part {
                Part::Ground => picture.sea_level.is_none_or(|sea| chunk.range.high + chunk.bump >= sea),
                Part::Water => picture.sea_level.is_some_and(|sea| chunk.range.low - chunk.bump <= sea),
                Part::Walls => sides.contains(&Side::Wall),
                Part::Lines | Part::Sky => true,
            };
            if is_needed {
                self.draw_chunk(pass, picture, index, part);
            }
        }
    }

    fn draw_chunk(&mut self, pass: &mut wgpu::RenderPass, picture: &Picture, index: usize, part: Part) {
        let PictureChunk { chunk, sides } = &picture.chunks[index];
        let is_thinned = part == Part::Water && picture.triangles > MOST_TRIANGLES_FOR_FULL_WATER;
        let stride = if is_thinned { picture.stride * 2 } else { picture.stride };
        let grid = chunk.grid();

        let own = self.buffers.chunks.of(chunk, || ChunkBuffers::new(&self.device, chunk));
        let shared =
            self.buffers.grids.entry((grid, stride)).or_insert_with(|| GridBuffers::new(&self.device, grid, stride));
        for (slot, buffer) in (0..).zip([&shared.points, &own.vertices, &own.coarse_vertices]) {
            pass.set_vertex_buffer(slot, *buffer.slice(..));
        }
        let indices = match &own.lines {
            Some(own_lines) if part == Part::Lines => own_lines,
            _ => &shared.indices,
        };
        pass.set_index_buffer(*indices.slice(..), IndexFormat::Uint16);

        // The instance picks the chunk's placement.
        let instance = index as u32..index as u32 + 1;
        let draw_sides = |pass: &mut wgpu::RenderPass, kind: Side| {
            for (&side, strip) in sides.iter().zip(&shared.sides) {
                if side == kind {
                    pass.draw_indexed(strip.clone(), 0, instance.clone());
                }
            }
        };
        match part {
            Part::Ground | Part::Water => {
                pass.draw_indexed(shared.surface.clone(), 0, instance.clone());
                draw_sides(pass, Side::Skirt);
            }
            Part::Walls => draw_sides(pass, Side::Wall),
            Part::Lines | Part::Sky => {
                let lines = chunk.lines.as_ref().map_or(shared.lines.clone(), |lines| 0..lines.len() as u32);
                pass.draw_indexed(lines, 0, instance);
            }
        }
    }

    fn begin_part(&mut self, pass: &mut wgpu::RenderPass, picture: &Picture, part: Part) {
        pass.set_pipeline(&self.pipelines.get(&self.device, part, picture.style, picture.effects));
    }

    fn scene_bindings(&mut self, picture: &Picture) -> BindGroup {
        let device = &*self.device;
        let queue = &*self.queue;
        let buffers = &mut *self.buffers;
        let mut uniform = UniformBuffer::from(picture.uniform.clone());
        uniform.write_buffer(device, queue);
        let cover =
            buffers.covers.of(&picture.cover, || texture(device, queue, Cover::COLUMNS, &picture.cover.colours));
        // A missing relief has no weight, so any texture can fill its slot.
        let [wide, close] = picture.reliefs.each_ref().map(|relief| match relief {
            Some(relief) => buffers.reliefs.of(relief, || ReliefTextures::new(device, queue, relief)),
            None => ReliefTextures { light: cover.clone(), rivers: cover.clone() },
        });
        let grain = buffers.grain.get_or_insert_with(|| texture(device, queue, grain::SIDE, &grain::texels())).clone();
        let repeat = AddressMode::Repeat;
        let tiling =
            device.create_sampler(&SamplerDescriptor { address_mode_u: repeat, address_mode_v: repeat, ..bilinear() });
        let sampler = device.create_sampler(&bilinear());
        device.create_bind_group(
            "scene",
            &self.pipelines.program.bindings,
            &BindGroupEntries::sequential((
                &uniform,
                &sampler,
                &cover,
                &wide.light,
                &close.light,
                &wide.rivers,
                &close.rivers,
                &grain,
                &tiling,
            )),
        )
    }
}
