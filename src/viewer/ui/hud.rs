//! What floats over the view.

use super::theme;
use bevy_egui::egui::{self, Rect, Ui};

/// A needle that points north.
pub fn compass(ui: &Ui, view: Rect, bearing: f64) {
    let (centre, painter) = (view.left_bottom() + egui::vec2(34.0, -34.0), ui.painter_at(view));
    let north = egui::Vec2::angled((-90.0 - bearing as f32).to_radians());
    painter.circle_filled(centre, 24.0, egui::Color32::from_black_alpha(110));
    let needle = vec![
        centre + north * 7.0,
        centre - north * 15.0 + north.rot90() * 6.0,
        centre - north * 15.0 - north.rot90() * 6.0,
    ];
    painter.add(egui::Shape::convex_polygon(needle, theme::TEXT, egui::Stroke::NONE));
    painter.text(
        centre + north * 15.0,
        egui::Align2::CENTER_CENTER,
        "N",
        egui::FontId::proportional(13.0),
        theme::TEXT,
    );
}

/// A line of text at the top of the view.
pub fn banner(ui: &Ui, view: Rect, line: u8, text: String) {
    let (painter, top) = (ui.painter_at(view), view.center_top() + egui::vec2(0.0, 12.0 + 30.0 * f32::from(line)));
    let galley = painter.layout_no_wrap(text, egui::FontId::proportional(15.0), theme::TEXT);
    let rect = egui::Align2::CENTER_TOP.anchor_size(top, galley.size());
    painter.rect_filled(rect.expand2(egui::vec2(8.0, 3.0)), 4.0, egui::Color32::from_black_alpha(170));
    painter.galley(rect.min, galley, theme::TEXT);
}
