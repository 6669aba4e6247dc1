//! The terrain's render pass.

use super::{
    Picture, Pictures,
    buffers::{Buffers, ChunkBuffers, Shape, bilinear, buffer, texture},
    canvas::{Canvas, Easel, Easels},
    grain,
    pipelines::{Part, Pipelines},
    show::Projector,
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

#[derive(SystemParam)]
pub struct Painter<'w> {
    device: Res<'w, RenderDevice>,
    queue: Res<'w, RenderQueue>,
    projector: Res<'w, Projector>,
    pipelines: ResMut<'w, Pipelines>,
    buffers: ResMut<'w, Buffers>,
}

pub fn draw_panes(
    pictures: Res<Pictures>,
    mut easels: ResMut<Easels>,
    mut painter: Painter,
    mut context: RenderContext,
) {
    easels.0.resize_with(pictures.0.len(), default);
    for (easel, picture) in easels.0.iter_mut().zip(&pictures.0) {
        if let Some(picture) = picture.as_ref().filter(|picture| !picture.is_drawn() || easel.shown.is_none()) {
            painter.draw_more(picture, easel, context.command_encoder());
        }
    }
    painter.buffers.forget_unused();
}

impl Painter<'_> {
    /// Draws this frame's share of a picture.
    fn draw_more(&mut self, picture: &Arc<Picture>, easel: &mut Easel, encoder: &mut CommandEncoder) {
        let first = easel.under_way.take().filter(|(begun, _)| Arc::ptr_eq(begun, picture)).map_or(0, |(_, done)| done);
        let count = picture.chunks.len();
        let frames = picture.triangles.div_ceil(picture.triangles_a_frame).max(1);
        let share = first..(first + count.div_ceil(frames)).min(count);
        let is_last = share.end == count;

        let slot = &mut easel.canvases[usize::from(picture.effects.polished)];
        slot.take_if(|canvas| canvas.size != picture.size);
        let canvas = slot.get_or_insert_with(|| Canvas::new(&self.device, picture.size, picture.effects.polished));
        let mut pass = canvas.begin(encoder, first == 0, is_last);
        pass.set_bind_group(0, &*self.scene_bindings(picture), &[]);
        if count > 0 {
            pass.set_vertex_buffer(3, *buffer(&self.device, BufferUsages::VERTEX, &picture.placements).slice(..));
        }
        self.draw_chunks(&mut pass, picture, share.clone(), Part::Ground);
        if picture.sea_level.is_some() {
            self.draw_chunks(&mut pass, picture, share.clone(), Part::Water);
        }
        if is_last {
            self.draw_chunks(&mut pass, picture, 0..count, Part::Walls);
            self.begin_part(&mut pass, picture, Part::Sky);
            pass.draw(0..3, 0..1);
            if picture.wireframe {
                self.draw_chunks(&mut pass, picture, 0..count, Part::Lines);
            }
            easel.shown = Some(self.projector.load(&self.device, &canvas.finished));
            picture.drawn.store(true, Relaxed);
        } else {
            easel.under_way = Some((picture.clone(), share.end));
        }
    }

    fn draw_chunks(&mut self, pass: &mut wgpu::RenderPass, picture: &Picture, share: Range<usize>, part: Part) {
        self.begin_part(pass, picture, part);
        for index in share {
            let (chunk, sides) = &picture.chunks[index];
            let is_needed = match part {
                Part::Ground => picture.sea_level.is_none_or(|sea| chunk.range.high + chunk.bump >= sea),
                Part::Water => picture.sea_level.is_some_and(|sea| chunk.range.low - chunk.bump <= sea),
                Part::Walls => sides.contains(&Side::Wall),
                Part::Lines | Part::Sky => true,
            };
            if !is_needed {
                continue;
            }
            // Water is flat, so it can do with fewer points, if there are many.
            let thinning = if part == Part::Water && picture.triangles > 20_000 { 2 } else { 1 };
            let (grid, stride, instance) = (chunk.grid(), picture.stride * thinning, index as u32..index as u32 + 1);
            let own = self.buffers.chunks.of(chunk, || ChunkBuffers::new(&self.device, chunk));
            let shape =
                self.buffers.shapes.entry((grid, stride)).or_insert_with(|| Shape::new(&self.device, grid, stride));
            for (slot, buffer) in (0..).zip([&shape.points, &own.vertices, &own.coarse_vertices]) {
                pass.set_vertex_buffer(slot, *buffer.slice(..));
            }
            let own_lines = own.lines.as_ref().filter(|_| part == Part::Lines);
            pass.set_index_buffer(*own_lines.unwrap_or(&shape.indices).slice(..), IndexFormat::Uint16);
            let hanging = |kind| (0..4).filter(move |&side| sides[side] == kind).map(|side| shape.sides[side].clone());
            let ranges: Vec<_> = match part {
                Part::Ground | Part::Water => [shape.surface.clone()].into_iter().chain(hanging(Side::Skirt)).collect(),
                Part::Walls => hanging(Side::Wall).collect(),
                _ => vec![chunk.lines.as_ref().map_or(shape.lines.clone(), |lines| 0..lines.len() as u32)],
            };
            ranges.into_iter().for_each(|indices| pass.draw_indexed(indices, 0, instance.clone()));
        }
    }

    fn begin_part(&mut self, pass: &mut wgpu::RenderPass, picture: &Picture, part: Part) {
        pass.set_pipeline(&self.pipelines.get(&self.device, part, picture.style, picture.effects));
    }

    fn scene_bindings(&mut self, picture: &Picture) -> BindGroup {
        let (device, queue, buffers) = (&*self.device, &*self.queue, &mut *self.buffers);
        let mut uniform = UniformBuffer::from(picture.uniform.clone());
        uniform.write_buffer(device, queue);
        let cover =
            buffers.covers.of(&picture.cover, || texture(device, queue, Cover::COLUMNS, &picture.cover.colours));
        // A missing relief has no weight, so any texture can fill its slot.
        let [wide, close] = picture.reliefs.each_ref().map(|relief| match relief {
            Some(relief) => {
                buffers.reliefs.of(relief, || texture(device, queue, relief.region.columns, &relief.texels))
            }
            None => cover.clone(),
        });
        let rivers = picture.rivers.as_ref().map_or(cover.clone(), |rivers| {
            let texels = || rivers.nearness.heights().iter().map(|near| [(near * 255.0) as u8; 4]).collect::<Vec<_>>();
            buffers.rivers.of(rivers, || texture(device, queue, rivers.nearness.region().columns, &texels()))
        });
        let grain = buffers.grain.get_or_insert_with(|| texture(device, queue, grain::SIDE, &grain::texels())).clone();
        let repeat = AddressMode::Repeat;
        let tiling =
            device.create_sampler(&SamplerDescriptor { address_mode_u: repeat, address_mode_v: repeat, ..bilinear() });
        let sampler = device.create_sampler(&bilinear());
        device.create_bind_group(
            "scene",
            &self.pipelines.program.bindings,
            &BindGroupEntries::sequential((&uniform, &sampler, &cover, &wide, &close, &rivers, &grain, &tiling)),
        )
    }
}
