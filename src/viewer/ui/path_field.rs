//! A path that can be typed, so that it works where there is no native dialog, or browsed for.

use super::theme;
use crate::viewer::background::Background;
use bevy_egui::egui::{self, Event, Key, Ui};
use orogen::export::Draft;
use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Instant,
};

#[derive(Default)]
pub struct PathField {
    text: String,
    browsing: Option<Background<Option<PathBuf>>>,
    wants_focus: bool,
    /// Whether a control other than the path had the focus in the last frame.
    was_elsewhere: bool,
    id: Option<egui::Id>,
    has_no_dialog: Arc<AtomicBool>,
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
        (self.text, self.in_question) = (path.display().to_string(), None);
    }

    pub fn focus(&mut self) {
        self.wants_focus = true;
    }

    /// Unless it has a path, offers `name` in the working directory, or in Documents if that cannot be written to.
    pub fn offer(&mut self, name: &str) {
        (self.in_question, self.wants_focus) = (None, true);
        if self.text.is_empty() {
            let here =
                std::path::absolute(name).ok().filter(|path| Draft::create(&path.with_file_name("probe")).is_ok());
            let folders = directories::UserDirs::new();
            let documents = folders.as_ref().map(|folders| folders.document_dir().unwrap_or(folders.home_dir()));
            self.set(&here.unwrap_or_else(|| documents.unwrap_or(Path::new("")).join(name)));
        }
    }

    /// Asks with the system's dialog, if there is one.
    pub fn browse(&mut self, ask: fn(rfd::FileDialog) -> Option<PathBuf>) {
        let path = self.path();
        let dialog = rfd::FileDialog::new().set_directory(path.parent().unwrap_or(&path));
        let dialog = dialog.set_file_name(path.file_name().unwrap_or_default().to_string_lossy());
        let has_no_dialog = self.has_no_dialog.clone();
        self.wants_focus = true;
        self.browsing = Some(Background::start(move |_| {
            // A missing dialog looks like one that was cancelled, but nobody cancels so fast.
            let start = Instant::now();
            let path = ask(dialog);
            has_no_dialog.store(path.is_none() && start.elapsed().as_millis() < 250, Relaxed);
            path
        }));
    }

    /// Returns whether the system's dialog has just given a path.
    pub fn show(&mut self, ui: &mut Ui, ask: fn(rfd::FileDialog) -> Option<PathBuf>) -> bool {
        ui.horizontal(|ui| {
            let field = ui.add(egui::TextEdit::singleline(&mut self.text).desired_width(ui.available_width() - 90.0));
            self.id = Some(field.id);
            if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
                field.request_focus();
            }
            if ui.add_enabled(self.browsing.is_none(), egui::Button::new("Browse…")).clicked() {
                self.browse(ask);
            }
        });
        if self.has_no_dialog.load(Relaxed) {
            theme::note(ui, "This desktop has no file dialog, so type the path.");
        }
        Background::finished(&mut self.browsing).flatten().map(|path| self.set(&path)).is_some()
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
