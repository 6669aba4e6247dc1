//! Mending the keys and clicks on their way to egui.

use super::sleep;
use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
    let systems = (mend_modifiers, space_clicks_out, wake_for_input).chain();
    app.add_systems(PreUpdate, systems.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

/// bevy_egui loses a Ctrl that comes and goes within one frame.
fn mend_modifiers(mut input: Single<&mut EguiInput>, keys: Res<ButtonInput<KeyCode>>) {
    let command = if cfg!(target_os = "macos") {
        [KeyCode::SuperLeft, KeyCode::SuperRight]
    } else {
        [KeyCode::ControlLeft, KeyCode::ControlRight]
    };
    let had_command = keys.any_just_released(command);
    input.events.retain_mut(|event| match event {
        egui::Event::Key { modifiers, .. } if had_command => {
            modifiers.command = true;
            modifiers.shift |= keys.any_just_released([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
            true
        }
        egui::Event::Text(_) => !had_command,
        _ => true,
    });
}

/// Whatever follows a press or a release waits for the next frame. A slider sees only how a frame ends,
/// so it would miss a touchpad's tap, or follow the pointer after being let go.
fn space_clicks_out(mut input: Single<&mut EguiInput>, mut waiting: Local<Vec<egui::Event>>) {
    waiting.append(&mut input.events);
    let button = waiting.iter().position(|event| matches!(event, egui::Event::PointerButton { .. }));
    let count = button.map_or(waiting.len(), |button| button + 1);
    input.events.extend(waiting.drain(..count));
}

fn wake_for_input(input: Single<&EguiInput>) {
    if !input.events.is_empty() {
        sleep::wake();
    }
}
