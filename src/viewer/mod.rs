//! The window, and pictures taken without one. Only this module knows Bevy or egui.
//!
//! In each frame the panel edits the recipe and the camera, the panes pass what has changed to
//! their background tasks, and the render world draws whatever those have finished.

mod background;
mod camera;
mod document;
mod draw;
mod embedded;
mod headless;
mod input;
mod land;
mod lesson;
mod look;
mod memory;
mod pane;
mod platform;
mod preparation;
mod quality;
mod sleep;
mod stopwatch;
mod ui;

pub use camera::Orbit;
pub use headless::Darkroom;
pub use look::{Finish, Look};
pub use stopwatch::Stopwatch;

use bevy::{prelude::*, render::renderer::RenderAdapterInfo, window::PresentMode};
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};
use document::Document;
use orogen::{
    formats::Raster,
    recipe::{Recipe, Size},
};
use std::{
    num::NonZero,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

/// The recipe that the panel edits.
#[derive(Resource, Deref, DerefMut)]
struct Current(Recipe);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// After the panel has had its say, the panes act on it.
    Compose,
}

/// Opens the window on a recipe and the file that it came from, or on the last one. Returns when it closes.
pub fn open(asked: Option<(Recipe, Option<PathBuf>)>) -> anyhow::Result<()> {
    asked.iter().try_for_each(|(recipe, _)| check(recipe))?;
    memory::use_small_pages();
    let window = Window {
        title: "Orogen".into(),
        name: Some("orogen".into()),
        resolution: (1280, 720).into(),
        present_mode: PresentMode::AutoVsync,
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    };
    let mut app = App::new();
    platform::connect(&mut app, platform::plugins(WindowPlugin { primary_window: Some(window), ..default() }))?;
    // Ctrl+C closes the window in good order, which autosaves and clears up any export.
    let interrupted = Arc::new(AtomicBool::new(false));
    let interrupt = interrupted.clone();
    ctrlc::set_handler(move || {
        if interrupt.swap(true, Relaxed) {
            std::process::exit(1);
        }
        sleep::wake();
    })?;
    let exit = |mut exits: MessageWriter<AppExit>| _ = exits.write(AppExit::Success);
    let (document, recipe) = Document::start(asked);
    app.insert_resource(Current(recipe))
        .insert_resource(document)
        .add_systems(Update, exit.run_if(move || interrupted.load(Relaxed)))
        .add_plugins((scene_plugin, document::plugin, input::plugin, sleep::plugin, ui::plugin))
        .add_systems(EguiPrimaryContextPass, ui::window)
        .add_systems(Startup, |mut commands: Commands, adapter: Res<RenderAdapterInfo>| {
            commands.insert_resource(quality::Qualities::of(&adapter));
            commands.spawn(ui_camera());
        });
    anyhow::ensure!(
        app.add_systems(Update, platform::dress_window).run().is_success(),
        "the graphics device was lost or ran out of memory. Your terrain is autosaved: start Orogen again to go on with it"
    );
    Ok(())
}

/// The most points a side that the view takes. Any base fits, unrefined.
fn most_points(recipe: &Recipe) -> usize {
    if recipe.base.is_some() { Raster::MOST_POINTS as usize } else { Size::LARGEST_IN_WINDOW.points() }
}

/// Refuses a recipe that cannot be shown.
fn check(recipe: &Recipe) -> orogen::Result<()> {
    let (most, flag) = (most_points(recipe), if recipe.base.is_some() { "--refine" } else { "--size" });
    if recipe.map().columns.max(recipe.map().rows) > most {
        let message =
            format!("{flag}: the view shows at most {most} points a side; `orogen export` writes larger heightmaps");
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
