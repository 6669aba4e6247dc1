//! The message at the foot of the view.

use super::{number_box, theme, words};
use crate::viewer::{
    state::{Editor, Notice},
    work::Files,
};
use bevy_egui::egui::{self, Align2, Key, Rect, vec2};
use orogen::Message;

pub fn show(context: &egui::Context, view: Rect, editor: &mut Editor, files: &Files) {
    // All but trouble gives way to whatever is done next.
    let has_moved_on = context.input(|input| input.pointer.any_pressed());
    editor.notice.take_if(|notice| has_moved_on && !matches!(notice, Notice::Trouble(_)));
    if let Some(cause) = number_box::take_complaint(context) {
        editor.notice = Some(Notice::Mistake(Message::new(cause)));
    }
    let (text, colour) = match &editor.notice {
        _ if files.is_reading() => ("Opening…".into(), theme::TEXT),
        Some(Notice::News(message)) => (words::sentence(message), theme::TEXT),
        Some(Notice::Mistake(message) | Notice::Trouble(message)) => (words::sentence(message), theme::TROUBLE),
        None => return,
    };
    let area =
        egui::Area::new("notice".into()).pivot(Align2::CENTER_BOTTOM).fixed_pos(view.center_bottom() - vec2(0.0, 66.0));
    area.show(context, |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_width((view.width() - 380.0).clamp(260.0, 560.0));
            ui.colored_label(colour, text);
            if ui.button("OK").clicked() || ui.input(|input| input.key_pressed(Key::Escape)) {
                editor.notice = None;
            }
        });
    });
}
