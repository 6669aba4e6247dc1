//! A path that can be typed, so that it works where there is no native dialog, or browsed for.

use super::theme;
use crate::viewer::{
    state::{Editor, Errand, Request},
    work::Dialogs,
};
use bevy_egui::egui::{self, Event, Key, Ui};
use orogen::draft::check_writable;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct PathField {
    text: String,
    wants_focus: bool,
    /// Whether a control other than the path had the focus in the last frame.
    was_elsewhere: bool,
    id: Option<egui::Id>,
    /// The path that the user is being asked about.
    in_question: Option<PathBuf>,
}

impl PathField {
    pub fn path(&self) -> PathBuf {
        // File managers copy paths with quotes, and people type a tilde.
        let path = Path::new(self.text.trim().trim_matches('"'));
        path.strip_prefix("~").ok().zip(std::env::home_dir()).map_or(path.to_owned(), |(rest, home)| home.join(rest))
    }

    pub fn set(&mut self, path: &Path) {
        self.text = path.display().to_string();
        self.in_question = None;
    }

    pub fn focus(&mut self) {
        self.wants_focus = true;
    }

    /// Unless it has a path, offers `name` in the working directory, or in Documents if that cannot be written to.
    pub fn offer(&mut self, name: &str) {
        self.in_question = None;
        self.focus();
        if self.text.is_empty() {
            let here =
                std::path::absolute(name).ok().filter(|path| check_writable(&path.with_file_name("probe")).is_ok());
            let folders = directories::UserDirs::new();
            let documents = folders.as_ref().map(|folders| folders.document_dir().unwrap_or(folders.home_dir()));
            self.set(&here.unwrap_or_else(|| documents.unwrap_or(Path::new("")).join(name)));
        }
    }

    /// Asks with the system's dialog, if there is one.
    pub fn browse(&mut self, errand: Errand, editor: &mut Editor) {
        editor.requests.push(Request::Browse { errand, start: self.path() });
        self.focus();
    }

    /// Returns whether the system's dialog has just given a path.
    pub fn show(&mut self, ui: &mut Ui, errand: Errand, editor: &mut Editor, dialogs: &Dialogs) -> bool {
        ui.horizontal(|ui| {
            let field = ui.add(egui::TextEdit::singleline(&mut self.text).desired_width(ui.available_width() - 90.0));
            self.id = Some(field.id);
            if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
                field.request_focus();
            }
            if ui.add_enabled(!dialogs.is_open(), egui::Button::new("Browse…")).clicked() {
                self.browse(errand, editor);
            }
        });
        if dialogs.are_missing {
            theme::note(ui, "This desktop has no file dialog, so type the path.");
        }
        dialogs.picked(errand).map(|path| self.set(path)).is_some()
    }

    /// Shows the button that acts on the path, and returns whether to act. If any of the files to be
    /// written is `existing`, it asks first.
    pub fn is_confirmed(&mut self, ui: &mut Ui, verb: &str, existing: impl FnOnce() -> Option<PathBuf>) -> bool {
        // Enter is for whichever control has the focus, and otherwise for this button.
        let is_enter =
            |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. });
        let focused = ui.memory(|memory| memory.focused());
        let was_elsewhere = std::mem::replace(&mut self.was_elsewhere, focused.is_some() && focused != self.id);
        let entered = focused.is_none() && !was_elsewhere && ui.input(|input| input.events.iter().any(is_enter));
        if let Some(path) = &self.in_question {
            ui.colored_label(
                theme::TROUBLE,
                format!("{} exists. Replace it?", path.file_name().unwrap_or_default().display()),
            );
        }
        let buttons = ui.horizontal(|ui| {
            let is_pressed = ui
                .add(theme::main_button(if self.in_question.is_some() { "Replace" } else { verb }))
                .on_hover_text("Enter")
                .clicked();
            self.in_question.take_if(|_| ui.button("Keep it").clicked());
            is_pressed
        });
        if !buttons.inner && !entered {
            return false;
        }
        let asked = self.in_question.take();
        self.in_question = existing().filter(|path| Some(path) != asked.as_ref());
        self.in_question.is_none()
    }
}
