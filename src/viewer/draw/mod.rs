//! Drawing a pane, in Bevy's render world.
//!
//! The terrain has a render pass of its own, and not a `Mesh3d` for each chunk, for three reasons.
//! Chunks share their index buffers. The picture is kept, so a frame in which only the panel
//! changes draws no terrain. And a slow picture can be spread over several frames.

mod buffers;
mod canvas;
mod grain;
mod pass;
mod picture;
mod pipelines;
mod program;
mod show;
mod uniforms;

pub use picture::Picture;
pub use show::pane_shape;

use bevy::{
    core_pipeline::schedule::camera_driver,
    prelude::*,
    render::{
        RenderApp, RenderStartup,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        renderer::{RenderDevice, RenderGraph, RenderGraphSystems},
    },
};
use std::sync::Arc;

/// What each pane should show.
#[derive(Resource, ExtractResource, Clone, Default)]
#[extract_app(RenderApp)]
pub struct Pictures(pub Vec<Option<Arc<Picture>>>);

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
