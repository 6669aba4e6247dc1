//! What floats over the view.

use super::{flat::FlatMap, overview, scene::Scene, theme, words};
use crate::viewer::land::Land;
use bevy_egui::egui::{Align2, Color32, FontId, Rect, Shape, Stroke, Ui, Vec2, vec2};
use orogen::colour::Cover;
use std::sync::Arc;

/// Behind text, so that it can be read over any ground.
const SHADE: Color32 = Color32::from_black_alpha(232);
/// The scale bar shows the largest round length that fits in this many points.
const LONGEST_SCALE_BAR: f64 = 130.0;
/// Enough bands of colour for the legend to look smooth.
const LEGEND_BANDS: u8 = 80;
/// Cover depends on slope as well as height. The legend shows that of a gentle one, with this sine.
const LEGEND_SLOPE: f32 = 0.3;

pub fn show(ui: &Ui, view: Rect, scene: &mut Scene, overview_map: &mut FlatMap) {
    let camera = *scene.editor.camera();
    let is_own = |land: &&Arc<Land>| land.subject.owner == scene.editor.camera_owner();
    let Some(land) = scene.panes.land().filter(is_own).cloned() else { return };
    compass(ui, view, camera.bearing);
    if scene.editor.lesson.is_open() {
        return;
    }
    let eye = land.eye(&camera, scene.panes.pixels);
    let metres_a_pixel = eye.position.distance(camera.target) / eye.focal();
    scale_bar(ui, view, metres_a_pixel * f64::from(ui.pixels_per_point()));
    let is_exploring = !camera.is_framed() && (land.subject.refines || scene.editor.flies);
    if land.subject.horizon || is_exploring {
        overview::show(ui, view, overview_map, &land, scene);
    }
    if scene.editor.flies {
        let text = "W A S D to fly, Q and E down and up, drag to look, G to stop";
        banner(ui, view, scene.panes.all.len() as u8 - 1, text.into());
    }
}

/// True at the camera's target, in the middle of the view.
fn scale_bar(ui: &Ui, view: Rect, metres_a_point: f64) {
    let painter = ui.painter_at(view);
    let metres = words::round_number_up_to(metres_a_point * LONGEST_SCALE_BAR);
    let length = (metres / metres_a_point) as f32;
    let bar = Rect::from_min_size(view.left_bottom() + vec2(72.0, -22.0), vec2(length, 3.0));
    let backing = Rect::from_min_max(bar.min - vec2(6.0, 20.0), bar.max + vec2(6.0, 6.0));
    painter.rect_filled(backing, 4.0, SHADE);
    painter.rect_filled(bar, 0.0, theme::TEXT);
    let above = bar.center_top() - vec2(0.0, 2.0);
    painter.text(above, Align2::CENTER_BOTTOM, words::length(metres), FontId::proportional(12.0), theme::TEXT);
}

/// The colours by altitude, from the map's lowest point to its highest.
pub fn legend(ui: &Ui, view: Rect, land: &Land) {
    let painter = ui.painter_at(view);
    let bar = Rect::from_min_size(view.left_top() + vec2(20.0, 24.0), vec2(14.0, 160.0));
    let backing = Rect::from_min_max(bar.min - vec2(8.0, 12.0), bar.max + vec2(64.0, 12.0));
    painter.rect_filled(backing, 4.0, SHADE);

    let range = land.terrain.survey().range;
    let height = |share_down: f32| range.high - share_down * range.span();
    let bands = f32::from(LEGEND_BANDS);
    for band in (0..LEGEND_BANDS).map(f32::from) {
        let [top, bottom] = [band, band + 1.0].map(|edge| bar.top() + edge / bands * bar.height());
        let altitude = land.ramp.altitudes.of(height((band + 0.5) / bands));
        let [red, green, blue, _] = land.cover.colours[Cover::index(altitude, LEGEND_SLOPE)];
        let strip = Rect::from_x_y_ranges(bar.x_range(), top..=bottom);
        painter.rect_filled(strip, 0.0, Color32::from_rgb(red, green, blue));
    }
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let text = format!("{} m", words::metres(height(share).into(), range.span().into()));
        let beside = bar.lerp_inside([1.4, share]);
        painter.text(beside, Align2::LEFT_CENTER, text, FontId::proportional(12.0), theme::TEXT);
    }
}

/// A needle that points north.
fn compass(ui: &Ui, view: Rect, bearing: f64) {
    let painter = ui.painter_at(view);
    let centre = view.left_bottom() + vec2(34.0, -34.0);
    let north = Vec2::angled((-90.0 - bearing as f32).to_radians());
    painter.circle_filled(centre, 24.0, SHADE);
    let tip = centre + north * 7.0;
    let tail = centre - north * 15.0;
    let across = north.rot90() * 6.0;
    painter.add(Shape::convex_polygon(vec![tip, tail + across, tail - across], theme::TEXT, Stroke::NONE));
    painter.text(centre + north * 15.0, Align2::CENTER_CENTER, "N", FontId::proportional(13.0), theme::TEXT);
}

/// A line of text at the top of the view.
pub fn banner(ui: &Ui, view: Rect, line: u8, text: String) {
    let painter = ui.painter_at(view);
    let top = view.center_top() + vec2(0.0, 12.0 + 30.0 * f32::from(line));
    let galley = painter.layout_no_wrap(text, FontId::proportional(15.0), theme::TEXT);
    let rect = Align2::CENTER_TOP.anchor_size(top, galley.size());
    painter.rect_filled(rect.expand2(vec2(8.0, 3.0)), 4.0, SHADE);
    painter.galley(rect.min, galley, theme::TEXT);
}
