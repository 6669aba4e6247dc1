//! The 3D view. The camera hears only what egui says happened here, so using the panel never moves it.

use super::{Scene, lesson, theme};
use crate::viewer::{
    draw,
    land::{Land, Subject},
    pane::{Pane, Request},
};
use bevy::math::DVec2;
use bevy_egui::egui::{self, PointerButton, Rect, Response, Sense, Ui, emath::GuiRounding};

/// Fills the space that the panels leave, and returns it.
pub fn show(ui: &mut Ui, scene: &mut Scene) -> Rect {
    let rect = ui.available_rect_before_wrap().round_to_pixels(ui.pixels_per_point());
    if rect.width() < 8.0 || rect.height() < 8.0 {
        return rect;
    }
    let subject = Subject {
        recipe: scene.shown_recipe(),
        repeated: scene.lesson.repeated,
        lesson: scene.lesson.player.as_ref().map(|player| player.moment().clone()),
        lighting: scene.look.lighting(),
    };
    let pixels = in_f64(rect.size() * ui.pixels_per_point()).round();
    let request = Request { subject, pixels };
    match scene.panes.0.first_mut() {
        Some(pane) => {
            if let Some(land) = pane.land.as_ref().filter(|_| scene.orbit.framed && pane.request.pixels != pixels) {
                scene.orbit.frame(land, pixels);
            }
            pane.request = request;
        }
        None => scene.panes.0.push(Pane::new(request)),
    }
    // bevy_egui skips a frame that has no triangles of its own.
    ui.painter().rect_filled(Rect::from_min_size(rect.min, egui::Vec2::ONE), 0.0, egui::Color32::BLACK);
    ui.painter().add(draw::pane_shape(0, rect));
    let response = ui.interact(rect, ui.id().with("view"), Sense::CLICK | Sense::DRAG);
    if let Some(land) = scene.panes.land().cloned() {
        steer(&response, scene, &land, pixels);
        let eye = scene.orbit.eye(&land, pixels);
        lesson::overlay(ui, &response, scene, &eye);
    }
    rect
}

fn in_f64(vector: egui::Vec2) -> DVec2 {
    DVec2::new(vector.x.into(), vector.y.into())
}

fn steer(response: &Response, scene: &mut Scene, land: &Land, pixels: DVec2) {
    let (orbit, rect) = (&mut *scene.orbit, response.rect);
    let drag = in_f64(response.drag_delta() / rect.height());
    if drag != DVec2::ZERO {
        let shift = response.ctx.input(|input| input.modifiers.shift);
        if response.dragged_by(PointerButton::Primary) && !shift { orbit.turn(drag) } else { orbit.pan(drag, land) }
    }
    if let Some(pointer) = response.hover_pos() {
        let factor = response.ctx.input(|input| (-input.smooth_scroll_delta.y / 260.0).exp() / input.zoom_delta());
        if factor != 1.0 {
            orbit.zoom(factor.into(), in_f64((pointer - rect.min) / rect.size()), land, &orbit.eye(land, pixels));
        }
    }
}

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
