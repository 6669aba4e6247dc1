//! The panes of the view: one, or two side by side, with one camera that follows the first.

use super::pane::{Pane, Wish};
use crate::viewer::{
    draw::Pictures,
    land::{Land, Subject},
    state::{Editor, Qualities},
    system::sleep,
};
use bevy::{math::DVec2, prelude::*};
use orogen::document::View;
use std::sync::Arc;

#[derive(Resource, Default)]
pub struct Panes {
    pub all: Vec<Pane>,
    /// The size of each, as the layout has found it.
    pub pixels: DVec2,
}

impl Panes {
    /// The land that the camera follows.
    pub fn land(&self) -> Option<&Arc<Land>> {
        self.all.first()?.land.as_ref()
    }

    /// Whether all are on screen in full detail.
    pub fn are_finished(&self) -> bool {
        !self.all.is_empty() && self.all.iter().all(Pane::is_finished)
    }
}

pub fn receive(mut panes: ResMut<Panes>, mut editor: ResMut<Editor>) {
    let pixels = panes.pixels;
    for (index, pane) in panes.all.iter_mut().enumerate() {
        let Some(land) = pane.take_new_land() else { continue };
        let is_new = pane.land.as_ref().is_none_or(|old| old.subject != land.subject);
        if index == 0 && is_new && land.subject.owner == editor.camera_owner() {
            land.take_camera_from(pane.land.as_deref(), editor.camera_mut(), pixels);
        }
        pane.land = Some(Arc::new(land));
    }
}

pub fn update(
    mut panes: ResMut<Panes>,
    mut editor: ResMut<Editor>,
    qualities: Res<Qualities>,
    mut pictures: ResMut<Pictures>,
    mut framed_for: Local<DVec2>,
) {
    let pixels = panes.pixels;
    if pixels == DVec2::ZERO {
        return;
    }
    if let Some(land) = panes.land().filter(|land| land.subject.owner == editor.camera_owner())
        && std::mem::replace(&mut *framed_for, pixels) != pixels
        && editor.camera().is_framed()
    {
        land.frame(editor.camera_mut(), pixels);
    }
    let recipes = editor.shown_recipes();
    let view = View { camera: *editor.camera(), look: *editor.look() };
    panes.all.resize_with(recipes.len(), Pane::default);
    for (index, (pane, recipe)) in panes.all.iter_mut().zip(recipes).enumerate() {
        let subject = Subject::new(&editor, recipe);
        pane.update(
            Wish { subject, view, pixels, needs_picture: !editor.shows_flat_map(), leads: index == 0 },
            &qualities,
        );
    }
    pictures.0 = panes.all.iter().map(|pane| Some(pane.pictured.as_ref()?.picture.clone())).collect();
    if pictures.0.iter().flatten().any(|picture| !picture.is_drawn()) {
        sleep::wake();
    }
}
