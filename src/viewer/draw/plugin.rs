//! Adding the drawing to Bevy's render world.

use super::{
    buffers::Buffers, canvas::PaneTargets, pass::draw_panes, picture::Pictures, pipelines::Pipelines,
    show::ShowPipeline,
};
use bevy::{
    core_pipeline::schedule::camera_driver,
    prelude::*,
    render::{
        RenderApp, RenderStartup,
        extract_resource::ExtractResourcePlugin,
        renderer::{RenderDevice, RenderGraph, RenderGraphSystems},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pictures>().add_plugins(ExtractResourcePlugin::<Pictures>::default());
    app.sub_app_mut(RenderApp)
        .add_systems(RenderStartup, add_resources)
        .add_systems(RenderGraph, draw_panes.in_set(RenderGraphSystems::Render).before(camera_driver));
}

fn add_resources(mut commands: Commands, device: Res<RenderDevice>) {
    commands.insert_resource(Pipelines::new(&device));
    commands.insert_resource(ShowPipeline::new(&device));
    commands.insert_resource(Buffers::default());
    commands.insert_resource(PaneTargets::default());
}
