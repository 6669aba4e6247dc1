//! When each kind of work is started and collected.

use super::{Dialogs, Exporter, Files, Panes, Screenshots, Studies, panes};
use crate::viewer::{
    state::{Editor, Request},
    system::sleep::BeforeSleep,
};
use bevy::prelude::*;

/// The land, and what is worked out from it.
pub fn plugin(app: &mut App) {
    app.init_resource::<Panes>()
        .init_resource::<Studies>()
        .add_systems(First, panes::receive)
        .add_systems(Last, (panes::update, |mut studies: ResMut<Studies>| studies.update()).in_set(BeforeSleep));
}

/// What the panel asks for.
pub fn window_plugin(app: &mut App) {
    app.init_resource::<Files>()
        .init_resource::<Exporter>()
        .init_resource::<Dialogs>()
        .init_resource::<Screenshots>()
        .add_systems(First, receive)
        .add_systems(Last, (start_requested, Screenshots::update).chain().after(panes::update).in_set(BeforeSleep));
}

fn receive(
    mut editor: ResMut<Editor>,
    mut files: ResMut<Files>,
    mut exporter: ResMut<Exporter>,
    mut dialogs: ResMut<Dialogs>,
) {
    files.receive(&mut editor);
    exporter.receive();
    dialogs.receive();
}

fn start_requested(
    mut editor: ResMut<Editor>,
    panes: Res<Panes>,
    mut files: ResMut<Files>,
    mut exporter: ResMut<Exporter>,
    mut dialogs: ResMut<Dialogs>,
    mut screenshots: ResMut<Screenshots>,
) {
    for request in std::mem::take(&mut editor.requests) {
        match request {
            Request::Read(reading) => files.read(reading),
            Request::CancelReading => files.cancel_reading(),
            Request::Save(path) => files.save(&mut editor, &path),
            Request::ListRecent => files.list_recent(),
            Request::Export(export) => {
                exporter.start(*export, editor.document.clone(), panes.land().map(|land| land.terrain.clone()));
            }
            Request::CancelExport => exporter.cancel(),
            Request::Screenshot { path, view } => screenshots.start(path, view),
            Request::Browse { errand, start } => dialogs.start(errand, &start),
        }
    }
}
