//! The File menu, and the Open and Save As panels.

use super::{Scene, path_field::PathField, theme};
use crate::viewer::document::{Document, Notice};
use bevy_egui::egui::{self, Align2, Button, Key, Rect, Ui, vec2};
use orogen::recipe::Recipe;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
enum Errand {
    Open,
    SaveAs,
}

#[derive(Default)]
pub struct Files {
    errand: Option<Errand>,
    field: PathField,
    /// Read when the menu opens.
    recent: Vec<(String, PathBuf)>,
}

impl Files {
    pub fn open(&mut self) {
        self.errand = Some(Errand::Open);
        self.field.set("".as_ref());
        self.field.browse(rfd::FileDialog::pick_file);
    }

    pub fn save(&mut self, scene: &mut Scene) {
        match scene.document.path.clone() {
            Some(path) => _ = scene.document.save(&scene.recipe, &path),
            None => self.save_as(scene),
        }
    }

    pub fn save_as(&mut self, scene: &Scene) {
        self.errand = Some(Errand::SaveAs);
        self.field.set(&scene.document.path.clone().unwrap_or_default());
        self.field.offer("terrain.toml");
    }

    pub fn is_asking(&self) -> bool {
        self.errand.is_some()
    }

    pub fn menu(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let menu = ui.menu_button("File", |ui| {
            let item = |ui: &mut Ui, name, keys: &str| {
                ui.add(Button::new(name).shortcut_text(super::words::keys(keys))).clicked()
            };
            if item(ui, "Open a recipe or heightmap…", "Ctrl+O") {
                self.open();
            }
            ui.add_enabled_ui(!self.recent.is_empty(), |ui| ui.menu_button("Recent", |ui| self.recent(ui, scene)));
            if item(ui, "Save", "Ctrl+S") {
                self.save(scene);
            }
            if item(ui, "Save as…", "Ctrl+Shift+S") {
                self.save_as(scene);
            }
            ui.separator();
            if item(ui, "Copy as command", "") {
                let command = scene.recipe.command();
                scene.document.notice = Some(Notice::News(format!("Copied: {command}")));
                ui.ctx().copy_text(command);
            }
            if item(ui, "Start afresh", "") {
                scene.start_from(Recipe::default());
            }
        });
        if menu.response.clicked() {
            let history = &scene.document.history;
            let files = history.files().into_iter().map(|path| (path.display().to_string(), path));
            let age = |time: std::time::SystemTime| indicatif::HumanDuration(time.elapsed().unwrap_or_default());
            let autosaves =
                history.autosaves().into_iter().map(|(time, path)| (format!("Autosaved {} ago", age(time)), path));
            self.recent = files.chain(autosaves).collect();
        }
    }

    fn recent(&self, ui: &mut Ui, scene: &mut Scene) {
        egui::ScrollArea::vertical().max_height(400.0).show(ui, |ui| {
            for (name, path) in &self.recent {
                let preview = |ui: &mut Ui| _ = ui.monospace(std::fs::read_to_string(path).unwrap_or_default());
                let button = ui.button(name);
                if if name.starts_with("Autosaved") { button.on_hover_ui(preview) } else { button }.clicked() {
                    scene.document.open(path.clone());
                }
            }
        });
    }

    pub fn show(&mut self, context: &egui::Context, view: Rect, scene: &mut Scene) {
        if let Some(path) = context.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned())) {
            scene.document.open(path);
        }
        if scene.document.finish_opening(&mut scene.recipe) {
            (scene.orbit.framed, self.errand) = (true, None);
        }
        notice(context, view, &mut scene.document);

        let Some(errand) = self.errand else { return };
        let mut is_open = !context.input(|input| input.key_pressed(Key::Escape));
        let window = egui::Window::new(if errand == Errand::Open { "Open" } else { "Save as" })
            .collapsible(false)
            .resizable(false);
        // After a failure the panel stays, so that the path can be put right.
        window.open(&mut is_open).pivot(Align2::CENTER_TOP).default_pos(view.center_top() + vec2(0.0, 60.0)).show(
            context,
            |ui| {
                ui.set_width(460.0);
                if errand == Errand::Open {
                    theme::note(ui, "A recipe or a heightmap. You can also drop one on the window.");
                    if self.field.show(ui, rfd::FileDialog::pick_file) | self.field.is_confirmed(ui, "Open", || None) {
                        scene.document.open(self.field.path());
                        self.field.focus();
                    }
                    return;
                }
                self.field.show(ui, rfd::FileDialog::save_file);
                let path = Document::recipe_path(&self.field.path());
                if self.field.is_confirmed(ui, "Save", || path.exists().then(|| path.clone())) {
                    self.errand.take_if(|_| scene.document.save(&scene.recipe, &path));
                    self.field.focus();
                }
            },
        );
        self.errand.take_if(|_| !is_open);
    }
}

fn notice(context: &egui::Context, view: Rect, document: &mut Document) {
    // Good news gives way to whatever is done next.
    document
        .notice
        .take_if(|notice| matches!(notice, Notice::News(_)) && context.input(|input| input.pointer.any_pressed()));
    let (text, colour) = match &document.notice {
        _ if document.is_opening() => ("Opening…".into(), theme::TEXT),
        Some(Notice::News(text)) => (text.clone(), theme::TEXT),
        Some(Notice::Trouble(text)) => (super::words::sentence(text), theme::TROUBLE),
        None => return,
    };
    let area =
        egui::Area::new("notice".into()).pivot(Align2::CENTER_BOTTOM).fixed_pos(view.center_bottom() - vec2(0.0, 66.0));
    area.show(context, |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_width((view.width() - 380.0).clamp(260.0, 560.0));
            ui.colored_label(colour, text);
            if ui.button("OK").clicked() || ui.input(|input| input.key_pressed(Key::Escape)) {
                document.notice = None;
            }
        });
    });
}
