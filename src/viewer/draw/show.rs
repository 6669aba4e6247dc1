//! Putting a pane's finished picture among egui's shapes.

use super::{canvas::PaneTargets, program::Program, upload::bilinear};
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

/// Stretches a finished picture over its pane.
#[derive(Resource)]
pub struct ShowPipeline {
    program: Program,
    /// Compiled once the window's format is known.
    pipeline: OnceLock<RenderPipeline>,
}

impl ShowPipeline {
    pub fn new(device: &RenderDevice) -> Self {
        let smooth = sampler(SamplerBindingType::Filtering);
        let picture = texture_2d(TextureSampleType::Float { filterable: true });
        let bindings = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, (smooth, picture));
        let program = Program::new(device, include_str!("../../../shaders/show.wgsl"), &bindings);
        Self { program, pipeline: OnceLock::new() }
    }

    /// Makes a picture ready to be shown.
    pub fn bind(&self, device: &RenderDevice, picture: &TextureView) -> BindGroup {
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
        let ShowPipeline { program, pipeline } = world.resource();
        let pipeline = pipeline.get_or_init(|| {
            let targets = [Some(key.target_format.into())];
            world.resource::<RenderDevice>().create_render_pipeline(&program.descriptor(&targets))
        });
        if let Some(target) = world.resource::<PaneTargets>().0.get(self.pane)
            && let Some(picture) = &target.shown
        {
            pass.set_render_pipeline(pipeline);
            pass.set_bind_group(0, picture, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}
