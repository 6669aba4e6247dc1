//! The camera hears only what egui says happened in the view, so using the panel never moves it.

use super::view::in_f64;
use crate::viewer::{camera::Orbit, land::Land};
use bevy::math::DVec2;
use bevy_egui::egui::{PointerButton, Response};

pub fn steer(response: &Response, orbit: &mut Orbit, land: &Land, pixels: DVec2) {
    let (rect, context) = (response.rect, &response.ctx);
    let drag = in_f64(response.drag_delta() / rect.height());
    if drag != DVec2::ZERO {
        let pans = !response.dragged_by(PointerButton::Primary) || context.input(|input| input.modifiers.shift);
        if pans { orbit.pan(drag, land) } else { orbit.turn(drag) }
    }
    if let Some(pointer) = response.hover_pos() {
        let factor = context.input(|input| (-input.smooth_scroll_delta.y / 260.0).exp() / input.zoom_delta());
        if factor != 1.0 {
            orbit.zoom(factor.into(), in_f64((pointer - rect.min) / rect.size()), land, &orbit.eye(land, pixels));
        }
    }
}
