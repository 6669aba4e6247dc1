//! The camera hears only what egui says happened in the view, so using the panel never moves it.

use crate::viewer::{land::Steering, system::sleep};
use bevy::math::{DVec2, DVec3};
use bevy_egui::egui::{Context, Key, PointerButton, Response, Vec2};

/// Scrolling this many points changes the distance by a factor of e.
const SCROLL_POINTS: f32 = 260.0;
/// How many times faster Shift flies.
const HURRY: f64 = 4.0;
/// A longer frame is taken as this many seconds, so that a stall is no leap.
const LONGEST_FRAME: f32 = 0.1;

/// Where the left button `draws`, the right one turns the camera in its place.
pub fn by_pointer(response: &Response, steering: &mut Steering, flies: bool, draws: bool) {
    let rect = response.rect;
    let drag = in_f64(response.drag_delta() / rect.height());
    let is_shifted = response.ctx.input(|input| input.modifiers.shift);
    let is_stroke = draws && response.dragged_by(PointerButton::Primary) && !is_shifted;
    if drag != DVec2::ZERO && !is_stroke {
        match response.dragged_by(if draws { PointerButton::Secondary } else { PointerButton::Primary }) && !is_shifted
        {
            true if flies => steering.look_around(drag),
            true => steering.turn(drag),
            false => steering.pan(drag),
        }
    }
    if let Some(pointer) = response.hover_pos() {
        let factor =
            response.ctx.input(|input| (-input.smooth_scroll_delta.y / SCROLL_POINTS).exp() / input.zoom_delta());
        if factor != 1.0 {
            steering.zoom(factor.into(), in_f64((pointer - rect.min) / rect.size()));
        }
    }
}

pub fn by_keys(context: &Context, steering: &mut Steering) {
    if context.text_edit_focused() || context.input(|input| input.modifiers.command) {
        return;
    }
    let way = context.input(|input| {
        let axis = |less, more| f64::from(input.key_down(more)) - f64::from(input.key_down(less));
        let speed = if input.modifiers.shift { HURRY } else { 1.0 };
        let seconds = f64::from(input.unstable_dt.min(LONGEST_FRAME));
        DVec3::new(axis(Key::A, Key::D), axis(Key::Q, Key::E), axis(Key::S, Key::W)) * speed * seconds
    });
    if way != DVec3::ZERO {
        steering.fly(way);
        sleep::wake();
    }
}

pub fn in_f64(vector: Vec2) -> DVec2 {
    DVec2::new(vector.x.into(), vector.y.into())
}
