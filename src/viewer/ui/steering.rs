//! The camera hears only what egui says happened in the view, so using the panel never moves it.

use super::view::in_f64;
use crate::viewer::{camera::Orbit, land::Land, sleep};
use bevy::math::{DVec2, DVec3};
use bevy_egui::egui::{Context, Key, PointerButton, Response};

pub fn steer(response: &Response, orbit: &mut Orbit, land: &Land, pixels: DVec2, flies: bool) {
    let (rect, context) = (response.rect, &response.ctx);
    let drag = in_f64(response.drag_delta() / rect.height());
    if drag != DVec2::ZERO {
        match response.dragged_by(PointerButton::Primary) && !context.input(|input| input.modifiers.shift) {
            true if flies => orbit.look_around(drag, orbit.eye(land, pixels).position),
            true => orbit.turn(drag),
            false => orbit.pan(drag, land),
        }
    }
    if let Some(pointer) = response.hover_pos() {
        let factor = context.input(|input| (-input.smooth_scroll_delta.y / 260.0).exp() / input.zoom_delta());
        if factor != 1.0 {
            orbit.zoom(factor.into(), in_f64((pointer - rect.min) / rect.size()), land, &orbit.eye(land, pixels));
        }
    }
}

pub fn fly(context: &Context, orbit: &mut Orbit, land: &Land, pixels: DVec2) {
    let (way, seconds) = context.input(|input| {
        let axis = |less, more| f64::from(input.key_down(more)) - f64::from(input.key_down(less));
        let haste = if input.modifiers.command {
            0.0
        } else if input.modifiers.shift {
            4.0
        } else {
            1.0
        };
        (
            DVec3::new(axis(Key::A, Key::D), axis(Key::Q, Key::E), axis(Key::S, Key::W)) * haste,
            input.unstable_dt.min(0.1),
        )
    });
    if way != DVec3::ZERO && !context.text_edit_focused() {
        orbit.fly(way * f64::from(seconds), land, orbit.eye(land, pixels).position);
        sleep::wake();
    }
}
