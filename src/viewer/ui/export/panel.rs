//! The export panel's frame: the path, the form, and what came of it.

use super::form::Form;
use crate::viewer::{
    state::{Editor, Errand, Request},
    system::sleep,
    ui::{
        path_field::PathField,
        scene::{Jobs, Scene},
        theme, words,
    },
    work::ExportState,
};
use bevy::math::URect;
use bevy_egui::egui::{self, Align2, Key, Rect, Ui, vec2};
use orogen::{
    Error, Result,
    export::{Export, Planned, Summary, Tile},
    import,
};

/// The most levels that the panel offers to drop.
const MOST_COARSER: u8 = 7;

#[derive(Default)]
pub struct ExportPanel {
    is_open: bool,
    field: PathField,
    form: Form,
    /// Levels that the user has agreed to drop, for a format that cannot hold them all.
    coarser: u8,
    outcome: Option<Result<Summary>>,
}

impl ExportPanel {
    pub fn open(&mut self) {
        self.is_open = true;
        self.start_over();
        self.field.offer("terrain.obj");
    }

    fn start_over(&mut self) {
        self.outcome = None;
        self.coarser = 0;
    }

    pub fn show(&mut self, context: &egui::Context, view: Rect, scene: &mut Scene, jobs: &mut Jobs) {
        if let Some(outcome) = jobs.exporter.take_outcome() {
            self.outcome = Some(outcome);
            self.is_open = true;
        }
        let Some(land) = scene.panes.land().cloned() else { return };
        let editor = &mut *scene.editor;
        let share_written = match &jobs.exporter.state {
            ExportState::Writing(task) => Some(task.progress().share_done()),
            _ => None,
        };
        let mut stays_open = self.is_open && !context.input(|input| input.key_pressed(Key::Escape));
        let window = egui::Window::new("Export").open(&mut stays_open).collapsible(false).resizable(false);
        window.pivot(Align2::RIGHT_TOP).default_pos(view.right_top() + vec2(-12.0, 12.0)).show(context, |ui| {
            ui.set_width(360.0);
            let tile = land.tile_at(editor.camera());
            let path_before = self.field.path();
            let form_before = self.form.clone();
            ui.add_enabled_ui(share_written.is_none(), |ui| {
                self.field.show(ui, Errand::Export, editor, &jobs.dialogs);
                self.form.show(ui, &mut self.field, land.terrain.survey().range, tile);
            });
            if self.field.path() != path_before || self.form != form_before {
                self.start_over();
            }
            ui.separator();
            match share_written {
                Some(share) => progress(ui, share, editor),
                None if self.form.takes_screenshot => self.offer_screenshot(ui, view, editor),
                None => self.offer_export(ui, tile, editor),
            }
        });
        self.is_open &= stays_open;
    }

    fn offer_screenshot(&mut self, ui: &mut Ui, view: Rect, editor: &mut Editor) {
        let path = self.field.path().with_extension("png");
        if let Err(error) = import::spare_base(editor.recipe(), &path) {
            return complain(ui, &error);
        }
        if self.field.is_confirmed(ui, "Save", || path.exists().then(|| path.clone())) {
            let Rect { min, max } = view * ui.pixels_per_point();
            let view = URect::new(min.x as u32, min.y as u32, max.x as u32, max.y as u32);
            editor.requests.push(Request::Screenshot { path, view });
            self.is_open = false;
        }
    }

    fn offer_export(&mut self, ui: &mut Ui, tile: Option<Tile>, editor: &mut Editor) {
        let lesson = editor.lesson.player.as_ref().map(|player| player.moment().clone());
        let plan = |coarser| -> Result<(Export, Vec<Planned>)> {
            let export = Export { lesson: lesson.clone(), coarser, ..self.form.export(&self.field, tile)? };
            let files = export.plan(editor.recipe())?;
            Ok((export, files))
        };
        match plan(self.coarser) {
            Err(error) => {
                complain(ui, &error);
                if let Some((export, files)) = (1..=MOST_COARSER).find_map(|coarser| plan(coarser).ok()) {
                    let [columns, rows] = files[0].cut.size();
                    if ui.button(format!("Use {columns} × {rows} points")).clicked() {
                        self.coarser = export.coarser;
                    }
                }
            }
            Ok((export, files)) => {
                theme::note(ui, size_note(&export, &files));
                let existing = || files.iter().flat_map(Planned::paths).find(|path| path.exists()).cloned();
                if self.field.is_confirmed(ui, "Export", existing) {
                    self.outcome = None;
                    editor.requests.push(Request::Export(Box::new(export)));
                }
            }
        }
        match &self.outcome {
            Some(Ok(summary)) => _ = ui.add(egui::Label::new(summary.to_string()).selectable(true)),
            Some(Err(Error::Cancelled)) => _ = ui.label("Cancelled. Nothing was written."),
            Some(Err(error)) => complain(ui, error),
            None => {}
        }
    }
}

fn progress(ui: &mut Ui, share: f32, editor: &mut Editor) {
    ui.horizontal(|ui| {
        ui.add(egui::ProgressBar::new(share).show_percentage().desired_width(280.0));
        if ui.button("Cancel").clicked() {
            editor.requests.push(Request::CancelExport);
        }
    });
    sleep::wake();
}

fn complain(ui: &mut Ui, error: &Error) {
    ui.colored_label(theme::TROUBLE, words::sentence(&error.message()));
}

fn size_note(export: &Export, files: &[Planned]) -> String {
    let [columns, rows] = files[0].cut.size();
    let count = if files.len() > 1 { format!("{} files of ", files.len()) } else { String::new() };
    let bound = if export.max_error.is_some() { "under" } else { "about" };
    let bytes = indicatif::DecimalBytes(files.iter().map(Planned::bytes).sum());
    format!("{count}{columns} × {rows} points, {bound} {bytes}")
}
