//! Saving the view as it is on screen.

use super::{Panes, Studies};
use crate::viewer::{
    state::{Editor, Notice},
    system::sleep,
};
use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use orogen::{Error, Message, formats::png, import};
use std::{
    io,
    path::{Path, PathBuf},
};

/// The panels leave the picture over this many frames.
const FRAMES_TO_CLEAR: u8 = 2;

#[derive(Resource, Default)]
pub struct Screenshots {
    wanted: Option<Wanted>,
}

struct Wanted {
    path: PathBuf,
    /// In the window's pixels.
    view: URect,
    /// Since the view was fully drawn.
    frames: u8,
}

impl Screenshots {
    /// Whether nothing should be drawn over the view.
    pub fn needs_clear_view(&self) -> bool {
        self.wanted.is_some()
    }

    pub(super) fn start(&mut self, path: PathBuf, view: URect) {
        self.wanted = Some(Wanted { path, view, frames: 0 });
    }

    pub(super) fn update(
        mut this: ResMut<Self>,
        editor: Res<Editor>,
        panes: Res<Panes>,
        studies: Res<Studies>,
        mut commands: Commands,
    ) {
        let Some(wanted) = &mut this.wanted else { return };
        sleep::wake();
        let is_drawn = if editor.shows_flat_map() { studies.have_flat_maps() } else { panes.are_finished() };
        wanted.frames += u8::from(wanted.frames > 0 || is_drawn);
        if wanted.frames == FRAMES_TO_CLEAR {
            let path = wanted.path.clone();
            let view = wanted.view;
            commands.spawn(Screenshot::primary_window()).observe(
                move |shot: On<ScreenshotCaptured>, mut editor: ResMut<Editor>| {
                    let saved =
                        import::spare_base(editor.recipe(), &path).and_then(|()| save(&shot.image, view, &path));
                    let news = Notice::News(Message::new(format!("saved {}", path.display())));
                    editor.notice = Some(saved.map_or_else(Notice::from, |()| news));
                    sleep::wake();
                },
            );
        }
        this.wanted.take_if(|wanted| wanted.frames > FRAMES_TO_CLEAR);
    }
}

fn save(window: &Image, view: URect, path: &Path) -> orogen::Result<()> {
    let window = window.clone().try_into_dynamic().map_err(io::Error::other).map_err(Error::writing(path))?;
    let picture = window.crop_imm(view.min.x, view.min.y, view.width(), view.height()).into_rgba8();
    png::save_picture(path, picture.dimensions().into(), picture.as_chunks().0)
}
