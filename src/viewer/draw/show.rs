//! Putting a pane's finished picture among egui's shapes.

use super::{
    canvas::Easels,
    pipelines::{Layouts, PipelineKey},
};
use bevy::{
    prelude::*,
    render::{
        render_phase::TrackedRenderPass,
        render_resource::{CachedRenderPipelineId, PipelineCache, SpecializedRenderPipelines},
        sync_world::RenderEntity,
    },
};
use bevy_egui::{
    egui::{self, PaintCallbackInfo},
    render::{EguiBevyPaintCallback, EguiBevyPaintCallbackImpl, EguiPipelineKey},
};
use std::sync::OnceLock;

pub fn pane_shape(pane: usize, rect: egui::Rect) -> egui::Shape {
    EguiBevyPaintCallback::new_paint_callback(rect, ShowPane { pane, pipeline: OnceLock::new() }).into()
}

struct ShowPane {
    pane: usize,
    pipeline: OnceLock<CachedRenderPipelineId>,
}

impl EguiBevyPaintCallbackImpl for ShowPane {
    fn update(&self, _: PaintCallbackInfo, _: RenderEntity, key: EguiPipelineKey, world: &mut World) {
        world.resource_scope(|world, mut pipelines: Mut<SpecializedRenderPipelines<Layouts>>| {
            let key = PipelineKey::Show(key.target_format);
            self.pipeline.get_or_init(|| pipelines.specialize(world.resource(), world.resource(), key));
        });
    }

    fn render<'w>(
        &self,
        _: PaintCallbackInfo,
        pass: &mut TrackedRenderPass<'w>,
        _: RenderEntity,
        _: EguiPipelineKey,
        world: &'w World,
    ) {
        let pipeline = self.pipeline.get().and_then(|&id| world.resource::<PipelineCache>().get_render_pipeline(id));
        let picture = world.resource::<Easels>().0.get(self.pane).and_then(|easel| easel.shown.as_ref());
        if let (Some(pipeline), Some(picture)) = (pipeline, picture) {
            pass.set_render_pipeline(pipeline);
            pass.set_bind_group(0, picture, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}
