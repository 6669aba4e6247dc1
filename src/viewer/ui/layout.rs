//! Where everything goes in the window, and in what order it acts.

use super::{
    export::ExportPanel,
    files::FilePanel,
    flat::FlatMap,
    help, hud, lesson, names, notice,
    panel::SidePanel,
    scene::{Jobs, Scene},
    shortcuts::{self, Targets},
    status, theme,
    view::ViewArea,
};
use crate::viewer::state::Editor;
use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{
    EguiContexts, EguiPostUpdateSet, EguiPrimaryContextPass,
    egui::{self, Ui},
};

/// The lesson is laid out to fit in this many points.
const LESSON_POINTS: Vec2 = Vec2::new(900.0, 540.0);

/// The panel, the view and all that floats over them.
pub fn window_plugin(app: &mut App) {
    app.init_resource::<Panels>()
        .add_plugins((textures_plugin, names::plugin))
        .add_systems(EguiPrimaryContextPass, (act_on_keys, lesson::advance, window, end_undo_step).chain());
}

/// The view and any lesson, with no controls, for `orogen render`.
pub fn slide_plugin(app: &mut App) {
    app.add_plugins(textures_plugin).add_systems(EguiPrimaryContextPass, slide);
}

/// Without this a changed texture reaches the renderer a frame late, and is missing from that frame.
fn textures_plugin(app: &mut App) {
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

/// What each panel remembers from frame to frame.
#[derive(Resource, Default)]
struct Panels {
    side: SidePanel,
    view: ViewArea,
    overview: FlatMap,
    export: ExportPanel,
    files: FilePanel,
    shows_help: bool,
    zoom_before_presenting: Option<f32>,
}

fn act_on_keys(mut contexts: EguiContexts, mut scene: Scene, mut panels: ResMut<Panels>) -> Result {
    let Panels { export, files, shows_help, .. } = &mut *panels;
    shortcuts::act(
        contexts.ctx_mut()?,
        &mut Targets { editor: &mut scene.editor, panes: &scene.panes, export, files, shows_help },
    );
    Ok(())
}

fn window(
    mut contexts: EguiContexts,
    mut scene: Scene,
    mut jobs: Jobs,
    mut panels: ResMut<Panels>,
    camera: Single<&Camera>,
) -> Result {
    let panels = &mut *panels;
    let mut ui = root(contexts.ctx_mut()?);
    let is_presenting = scene.editor.lesson.presenting;
    present(ui.ctx(), camera.physical_target_size().filter(|_| is_presenting), &mut panels.zoom_before_presenting);
    if !is_presenting {
        egui::Panel::bottom("status")
            .show(&mut ui, |ui| status::show(ui, &scene, panels.view.pointed_at, &mut panels.shows_help));
        let side = egui::Panel::left("panel").exact_size(theme::PANEL_WIDTH).resizable(false);
        side.show(&mut ui, |ui| panels.side.show(ui, &mut scene, &jobs, &mut panels.files, &mut panels.export));
    }
    lesson::panels(&mut ui, &mut scene, true);
    let view = panels.view.show(&mut ui, &mut scene);
    if jobs.screenshots.needs_clear_view() {
        return Ok(());
    }
    if !scene.editor.shows_flat_map() {
        hud::show(&ui, view, &mut scene, &mut panels.overview);
    }
    if !panels.files.is_asking() {
        panels.export.show(ui.ctx(), view, &mut scene, &mut jobs);
    }
    panels.files.show(ui.ctx(), view, &mut scene.editor, &mut jobs);
    notice::show(ui.ctx(), view, &mut scene.editor, &jobs.files);
    help::show(ui.ctx(), view, &mut panels.shows_help);
    Ok(())
}

/// A whole drag, or a whole number typed, is one step to undo.
fn end_undo_step(mut contexts: EguiContexts, editor: ResMut<Editor>) -> Result {
    let context = contexts.ctx_mut()?;
    if !context.input(|input| input.pointer.any_down()) && !context.text_edit_focused() {
        let editor = editor.into_inner();
        editor.history.commit(&editor.document);
    }
    Ok(())
}

fn slide(mut contexts: EguiContexts, mut scene: Scene, mut view: Local<ViewArea>, camera: Single<&Camera>) -> Result {
    let mut ui = root(contexts.ctx_mut()?);
    present(ui.ctx(), camera.physical_target_size().filter(|_| scene.editor.lesson.is_open()), &mut None);
    lesson::panels(&mut ui, &mut scene, false);
    view.show(&mut ui, &mut scene);
    Ok(())
}

fn root(context: &egui::Context) -> Ui {
    theme::install(context);
    let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    Ui::new(context.clone(), "root".into(), whole)
}

/// Scales everything until the lesson fits in `pixels`, or back if there are none.
fn present(context: &egui::Context, pixels: Option<UVec2>, earlier_zoom: &mut Option<f32>) {
    if let Some(pixels) = pixels {
        earlier_zoom.get_or_insert(context.zoom_factor());
        // In sixths, since each new scale puts every letter in the font's texture again.
        let sixths = (pixels.as_vec2() * 6.0 / LESSON_POINTS).min_element().floor().max(1.0);
        context.set_zoom_factor(sixths / 6.0 / context.native_pixels_per_point().unwrap_or(1.0));
    } else if let Some(zoom) = earlier_zoom.take() {
        context.set_zoom_factor(zoom);
    }
}
