//! What the window and its off-screen twin share.

use crate::viewer::{draw, work};
use bevy::prelude::*;
use bevy_egui::EguiPlugin;

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin { bindless_mode_array_size: None }, draw::plugin, work::plugin));
}

/// Bevy's camera draws only egui, which holds the panes' pictures.
pub fn ui_camera() -> impl Bundle {
    (Camera2d, Msaa::Off)
}
