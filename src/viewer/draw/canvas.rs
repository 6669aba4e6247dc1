//! The textures that pictures are drawn on and kept in.

use super::{
    picture::Picture,
    pipelines::{COLOUR_FORMAT, DEPTH_FORMAT, samples},
    upload::texture_descriptor,
};
use bevy::{
    prelude::*,
    render::{render_resource::*, renderer::RenderDevice},
};
use std::sync::Arc;

/// One for each pane.
#[derive(Resource, Default)]
pub struct PaneTargets(pub Vec<PaneTarget>);

/// What one pane's pictures are drawn into, and how far the latest has got.
#[derive(Default)]
pub struct PaneTarget {
    /// For sketches and for polished pictures.
    pub canvases: [Option<Canvas>; 2],
    pub under_way: Option<PartDrawn>,
    /// The last finished picture, ready for the `show` pipeline.
    pub shown: Option<BindGroup>,
}

/// A picture that takes more than one frame.
pub struct PartDrawn {
    pub picture: Arc<Picture>,
    pub chunks_done: usize,
}

pub struct Canvas {
    pub size: UVec2,
    pub finished: TextureView,
    multisampled: Option<TextureView>,
    depth: TextureView,
}

impl Canvas {
    pub fn new(device: &RenderDevice, size: UVec2, polished: bool) -> Self {
        let view = |format, sample_count, usage| {
            let descriptor = texture_descriptor(size, format, usage | TextureUsages::RENDER_ATTACHMENT);
            device.create_texture(&TextureDescriptor { sample_count, ..descriptor }).create_view(&default())
        };
        Self {
            size,
            finished: view(COLOUR_FORMAT, 1, TextureUsages::TEXTURE_BINDING),
            multisampled: polished.then(|| view(COLOUR_FORMAT, samples(true), TextureUsages::empty())),
            depth: view(DEPTH_FORMAT, samples(polished), TextureUsages::empty()),
        }
    }

    /// A picture's first pass clears the canvas, and only its last reaches `finished`.
    pub fn begin<'a>(&self, encoder: &'a mut CommandEncoder, is_first: bool, is_last: bool) -> wgpu::RenderPass<'a> {
        fn operations<T: Default>(is_first: bool) -> Operations<T> {
            Operations {
                load: if is_first { LoadOp::Clear(T::default()) } else { LoadOp::Load },
                store: StoreOp::Store,
            }
        }
        encoder.begin_render_pass(&RenderPassDescriptor {
            label: Some("terrain"),
            color_attachments: &[Some(RenderPassColorAttachment {
                view: self.multisampled.as_ref().unwrap_or(&self.finished),
                depth_slice: None,
                resolve_target: (is_last && self.multisampled.is_some()).then_some(&*self.finished),
                ops: operations(is_first),
            })],
            depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops: Some(operations(is_first)),
                stencil_ops: None,
            }),
            ..default()
        })
    }
}
