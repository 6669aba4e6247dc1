//! Everything that egui draws. The panel edits the recipe, the look and the camera, and nothing else.

mod controls;
mod export;
mod help;
mod keys;
mod lesson;
mod panel;
mod status;
mod theme;
mod view;
mod words;

use super::{Current, camera::Orbit, lesson::Lesson, look::Look, pane::Panes};
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{self, Ui},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Desk>();
}

/// What is shown, and how.
#[derive(SystemParam)]
pub struct Scene<'w> {
    recipe: ResMut<'w, Current>,
    look: ResMut<'w, Look>,
    orbit: ResMut<'w, Orbit>,
    lesson: ResMut<'w, Lesson>,
    panes: ResMut<'w, Panes>,
}

/// The state of the window's own furniture.
#[derive(Resource, Default)]
pub struct Desk {
    export: export::ExportPanel,
    shows_help: bool,
}

fn root(contexts: &mut EguiContexts) -> Option<Ui> {
    let context = contexts.ctx_mut().ok()?;
    theme::install(context);
    let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    Some(Ui::new(context.clone(), "root".into(), whole))
}

pub fn window(mut contexts: EguiContexts, mut scene: Scene, mut desk: ResMut<Desk>) {
    let Some(mut ui) = root(&mut contexts) else { return };
    keys::act(ui.ctx(), &mut scene, &mut desk);
    lesson::advance(ui.ctx(), &mut scene);
    egui::Panel::bottom("status").show(&mut ui, |ui| status::show(ui, &scene, &mut desk));
    egui::Panel::left("panel")
        .exact_size(panel::WIDTH)
        .resizable(false)
        .show(&mut ui, |ui| panel::show(ui, &mut scene, &mut desk));
    let view = view::show(&mut ui, &mut scene);
    view::compass(&ui, view, scene.orbit.bearing);
    desk.export.show(ui.ctx(), view, &scene);
    help::show(ui.ctx(), view, &mut desk.shows_help);
}

/// The view alone, for `orogen render`.
pub fn slide(mut contexts: EguiContexts, mut scene: Scene) {
    if let Some(mut ui) = root(&mut contexts) {
        view::show(&mut ui, &mut scene);
    }
}
