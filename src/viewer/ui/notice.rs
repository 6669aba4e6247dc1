//! The message at the foot of the view.

use super::{number_box, theme, words};
use crate::viewer::{
    state::{Editor, Notice, Request},
    system::sleep,
    work::Files,
};
use bevy_egui::egui::{self, Align2, Key, Rect, Ui, vec2};
use orogen::Message;

pub fn show(context: &egui::Context, view: Rect, editor: &mut Editor, files: &Files) {
    // All but trouble gives way to whatever is done next.
    let has_moved_on = context.input(|input| input.pointer.any_pressed());
    editor.notice.take_if(|notice| has_moved_on && !matches!(notice, Notice::Trouble(_)));
    if let Some(cause) = number_box::take_complaint(context) {
        editor.notice = Some(Notice::Mistake(Message::new(cause)));
    }
    if let Some(share) = files.share_read() {
        return popup(context, view, |ui| reading(ui, share, editor));
    }
    let (text, colour) = match &editor.notice {
        Some(Notice::News(message)) => (words::sentence(message), theme::TEXT),
        Some(Notice::Mistake(message) | Notice::Trouble(message)) => (words::sentence(message), theme::TROUBLE),
        None => return,
    };
    popup(context, view, |ui| {
        ui.colored_label(colour, text);
        if is_dismissed(ui, "OK") {
            editor.notice = None;
        }
    });
}

fn reading(ui: &mut Ui, share: f32, editor: &mut Editor) {
    ui.label("Opening…");
    ui.add(egui::ProgressBar::new(share).show_percentage());
    if is_dismissed(ui, "Cancel") {
        editor.requests.push(Request::CancelReading);
    }
    sleep::wake();
}

fn is_dismissed(ui: &mut Ui, button: &str) -> bool {
    ui.button(button).clicked() || ui.input(|input| input.key_pressed(Key::Escape))
}

fn popup(context: &egui::Context, view: Rect, contents: impl FnOnce(&mut Ui)) {
    let area =
        egui::Area::new("notice".into()).pivot(Align2::CENTER_BOTTOM).fixed_pos(view.center_bottom() - vec2(0.0, 66.0));
    area.show(context, |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_width((view.width() - 380.0).clamp(260.0, 560.0));
            contents(ui);
        });
    });
}
