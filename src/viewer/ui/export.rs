//! The export panel. It writes in the background, through the same code as `orogen export`.

use super::{Scene, controls, theme, words};
use crate::viewer::{background::Background, sleep};
use bevy_egui::egui::{self, Align2, Key, Rect, Ui, vec2};
use orogen::{
    Error, Result,
    export::{Draft, Export, Output, Summary},
    formats::Format,
    lesson::Partial,
    recipe::{Choice, Recipe, Size},
    terrain::{Ground, Region, Terrain},
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

#[derive(Default)]
pub struct ExportPanel {
    is_open: bool,
    path: String,
    /// A smaller size that the user has accepted, for a format that cannot hold the recipe's.
    smaller: Option<Size>,
    asks_to_replace: bool,
    browsing: Option<Background<Option<PathBuf>>>,
    writing: Option<Background<Result<Summary>>>,
    outcome: Option<Result<Summary>>,
}

/// Closing the window in mid-export must leave no temporary file.
impl Drop for ExportPanel {
    fn drop(&mut self) {
        self.writing.iter_mut().for_each(Background::stop);
    }
}

/// In the working directory, or in Documents if that cannot be written to.
fn first_path() -> PathBuf {
    let here = std::path::absolute("terrain.obj").ok().filter(|path| Draft::create(path).is_ok());
    let folders = directories::UserDirs::new();
    let documents = folders.as_ref().map(|folders| folders.document_dir().unwrap_or(folders.home_dir()));
    here.unwrap_or_else(|| documents.unwrap_or(Path::new("")).join("terrain.obj"))
}

impl ExportPanel {
    pub fn open(&mut self) {
        (self.is_open, self.asks_to_replace, self.outcome, self.smaller) = (true, false, None, None);
        if self.path.is_empty() {
            self.path = first_path().display().to_string();
        }
    }

    pub fn show(&mut self, context: &egui::Context, view: Rect, scene: &Scene) {
        if let Some(outcome) = Background::finished(&mut self.writing) {
            (self.outcome, self.is_open) = (Some(outcome), true);
        }
        if let Some(Some(path)) = Background::finished(&mut self.browsing) {
            self.path = path.display().to_string();
        }
        let mut is_open = self.is_open && !context.input(|input| input.key_pressed(Key::Escape));
        let window = egui::Window::new("Export").open(&mut is_open).collapsible(false).resizable(false);
        window.pivot(Align2::RIGHT_TOP).default_pos(view.right_top() + vec2(-12.0, 12.0)).show(context, |ui| {
            ui.set_width(360.0);
            ui.add_enabled_ui(self.writing.is_none(), |ui| self.form(ui));
            self.actions(ui, scene);
        });
        self.is_open = is_open;
    }

    fn form(&mut self, ui: &mut Ui) {
        let before = self.path.clone();
        ui.horizontal(|ui| {
            ui.add(egui::TextEdit::singleline(&mut self.path).desired_width(ui.available_width() - 86.0));
            if ui.add_enabled(self.browsing.is_none(), egui::Button::new("Browse…")).clicked() {
                let path = PathBuf::from(&self.path);
                let dialog = rfd::FileDialog::new().set_directory(path.parent().unwrap_or(&path));
                let dialog = dialog.set_file_name(path.file_name().unwrap_or_default().to_string_lossy());
                self.browsing = Some(Background::start(|_| dialog.save_file()));
            }
        });
        let known = Format::of(Path::new(self.path.trim())).ok();
        let mut format = known.unwrap_or(Format::Obj);
        let is_reset = controls::row(ui, "Format", "The file's extension picks it too.", format != Format::Obj, |ui| {
            controls::choice(ui, &mut format)
        });
        if is_reset || format != known.unwrap_or(Format::Obj) {
            let format = if is_reset { Format::Obj } else { format };
            self.path = Path::new(self.path.trim()).with_extension(format.name()).display().to_string();
        }
        if self.path != before {
            (self.asks_to_replace, self.outcome, self.smaller) = (false, None, None);
        }
    }

    fn actions(&mut self, ui: &mut Ui, scene: &Scene) {
        if let Some(task) = &self.writing {
            ui.horizontal(|ui| {
                ui.add(egui::ProgressBar::new(task.progress().share_done()).show_percentage().desired_width(280.0));
                if ui.button("Cancel").clicked() {
                    task.progress().cancel();
                }
            });
            return sleep::wake();
        }
        let recipe =
            Recipe { size: self.smaller.unwrap_or(Size::LARGEST).min(scene.recipe.size), ..scene.shown_recipe() };
        let moment = scene.lesson.player.as_ref().map(|player| player.moment().clone());
        let map = Region::map(moment.as_ref().map_or(recipe.size.level(), |moment| moment.step.level()));
        let export = Output::file(self.path.trim()).map(|output| Export { outputs: vec![output] });
        match export.and_then(|export| export.check(map).map(|()| export)) {
            Err(error) => {
                ui.colored_label(theme::TROUBLE, error.to_string());
                let most = Size::LARGEST_MESH;
                if moment.is_none() && recipe.size > most && ui.button(format!("Use {most} × {most} points")).clicked()
                {
                    self.smaller = Some(most);
                }
            }
            Ok(export) => {
                theme::note(ui, format!("{} × {} points", map.columns, map.rows));
                if self.is_confirmed(ui, &export.outputs[0].path) {
                    self.outcome = None;
                    self.writing = Some(Background::start(move |progress| {
                        let terrain = Arc::new(Terrain::new(&recipe)?);
                        let partial = moment.map(|moment| Partial { terrain: terrain.clone(), moment });
                        export.run(
                            &recipe,
                            partial.as_ref().map_or(&*terrain as &dyn Ground, |partial| partial),
                            progress,
                        )
                    }));
                }
            }
        }
        match &self.outcome {
            Some(Ok(summary)) => drop(ui.label(format!(
                "Wrote {} points to {}",
                words::count(summary.columns * summary.rows),
                summary.files.join(", ")
            ))),
            Some(Err(Error::Cancelled)) => drop(ui.label("Cancelled. Nothing was written.")),
            Some(Err(error)) => drop(ui.colored_label(theme::TROUBLE, error.to_string())),
            None => {}
        }
    }

    /// Shows the Export button, and asks again before replacing a file.
    fn is_confirmed(&mut self, ui: &mut Ui, path: &Path) -> bool {
        // Enter is for whichever control has the focus, and otherwise for this button.
        let is_free = ui.memory(|memory| memory.focused().is_none());
        let is_enter = |event: &egui::Event| {
            matches!(event, egui::Event::Key { key: Key::Enter, pressed: true, repeat: false, .. })
        };
        let entered = is_free && ui.input(|input| input.events.iter().any(is_enter));
        if self.asks_to_replace {
            ui.colored_label(theme::TROUBLE, "That file exists. Replace it?");
        }
        let buttons = ui.horizontal(|ui| {
            let pressed = ui
                .add(theme::main_button(if self.asks_to_replace { "Replace" } else { "Export" }))
                .on_hover_text("Enter")
                .clicked();
            self.asks_to_replace = self.asks_to_replace && !ui.button("Keep it").clicked();
            pressed
        });
        if !buttons.inner && !entered {
            return false;
        }
        self.asks_to_replace = !self.asks_to_replace && path.exists();
        !self.asks_to_replace
    }
}
