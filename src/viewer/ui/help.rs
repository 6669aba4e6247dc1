//! The list of controls.

use super::shortcuts::SHORTCUTS;
use bevy_egui::egui::{self, Align2, Key, Rect};

const MOUSE: [(&str, &str); 4] = [
    ("Left drag", "orbit"),
    ("Right, middle or Shift drag", "pan"),
    ("Right drag, in the Draw tab", "orbit, since a left drag draws"),
    ("Wheel or pinch", "zoom toward the pointer"),
];

pub fn show(context: &egui::Context, view: Rect, is_open: &mut bool) {
    *is_open &= !context.input(|input| input.key_pressed(Key::Escape));
    let window = egui::Window::new("Controls").open(is_open).collapsible(false).resizable(false);
    window.pivot(Align2::CENTER_CENTER).default_pos(view.center()).show(context, |ui| {
        egui::Grid::new("controls").striped(true).min_row_height(17.0).spacing([24.0, 0.0]).show(ui, |ui| {
            let mouse = MOUSE.map(|(input, action)| (input.to_owned(), action));
            let keys = SHORTCUTS.iter().map(|shortcut| (shortcut.keys.to_string(), shortcut.help));
            for (input, action) in mouse.into_iter().chain(keys) {
                ui.strong(input);
                ui.label(action);
                ui.end_row();
            }
        });
    });
}
