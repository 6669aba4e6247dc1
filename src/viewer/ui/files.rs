//! The File menu, and the panel that asks for a path.

use super::{format_choice::FormatChoice, keys, path_field::PathField, scene::Jobs, theme, words};
use crate::viewer::{
    state::{Editor, Errand, Notice, Reading, Request},
    work::FileEvent,
};
use bevy_egui::egui::{self, Align2, Button, Key, Rect, TextWrapMode, Ui, vec2};
use orogen::{
    Message,
    document::{BaseHints, Document, Recent},
    formats::{Format, RECIPE},
    recipe::Recipe,
    value::Choice,
};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct FilePanel {
    /// What it is asking a path for, while it is open.
    errand: Option<Errand>,
    field: PathField,
    /// The recipe whose base is being located.
    recipe: PathBuf,
    format_choice: Option<FormatChoice>,
}

impl FilePanel {
    fn ask(&mut self, errand: Errand, path: &Path) {
        self.errand = Some(errand);
        self.field.set(path);
        self.field.focus();
    }

    pub fn open(&mut self, editor: &mut Editor) {
        self.ask(Errand::Open, Path::new(""));
        self.field.browse(Errand::Open, editor);
    }

    pub fn change_base(&mut self, editor: &mut Editor, base: &Path) {
        self.ask(Errand::ChangeBase, base);
        self.field.browse(Errand::ChangeBase, editor);
    }

    pub fn save(&mut self, editor: &mut Editor) {
        match &editor.document.file {
            Some(file) if file.has_changed() => {
                let text = format!("something else has changed {} since it was opened", file.path.display());
                editor.notice = Some(Notice::Trouble(Message::new(text)));
                self.save_as(editor);
            }
            Some(file) => editor.requests.push(Request::Save(file.path.clone())),
            None => self.save_as(editor),
        }
    }

    pub fn save_as(&mut self, editor: &Editor) {
        self.ask(Errand::SaveAs, editor.document.file.as_ref().map_or(Path::new(""), |file| &file.path));
        self.field.offer("terrain.toml");
    }

    pub fn is_asking(&self) -> bool {
        self.errand.is_some() || self.format_choice.is_some()
    }

    pub fn menu(&mut self, ui: &mut Ui, editor: &mut Editor, recent: &[Recent]) {
        let menu = ui.menu_button("File", |ui| {
            let item = |ui: &mut Ui, name, keys: keys::Keys| {
                ui.add(Button::new(name).shortcut_text(keys.to_string())).clicked()
            };
            if item(ui, "Open a recipe or heightmap…", keys::OPEN) {
                self.open(editor);
            }
            ui.add_enabled_ui(!recent.is_empty(), |ui| ui.menu_button("Recent", |ui| recent_menu(ui, editor, recent)));
            if item(ui, "Save", keys::SAVE) {
                self.save(editor);
            }
            if item(ui, "Save as…", keys::SAVE_AS) {
                self.save_as(editor);
            }
            ui.separator();
            let copy = ui.add_enabled(editor.recipe().strokes.is_empty(), Button::new("Copy as command"));
            if copy.on_disabled_hover_text("No flag can hold a stroke. Save the recipe, and name that file.").clicked()
            {
                let command = command(editor.recipe());
                editor.notice = Some(Notice::News(Message::new(format!("copied `{command}`"))));
                ui.ctx().copy_text(command);
            }
            if ui.button("Start afresh").clicked() {
                editor.replace(Document::default());
            }
        });
        if menu.response.clicked() {
            editor.requests.push(Request::ListRecent);
        }
    }

    pub fn show(&mut self, context: &egui::Context, view: Rect, editor: &mut Editor, jobs: &mut Jobs) {
        if let Some(path) = context.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned())) {
            editor.requests.push(match self.errand {
                Some(errand @ (Errand::ChangeBase | Errand::LocateBase)) => self.request(errand, path),
                _ => self.request(Errand::Open, path),
            });
        }
        // After a failure the panel stays, so that the path can be put right.
        match jobs.files.event.take() {
            Some(FileEvent::Done) => {
                self.errand = None;
                self.format_choice = None;
            }
            Some(FileEvent::Ambiguous { reading, previews }) => {
                self.errand = None;
                self.format_choice = Some(FormatChoice::new(context, reading, previews));
            }
            Some(FileEvent::BaseMissing { reading, base }) => {
                self.recipe = reading.path;
                self.ask(Errand::LocateBase, &base);
            }
            None => {}
        }
        self.format_choice.take_if(|choice| choice.show(context, view, editor).is_break());
        let Some(errand) = self.errand else { return };
        let title = match errand {
            Errand::SaveAs | Errand::Export => "Save as",
            Errand::Open => "Open",
            Errand::ChangeBase => "Change the base",
            Errand::LocateBase => "Locate the base",
        };
        let mut is_open = !context.input(|input| input.key_pressed(Key::Escape));
        egui::Window::new(title)
            .collapsible(false)
            .resizable(false)
            .open(&mut is_open)
            .pivot(Align2::CENTER_TOP)
            .default_pos(view.center_top() + vec2(0.0, 60.0))
            .show(context, |ui| self.form(ui, errand, editor, jobs));
        self.errand.take_if(|_| !is_open);
    }

    fn form(&mut self, ui: &mut Ui, errand: Errand, editor: &mut Editor, jobs: &Jobs) {
        ui.set_width(460.0);
        match errand {
            Errand::Open => theme::note(ui, "A recipe or a heightmap. You can also drop one on the window."),
            Errand::ChangeBase => theme::note(ui, "Another heightmap. The values that you have set stay."),
            Errand::LocateBase => theme::note(ui, "This recipe starts from a heightmap. Where is that now?"),
            Errand::SaveAs | Errand::Export => {}
        }
        let is_picked = self.field.show(ui, errand, editor, &jobs.dialogs);
        let mut path = self.field.path();
        let is_confirmed = if errand == Errand::SaveAs {
            if Format::of(&path).ok() != Some(&RECIPE) {
                path.add_extension(RECIPE.name);
            }
            self.field.is_confirmed(ui, "Save", || path.exists().then(|| path.clone()))
        } else {
            self.field.is_confirmed(ui, "Open", || None) || is_picked
        };
        if is_confirmed {
            editor.requests.push(self.request(errand, path));
            self.field.focus();
        }
    }

    fn request(&self, errand: Errand, path: PathBuf) -> Request {
        match errand {
            Errand::Open => Request::Read(Reading::of(path)),
            Errand::LocateBase => {
                let hints = BaseHints { path: Some(path), format: None };
                Request::Read(Reading { hints, ..Reading::of(self.recipe.clone()) })
            }
            Errand::ChangeBase => Request::Read(Reading { is_new_base: true, ..Reading::of(path) }),
            Errand::SaveAs | Errand::Export => Request::Save(path),
        }
    }
}

fn recent_menu(ui: &mut Ui, editor: &mut Editor, recent: &[Recent]) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    ui.set_width(520.0);
    egui::ScrollArea::vertical().max_height(400.0).show(ui, |ui| {
        for entry in recent {
            let age = entry.autosaved.map(|time| indicatif::HumanDuration(time.elapsed().unwrap_or_default()));
            let button = Button::new(words::capitalised(&entry.name))
                .shortcut_text(age.map_or_default(|age| format!("{age} ago")));
            if ui.add(button).clicked() {
                editor.requests.push(Request::Read(Reading::of(entry.path.clone())));
            }
        }
    });
}

/// The shortest command that opens this terrain, quoted for a POSIX shell.
fn command(recipe: &Recipe) -> String {
    let mut words = vec!["orogen".to_owned()];
    if let Some(base) = &recipe.base {
        words.extend(["--base".into(), base.path.display().to_string()]);
        words.extend(base.format.iter().flat_map(|format| ["--base-format".into(), format.name().into()]));
    }
    for (parameter, text) in recipe.changes() {
        words.extend([format!("--{}", parameter.name), text]);
    }
    // Only a NUL cannot be quoted, and no path has one.
    shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_has_only_what_differs_and_keeps_a_name_as_text() {
        assert_eq!(command(&Recipe { seed: 7, ..Recipe::default() }), "orogen --seed 7");

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("it's $HOME.r16");
        std::fs::write(&path, [0; 18]).unwrap();
        let recipe = Recipe::default().with_base(Some(orogen::import::open(&path, None, &Default::default()).unwrap()));
        let words = shlex::split(&command(&recipe)).unwrap();
        assert_eq!(words, ["orogen", "--base", path.canonicalize().unwrap().to_str().unwrap()]);
    }
}
