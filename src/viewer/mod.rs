//! The window, and pictures taken without one. Only this module knows Bevy or egui.
//!
//! In each frame the panel edits the recipe and the camera, the panes pass what has changed to
//! their background tasks, and the render world draws whatever those have finished.

mod background;
mod camera;
mod draw;
mod headless;
mod land;
mod lesson;
mod look;
mod pane;
mod platform;
mod preparation;
mod quality;
mod sleep;
mod ui;

pub use camera::Orbit;
pub use headless::Darkroom;
pub use look::{Finish, Look};

use bevy::{prelude::*, render::renderer::RenderAdapterInfo, window::PresentMode};
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};
use orogen::recipe::{Recipe, Size};
use std::num::NonZero;

/// The recipe that the panel edits.
#[derive(Resource, Deref, DerefMut)]
struct Current(Recipe);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// After the panel has had its say, the panes act on it.
    Compose,
}

/// Opens the window, and returns when it closes.
pub fn open(recipe: Recipe) -> anyhow::Result<()> {
    check(&recipe)?;
    let window = Window {
        title: "Orogen".into(),
        name: Some("orogen".into()),
        resolution: (1280, 720).into(),
        present_mode: PresentMode::AutoVsync,
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    };
    let mut app = App::new();
    platform::connect_to_display(
        &mut app,
        platform::plugins(WindowPlugin { primary_window: Some(window), ..default() })?,
    )?;
    app.insert_resource(Current(recipe))
        .add_plugins((scene_plugin, sleep::plugin, ui::plugin))
        .add_systems(EguiPrimaryContextPass, ui::window)
        .add_systems(Startup, |mut commands: Commands, adapter: Res<RenderAdapterInfo>| {
            commands.insert_resource(quality::Qualities::of(&adapter));
            commands.spawn(ui_camera());
        });
    anyhow::ensure!(app.run().is_success(), "the window closed after a graphics error");
    Ok(())
}

/// Refuses a recipe that cannot be shown.
fn check(recipe: &Recipe) -> orogen::Result<()> {
    let most = Size::LARGEST_IN_WINDOW;
    if recipe.size > most {
        let message =
            format!("--size: the view shows at most {most} points a side; `orogen export` writes larger heightmaps");
        return Err(orogen::Error::Usage(message));
    }
    recipe.check()
}

/// What the window and the darkroom share.
fn scene_plugin(app: &mut App) {
    app.init_resource::<Orbit>().init_resource::<Look>().init_resource::<lesson::Lesson>().add_plugins((
        EguiPlugin { bindless_mode_array_size: None },
        draw::plugin,
        pane::plugin,
    ));
}

/// Bevy's camera draws only egui, which holds the panes' pictures.
fn ui_camera() -> impl Bundle {
    (Camera2d, Msaa::Off)
}
