//! Putting a pane's finished picture among egui's shapes.

use super::{buffers::bilinear, canvas::Easels, program::Program};
use bevy::{
    prelude::*,
    render::{
        render_phase::TrackedRenderPass,
        render_resource::{binding_types::*, *},
        renderer::RenderDevice,
        sync_world::RenderEntity,
    },
};
use bevy_egui::{
    egui::{self, PaintCallbackInfo},
    render::{EguiBevyPaintCallback, EguiBevyPaintCallbackImpl, EguiPipelineKey},
};
use std::sync::OnceLock;

#[derive(Resource)]
pub struct Projector {
    program: Program,
    /// Compiled once the window's format is known.
    pipeline: OnceLock<RenderPipeline>,
}

impl Projector {
    pub fn new(device: &RenderDevice) -> Self {
        let bindings =
            (sampler(SamplerBindingType::Filtering), texture_2d(TextureSampleType::Float { filterable: true }));
        let bindings = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, bindings);
        let program = Program::new(device, include_str!("../../../shaders/show.wgsl"), &bindings);
        Self { program, pipeline: OnceLock::new() }
    }

    /// Makes a picture ready to be shown.
    pub fn load(&self, device: &RenderDevice, picture: &TextureView) -> BindGroup {
        let sampler = device.create_sampler(&bilinear());
        device.create_bind_group("show", &self.program.bindings, &BindGroupEntries::sequential((&sampler, picture)))
    }
}

pub fn pane_shape(pane: usize, rect: egui::Rect) -> egui::Shape {
    EguiBevyPaintCallback::new_paint_callback(rect, ShowPane { pane }).into()
}

struct ShowPane {
    pane: usize,
}

impl EguiBevyPaintCallbackImpl for ShowPane {
    fn update(&self, _: PaintCallbackInfo, _: RenderEntity, _: EguiPipelineKey, _: &mut World) {}

    fn render<'w>(
        &self,
        _: PaintCallbackInfo,
        pass: &mut TrackedRenderPass<'w>,
        _: RenderEntity,
        key: EguiPipelineKey,
        world: &'w World,
    ) {
        let (Projector { program, pipeline }, device) = (world.resource(), world.resource::<RenderDevice>());
        let pipeline = pipeline
            .get_or_init(|| device.create_render_pipeline(&program.descriptor(&[Some(key.target_format.into())])));
        if let Some(picture) = world.resource::<Easels>().0.get(self.pane).and_then(|easel| easel.shown.as_ref()) {
            pass.set_render_pipeline(pipeline);
            pass.set_bind_group(0, picture, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}
