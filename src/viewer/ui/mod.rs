//! Everything that egui draws. The panel edits the recipe, the look and the camera, and nothing else.

mod controls;
mod derived;
mod export;
mod fields;
mod files;
mod flat;
mod gallery;
mod help;
mod hud;
mod keys;
mod lesson;
mod measure;
mod overview;
mod panel;
mod path_field;
mod status;
mod steering;
mod theme;
mod view;
mod view_settings;
pub mod words;

use super::{Current, camera::Orbit, document::Document, lesson::Lesson, look::Look, pane::Panes};
use bevy::{asset::AssetEventSystems, ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts, EguiPostUpdateSet,
    egui::{self, Ui},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Desk>();
    // Otherwise a changed texture reaches the renderer a frame late, and is missing from that frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

/// What is shown, and how.
#[derive(SystemParam)]
pub struct Scene<'w, 's> {
    recipe: ResMut<'w, Current>,
    look: ResMut<'w, Look>,
    orbit: ResMut<'w, Orbit>,
    lesson: ResMut<'w, Lesson>,
    panes: ResMut<'w, Panes>,
    document: ResMut<'w, Document>,
    commands: Commands<'w, 's>,
    camera: Query<'w, 's, &'static Camera>,
}

impl Scene<'_, '_> {
    /// Replaces the recipe, and shows the new land whole. The old stays under Recent, and can be undone to.
    fn start_from(&mut self, recipe: orogen::recipe::Recipe) {
        self.document.set_aside(&self.recipe);
        (**self.recipe, self.look.horizon) = (recipe, None);
        (self.orbit.framed, self.orbit.turned) = (true, false);
    }

    /// The recipe, or the part of it that the lesson replays.
    fn shown_recipe(&self) -> orogen::recipe::Recipe {
        if self.lesson.player.is_some() { orogen::lesson::recipe_for(&self.recipe) } else { self.recipe.clone() }
    }

    /// The size of the whole window or slide.
    fn pixels(&self) -> Option<Vec2> {
        Some(self.camera.single().ok()?.physical_target_size()?.as_vec2())
    }
}

/// The state of the window's own furniture.
#[derive(Resource, Default)]
pub struct Desk {
    export: export::ExportPanel,
    files: files::Files,
    gallery: gallery::Gallery,
    tab: panel::Tab,
    measures: measure::Measures,
    flat_maps: [flat::FlatMap; 2],
    overview: flat::FlatMap,
    shows_help: bool,
    zoom_before_presenting: Option<f32>,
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
    present(ui.ctx(), scene.pixels().filter(|_| scene.lesson.presenting), &mut desk.zoom_before_presenting);
    if !scene.lesson.presenting {
        egui::Panel::bottom("status").show(&mut ui, |ui| status::show(ui, &scene, &mut desk));
        let side = egui::Panel::left("panel").exact_size(panel::WIDTH).resizable(false);
        side.show(&mut ui, |ui| panel::show(ui, &mut scene, &mut desk));
    }
    lesson::panels(&mut ui, &mut scene, true);
    let view = view::show(&mut ui, &mut scene, &mut desk.flat_maps);
    if scene.look.flat.is_none() && !desk.export.is_posing() {
        hud::show(&ui, view, &mut scene, &mut desk.overview);
    }
    let is_in_front = !desk.files.is_asking();
    desk.export.show(ui.ctx(), view, &mut scene, is_in_front);
    desk.files.show(ui.ctx(), view, &mut scene);
    help::show(ui.ctx(), view, &mut desk.shows_help);
    // A whole drag, or a whole number typed, is one step to undo.
    if !ui.input(|input| input.pointer.any_down()) && !ui.ctx().text_edit_focused() {
        scene.document.checkpoint(&scene.recipe);
    }
}

/// Scales everything until the lesson fits in `pixels`, or back if there are none.
fn present(context: &egui::Context, pixels: Option<Vec2>, earlier_zoom: &mut Option<f32>) {
    if let Some(pixels) = pixels {
        earlier_zoom.get_or_insert(context.zoom_factor());
        // In sixths, since each new scale puts every letter in the font's texture again.
        let sixths = (pixels * 6.0 / Vec2::new(900.0, 540.0)).min_element().floor().max(1.0);
        context.set_zoom_factor(sixths / 6.0 / context.native_pixels_per_point().unwrap_or(1.0));
    } else if let Some(zoom) = earlier_zoom.take() {
        context.set_zoom_factor(zoom);
    }
}

/// The view and any lesson, with no controls, for `orogen render`.
pub fn slide(mut contexts: EguiContexts, mut scene: Scene) {
    if let Some(mut ui) = root(&mut contexts) {
        present(ui.ctx(), scene.pixels().filter(|_| scene.lesson.player.is_some()), &mut None);
        lesson::panels(&mut ui, &mut scene, false);
        view::show(&mut ui, &mut scene, &mut default());
    }
}
