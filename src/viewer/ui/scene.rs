//! What every part of the panel is handed.

use crate::viewer::{
    state::Editor,
    work::{Dialogs, Exporter, Files, Panes, Screenshots, Studies},
};
use bevy::{ecs::system::SystemParam, prelude::*};

/// What is shown, and how.
#[derive(SystemParam)]
pub struct Scene<'w> {
    pub editor: ResMut<'w, Editor>,
    pub panes: ResMut<'w, Panes>,
    pub studies: ResMut<'w, Studies>,
}

/// How the work that the panel asked for is going.
#[derive(SystemParam)]
pub struct Jobs<'w> {
    pub files: ResMut<'w, Files>,
    pub exporter: ResMut<'w, Exporter>,
    pub dialogs: Res<'w, Dialogs>,
    pub screenshots: Res<'w, Screenshots>,
}
