//! Handing keys and clicks to egui one a frame, in the order in which they came.
//!
//! A control sees only how a frame ends, and bevy_egui gives all of a frame's keys the modifiers that
//! are down at its end. Without this, a slider would miss a touchpad's tap, a quick Ctrl+A would type
//! an "a", and a key that follows a click would arrive before the box that was clicked had the focus.

use super::sleep;
use bevy::{
    input::{
        keyboard::{Key, KeyboardInput},
        touch::TouchPhase::{Ended, Started},
    },
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::{EguiInput, EguiPreUpdateSet};
use std::collections::VecDeque;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pace.before(EguiPreUpdateSet::ProcessInput))
        .add_systems(PreUpdate, finish.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

fn pace(
    mut events: ResMut<Messages<WindowEvent>>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut waiting: Local<VecDeque<WindowEvent>>,
) {
    for event in events.drain() {
        // A held key must stop when it is let go, however slow the frames are.
        let is_repeat = matches!(&event, WindowEvent::KeyboardInput(key) if key.repeat);
        if !is_repeat || !waiting.iter().any(ends_a_frame) {
            waiting.push_back(event);
        }
    }
    // Each key is among the window's events too, and only there is it in order with the clicks.
    keys.clear();
    let count = waiting.iter().position(ends_a_frame).map_or(waiting.len(), |last| last + 1);
    for event in waiting.drain(..count) {
        if let WindowEvent::KeyboardInput(key) = &event {
            keys.write(key.clone());
        }
        events.write(event);
    }
    if !waiting.is_empty() {
        sleep::wake();
    }
}

fn ends_a_frame(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::MouseButtonInput(_) | WindowEvent::TouchInput(TouchInput { phase: Started | Ended, .. }) => true,
        WindowEvent::KeyboardInput(key) => {
            key.state.is_pressed() && !matches!(key.logical_key, Key::Shift | Key::Control | Key::Alt | Key::Super)
        }
        _ => false,
    }
}

/// Bevy keeps a message for two frames, and `pace` must not take back what egui has had.
fn finish(mut events: ResMut<Messages<WindowEvent>>, input: Single<&EguiInput>) {
    events.clear();
    if !input.events.is_empty() {
        sleep::wake();
    }
}
