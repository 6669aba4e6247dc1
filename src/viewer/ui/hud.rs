//! What floats over the view.

use super::{flat::FlatMap, overview, scene::Scene, theme, words};
use crate::viewer::land::Land;
use bevy_egui::egui::{self, Rect, Ui};
use orogen::colour::Cover;
use std::sync::Arc;

pub fn show(ui: &Ui, view: Rect, scene: &mut Scene, overview_map: &mut FlatMap) {
    let camera = *scene.editor.camera();
    let is_own = |land: &&Arc<Land>| land.subject.owner == scene.editor.camera_owner();
    let Some(land) = scene.panes.land().filter(is_own).cloned() else { return };
    compass(ui, view, camera.bearing);
    if scene.editor.lesson.is_open() {
        return;
    }
    let eye = land.eye(&camera, scene.panes.pixels);
    scale_bar(ui, view, eye.position.distance(camera.target) / eye.focal() * f64::from(ui.pixels_per_point()));
    if land.subject.horizon || !camera.is_framed() && (land.subject.refines || scene.editor.flies) {
        overview::show(ui, view, overview_map, &land, scene);
    }
    if scene.editor.flies {
        let text = "W A S D to fly, Q and E down and up, drag to look, G to stop";
        banner(ui, view, scene.panes.all.len() as u8 - 1, text.into());
    }
}

/// True at the camera's target, in the middle of the view.
fn scale_bar(ui: &Ui, view: Rect, metres_a_point: f64) {
    let (metres, painter) = (words::round_number_up_to(metres_a_point * 130.0), ui.painter_at(view));
    let bar = Rect::from_min_size(
        view.left_bottom() + egui::vec2(72.0, -22.0),
        egui::vec2((metres / metres_a_point) as f32, 3.0),
    );
    painter.rect_filled(
        Rect::from_min_max(bar.min - egui::vec2(6.0, 20.0), bar.max + egui::vec2(6.0, 6.0)),
        4.0,
        SHADE,
    );
    painter.rect_filled(bar, 0.0, theme::TEXT);
    painter.text(
        bar.center_top() - egui::vec2(0.0, 2.0),
        egui::Align2::CENTER_BOTTOM,
        words::length(metres),
        egui::FontId::proportional(12.0),
        theme::TEXT,
    );
}

/// The colours by altitude, from the map's lowest point to its highest.
pub fn legend(ui: &Ui, view: Rect, land: &Land) {
    const BANDS: u8 = 80;
    let (range, painter) = (land.terrain.survey().range, ui.painter_at(view));
    let bar = Rect::from_min_size(view.left_top() + egui::vec2(20.0, 24.0), egui::vec2(14.0, 160.0));
    painter.rect_filled(
        Rect::from_min_max(bar.min - egui::vec2(8.0, 12.0), bar.max + egui::vec2(64.0, 12.0)),
        4.0,
        SHADE,
    );
    let height = |share: f32| range.high - share * range.span();
    for band in (0..BANDS).map(f32::from) {
        let [top, bottom] = [band, band + 1.0].map(|edge| bar.top() + edge / f32::from(BANDS) * bar.height());
        let [red, green, blue, _] =
            land.cover.colours[Cover::index(land.ramp.altitudes.of(height((band + 0.5) / f32::from(BANDS))), 0.3)];
        painter.rect_filled(
            Rect::from_x_y_ranges(bar.x_range(), top..=bottom),
            0.0,
            egui::Color32::from_rgb(red, green, blue),
        );
    }
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let text = format!("{} m", words::metres(height(share).into(), range.span().into()));
        painter.text(
            bar.lerp_inside([1.4, share]),
            egui::Align2::LEFT_CENTER,
            text,
            egui::FontId::proportional(12.0),
            theme::TEXT,
        );
    }
}

const SHADE: egui::Color32 = egui::Color32::from_black_alpha(232);

/// A needle that points north.
fn compass(ui: &Ui, view: Rect, bearing: f64) {
    let (centre, painter) = (view.left_bottom() + egui::vec2(34.0, -34.0), ui.painter_at(view));
    let north = egui::Vec2::angled((-90.0 - bearing as f32).to_radians());
    painter.circle_filled(centre, 24.0, SHADE);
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
    painter.rect_filled(rect.expand2(egui::vec2(8.0, 3.0)), 4.0, SHADE);
    painter.galley(rect.min, galley, theme::TEXT);
}
