//! The list of controls.

use bevy_egui::egui::{self, Align2, Key, Rect};

const CONTROLS: &[(&str, &str)] = &[
    ("Left drag", "orbit"),
    ("Right, middle or Shift drag", "pan"),
    ("Wheel or pinch", "zoom toward the pointer"),
    ("F", "frame the whole map"),
    ("R", "refine as I zoom"),
    ("G", "fly, with W A S D Q E and a drag"),
    ("N", "new random seed"),
    ("[  ]", "roughness down and up"),
    ("L", "enter or leave the lesson"),
    ("←  →", "step back and forward"),
    ("Space", "play or pause"),
    ("Home  End", "first and last step"),
    ("P", "present the lesson"),
    ("Ctrl+E, then Enter", "export"),
    ("Ctrl+O, Ctrl+S", "open, save"),
    ("Ctrl+Z, Ctrl+Shift+Z", "undo, redo"),
    ("F1", "this list"),
];

pub fn show(context: &egui::Context, view: Rect, is_open: &mut bool) {
    *is_open &= !context.input(|input| input.key_pressed(Key::Escape));
    let window = egui::Window::new("Controls").open(is_open).collapsible(false).resizable(false);
    window.pivot(Align2::CENTER_CENTER).default_pos(view.center()).show(context, |ui| {
        egui::Grid::new("controls").striped(true).spacing([24.0, 0.0]).show(ui, |ui| {
            for (keys, action) in CONTROLS {
                ui.strong(super::words::keys(keys));
                ui.label(*action);
                ui.end_row();
            }
        });
    });
}
