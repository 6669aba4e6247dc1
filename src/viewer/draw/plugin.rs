//! Adding the drawing to Bevy's render world.

use super::{Pictures, buffers, canvas, pass, pipelines, show};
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
        .add_systems(RenderStartup, |mut commands: Commands, device: Res<RenderDevice>| {
            commands.insert_resource(pipelines::Pipelines::new(&device));
            commands.insert_resource(show::Projector::new(&device));
            commands.insert_resource(buffers::Buffers::default());
            commands.insert_resource(canvas::Easels::default());
        })
        .add_systems(RenderGraph, pass::draw_panes.in_set(RenderGraphSystems::Render).before(camera_driver));
}
