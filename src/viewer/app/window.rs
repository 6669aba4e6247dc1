//! The window.

use super::common;
use crate::viewer::{
    state::{Editor, Notice, Qualities, Reading, check_fits},
    system::{embedded, input, memory, platform, sleep},
    ui,
    work::{self, Files, Outcome, autosave},
};
use anyhow::{anyhow, ensure};
use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    render::{
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderAdapterInfo,
    },
    window::PresentMode,
    winit::WINIT_WINDOWS,
};
use orogen::{
    Error,
    document::{Autosaver, Document, Opened, Undo},
};
use std::{
    num::NonZero,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

/// A file that takes longer is read with the window open, where it can be watched and cancelled.
const LONGEST_WAIT: Duration = Duration::from_millis(300);

/// What the window opens on.
pub enum Start {
    /// The document that was last on screen.
    Latest,
    /// A file that is yet to be read.
    File(PathBuf),
    /// What the command line has put together, perhaps `from` a file.
    Given { opened: Box<Opened>, from: Option<PathBuf> },
}

/// Returns when the window closes.
pub fn open(start: Start) -> anyhow::Result<()> {
    let mut files = Files::default();
    let editor = first_editor(start, &mut files)?;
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

    let autosaver = autosave::start(&mut app, files.history.clone());
    close_on_interrupt(&mut app, autosaver.clone())?;
    app.insert_resource(editor)
        .insert_resource(files)
        .insert_resource(RenderErrorHandler(|_, world, _| {
            world.write_message(AppExit::error());
            RenderErrorPolicy::StopRendering
        }))
        .add_plugins((common::plugin, input::plugin, sleep::plugin, work::window_plugin, ui::window_plugin))
        .add_systems(Startup, |mut commands: Commands, adapter: Res<RenderAdapterInfo>| {
            commands.insert_resource(Qualities::of(&adapter));
            commands.spawn(common::ui_camera());
        })
        .add_systems(Update, dress);

    let exit = app.run();
    autosaver.flush().map_err(|cause| anyhow!("the last changes could not be autosaved: {cause}"))?;
    ensure!(
        exit.is_success(),
        "the graphics device was lost or ran out of memory. Your terrain is autosaved: start Orogen again to go on with it"
    );
    Ok(())
}

fn first_editor(start: Start, files: &mut Files) -> orogen::Result<Editor> {
    let mut editor = Editor::new(Document::default());
    let is_latest = matches!(start, Start::Latest);
    let path = match start {
        Start::Latest => files.history.latest(),
        Start::File(path) => Some(path),
        Start::Given { mut opened, from } => {
            check_fits(&opened.document.recipe)?;
            if let Some(path) = &from {
                files.history.adopt(&mut opened.document, path);
            }
            files.take(&mut editor, Reading::of(from.unwrap_or_default()), Outcome::Document(opened));
            None
        }
    };
    if let Some(path) = path {
        files.read(Reading::of(path));
    }
    match files.wait(LONGEST_WAIT) {
        // The window can offer to locate a base, but has no cure for any other fault.
        Some((_, Outcome::Failure(error))) if !matches!(error, Error::Base { .. }) => match is_latest {
            true => {
                editor.notice =
                    Some(Notice::Trouble(error.message().within("your last terrain is kept under File, Recent")))
            }
            false => return Err(error),
        },
        Some((reading, outcome)) => files.take(&mut editor, reading, outcome),
        None => {}
    }
    editor.history = Undo::new(&editor.document);
    Ok(editor)
}

/// Ctrl+C closes the window in good order, which clears up any export. A second one is for a window that hangs.
fn close_on_interrupt(app: &mut App, autosaver: Autosaver) -> anyhow::Result<()> {
    let interrupted = Arc::new(AtomicBool::new(false));
    let interrupt = interrupted.clone();
    ctrlc::set_handler(move || {
        if interrupt.swap(true, Relaxed) {
            autosaver.flush().ok();
            std::process::exit(1);
        }
        sleep::wake();
    })?;
    let exit = |mut exits: MessageWriter<AppExit>| _ = exits.write(AppExit::Success);
    app.add_systems(Update, exit.run_if(move || interrupted.load(Relaxed)));
    Ok(())
}

/// Gives the window its icon, and keeps the open file's name in its title.
fn dress(
    window: Single<(Entity, &mut Window)>,
    editor: Res<Editor>,
    mut has_icon: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let name = editor.document.file.as_ref().and_then(|file| file.path.file_name());
    let title = name.map_or("Orogen".into(), |name| format!("{} – Orogen", name.display()));
    if window.title != title {
        window.title = title;
    }
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(native) = windows.get_window(entity).filter(|_| !*has_icon) {
            let ([width, height], rgba) = embedded::decode(include_bytes!("../../../assets/icon.png"));
            native.set_window_icon(winit::window::Icon::from_rgba(rgba, width as u32, height as u32).ok());
            *has_icon = true;
        }
    });
}
