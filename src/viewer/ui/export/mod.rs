//! The export panel. It writes in the background, through the same code as `orogen export`.

mod options;
mod screenshot;

use super::{Scene, path_field::PathField, theme, words};
use crate::viewer::{background::Background, land::Land, sleep};
use bevy::math::URect;
use bevy_egui::egui::{self, Align2, Key, Rect, Ui, vec2};
use options::Options;
use orogen::{
    Error, Result,
    export::{Export, Planned, Summary, Tile},
    recipe::{Recipe, Size},
    terrain::{Ground, Terrain},
};
use std::sync::Arc;

#[derive(Default)]
pub struct ExportPanel {
    is_open: bool,
    field: PathField,
    options: Options,
    /// Levels that the user has agreed to drop, for a format that cannot hold them all.
    coarser: u8,
    writing: Option<Background<Result<Summary>>>,
    outcome: Option<Result<Summary>>,
    /// Frames since the panel hid itself for a screenshot.
    posing: Option<u8>,
}

/// Closing the window in mid-export must leave no temporary file.
impl Drop for ExportPanel {
    fn drop(&mut self) {
        self.writing.iter_mut().for_each(Background::stop);
    }
}

impl ExportPanel {
    pub fn open(&mut self) {
        (self.is_open, self.outcome, self.coarser) = (true, None, 0);
        self.field.offer("terrain.obj");
    }

    pub fn is_posing(&self) -> bool {
        self.posing.is_some()
    }

    pub fn show(&mut self, context: &egui::Context, view: Rect, scene: &mut Scene, is_in_front: bool) {
        if let Some(outcome) = Background::finished(&mut self.writing) {
            (self.outcome, self.is_open) = (Some(outcome), true);
        }
        self.pose(view * context.pixels_per_point(), scene);
        let Some(land) = scene.panes.land().filter(|_| is_in_front) else { return };
        let mut is_open = self.is_open && !context.input(|input| input.key_pressed(Key::Escape));
        let window = egui::Window::new("Export").open(&mut is_open).collapsible(false).resizable(false);
        window.pivot(Align2::RIGHT_TOP).default_pos(view.right_top() + vec2(-12.0, 12.0)).show(context, |ui| {
            ui.set_width(360.0);
            let (before, tile) = ((self.field.path(), self.options.clone()), land.tile_at(&scene.orbit));
            ui.add_enabled_ui(self.writing.is_none(), |ui| {
                self.field.show(ui, rfd::FileDialog::save_file);
                self.options.show(ui, &mut self.field, land.terrain.survey().range, tile);
            });
            if before != (self.field.path(), self.options.clone()) {
                (self.outcome, self.coarser) = (None, 0);
            }
            ui.separator();
            self.actions(ui, scene.shown_recipe(), land, tile);
        });
        self.is_open = is_open && self.posing.is_none();
    }

    /// Waits for a finished picture with nothing over it, and saves that.
    fn pose(&mut self, view: Rect, scene: &mut Scene) {
        let Some(frames) = &mut self.posing else { return };
        sleep::wake();
        scene.document.notice = None;
        *frames +=
            u8::from(*frames > 0 || scene.look.flat.is_some() || scene.panes.0.iter().all(|pane| pane.is_finished()));
        match frames {
            2 => {
                let view = URect::new(view.min.x as u32, view.min.y as u32, view.max.x as u32, view.max.y as u32);
                screenshot::take(&mut scene.commands, view, self.field.path().with_extension("png"));
            }
            3 => self.posing = None,
            _ => {}
        }
    }

    fn actions(&mut self, ui: &mut Ui, recipe: Recipe, land: &Land, tile: Option<Tile>) {
        if let Some(task) = &self.writing {
            ui.horizontal(|ui| {
                ui.add(egui::ProgressBar::new(task.progress().share_done()).show_percentage().desired_width(280.0));
                if ui.button("Cancel").clicked() {
                    task.progress().cancel();
                }
            });
            return sleep::wake();
        }
        if self.options.takes_picture {
            let path = self.field.path().with_extension("png");
            self.posing = self.field.is_confirmed(ui, "Save", || path.exists().then_some(path)).then_some(0);
            return;
        }
        // Mid-lesson, the ground is the one on screen.
        let lesson = land.subject.lesson.is_some().then(|| land.ground());
        let plan = |coarser| -> Result<(Recipe, Export, Vec<Planned>)> {
            let (recipe, export) = (coarsened(&recipe, coarser), self.options.export(&self.field, tile)?);
            let files = export.plan(&recipe, lesson.as_ref().map_or(recipe.map(), |ground| ground.map()))?;
            Ok((recipe, export, files))
        };
        match plan(self.coarser) {
            Err(error) => {
                ui.colored_label(theme::TROUBLE, words::sentence(&error.to_string()));
                if let Some((coarser, (smaller, ..))) = (1..8).find_map(|coarser| Some((coarser, plan(coarser).ok()?)))
                    && ui.button(format!("Use {} × {} points", smaller.map().columns, smaller.map().rows)).clicked()
                {
                    self.coarser = coarser;
                }
            }
            Ok((recipe, export, files)) => {
                let ([columns, rows], bytes) =
                    (files[0].cut.size(), indicatif::DecimalBytes(files.iter().map(Planned::bytes).sum()));
                let count = if files.len() > 1 { format!("{} files of ", files.len()) } else { String::new() };
                theme::note(
                    ui,
                    format!(
                        "{count}{columns} × {rows} points, {} {bytes}",
                        if export.max_error.is_some() { "under" } else { "about" }
                    ),
                );
                if self.field.is_confirmed(ui, "Export", || {
                    files.into_iter().map(|file| file.output.path).find(|path| path.exists())
                }) {
                    self.start(recipe, export, lesson);
                }
            }
        }
        match &self.outcome {
            Some(Ok(summary)) => _ = ui.add(egui::Label::new(summary.to_string()).selectable(true)),
            Some(Err(Error::Cancelled)) => _ = ui.label("Cancelled. Nothing was written."),
            Some(Err(error)) => _ = ui.colored_label(theme::TROUBLE, words::sentence(&error.to_string())),
            None => {}
        }
    }

    fn start(&mut self, recipe: Recipe, export: Export, ground: Option<Arc<dyn Ground>>) {
        self.outcome = None;
        self.writing = Some(Background::start_long(move |progress| match ground {
            Some(ground) => export.run(&recipe, &*ground, progress),
            None => export.run(&recipe, &Terrain::grow(&recipe, progress)?, progress),
        }));
    }
}

fn coarsened(recipe: &Recipe, levels: u8) -> Recipe {
    Recipe {
        size: Size::from_level(recipe.size.level().saturating_sub(levels)),
        refine: recipe.refine.saturating_sub(levels),
        ..recipe.clone()
    }
}
