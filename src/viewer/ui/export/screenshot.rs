//! Saving the view as it is on screen.

use crate::viewer::document::{Document, Notice};
use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use orogen::formats::png;
use std::path::PathBuf;

/// `view` is in the window's pixels.
pub fn take(commands: &mut Commands, view: URect, path: PathBuf) {
    commands.spawn(Screenshot::primary_window()).observe(
        move |shot: On<ScreenshotCaptured>, mut document: ResMut<Document>| {
            let saved = shot.image.clone().try_into_dynamic().map_err(anyhow::Error::from).and_then(|window| {
                let picture = window.crop_imm(view.min.x, view.min.y, view.width(), view.height()).into_rgba8();
                Ok(png::save_picture(&path, picture.dimensions().into(), picture.as_chunks().0)?)
            });
            document.notice = Some(saved.map_or_else(
                |error| Notice::Trouble(error.to_string()),
                |()| Notice::News(format!("Saved {}", path.display())),
            ));
        },
    );
}
