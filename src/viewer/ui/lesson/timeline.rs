//! Play, pause, step and scrub.

use super::marks;
use crate::viewer::{
    state::Lesson,
    ui::{keys, scene::Scene, theme, words},
};
use bevy_egui::egui::{Align2, Button, Color32, FontId, Painter, Rect, Response, Sense, Ui, pos2, vec2};
use orogen::{
    lesson::{Moment, Player, Step, StepKind},
    recipe::Size,
};

/// Of the buttons and the track, in points.
const HEIGHT: f32 = 28.0;
/// A segment must be wider than this to spell out its step's name.
const WIDTH_FOR_NAME: f32 = 72.0;
/// And wider than this to have a number after its initial.
const WIDTH_FOR_NUMBER: f32 = 24.0;
/// The share of a segment that keeps the track's very end inside the last one.
const SLIVER: f32 = 1e-4;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    // The controls work on a copy, so that any change to it can be noticed.
    let Some(mut player) = scene.editor.lesson.player.clone() else { return };
    let mut goes_forward = false;
    ui.horizontal(|ui| {
        goes_forward = move_buttons(ui, &mut player);

        let can_grow = !player.is_by_octave() && player.level() < scene.editor.recipe().size.level();
        let is_presenting = scene.editor.lesson.presenting;
        let room_to_grow = if can_grow { 132.0 } else { 0.0 };
        let room_to_present = if is_presenting { 90.0 } else { 0.0 };
        track(ui, &mut player, ui.available_width() - (room_to_grow + room_to_present));
        if can_grow {
            larger_grid_button(ui, &mut player);
        }
        if is_presenting {
            presenting_buttons(ui, &mut scene.editor.lesson);
        }
    });
    if scene.editor.lesson.player.as_ref() != Some(&player) {
        scene.editor.lesson.player = Some(player);
        scene.editor.lesson.picked = None;
    }
    if goes_forward {
        let editor = &mut *scene.editor;
        editor.lesson.forward(&editor.document.recipe);
    }
}

/// Returns whether it was clicked.
fn button(ui: &mut Ui, text: &str, help: &str) -> bool {
    ui.add_sized([34.0, HEIGHT], Button::new(text)).on_hover_text(help).clicked()
}

/// Returns whether to go forward. That is left to the lesson, since it may need a larger grid.
fn move_buttons(ui: &mut Ui, player: &mut Player) -> bool {
    if button(ui, "⏮", &keys::FIRST_STEP.after("The corners")) {
        player.jump(Step(0), 1);
    }
    if button(ui, "←", &keys::BACK.after("Back")) {
        player.back();
    }
    if button(ui, if player.playing { "⏸" } else { "▶" }, &keys::PLAY.after("Play or pause")) {
        player.toggle_play();
    }
    let goes_forward = button(ui, "→", &keys::FORWARD.after("Forward"));
    if button(ui, "⏭", &keys::LAST_STEP.after("The last step")) {
        player.jump(player.last_step(), Player::ALL_TURNS);
    }
    goes_forward
}

fn larger_grid_button(ui: &mut Ui, player: &mut Player) {
    let size = Size::from_level(player.level() + 1);
    let text = format!("On to {size} × {size}");
    let button = if player.is_at_end() { theme::main_button(&text) } else { Button::new(&text) };
    if ui.add_sized([126.0, HEIGHT], button).clicked() {
        player.set_level(size.level());
    }
}

fn presenting_buttons(ui: &mut Ui, lesson: &mut Lesson) {
    if button(ui, "⚙", "Settings") {
        lesson.keeps_settings = !lesson.keeps_settings;
    }
    if ui.add_sized([44.0, HEIGHT], Button::new("Esc")).on_hover_text("Stop presenting").clicked() {
        lesson.presenting = false;
    }
}

/// A labelled segment for each step, filled as far as the lesson has got.
fn track(ui: &mut Ui, player: &mut Player, width: f32) {
    let (response, painter) = ui.allocate_painter(vec2(width.max(20.0), HEIGHT), Sense::CLICK | Sense::DRAG);
    let rect = response.rect;
    let steps = player.steps();
    let segment = rect.width() / steps.len() as f32;
    scrub(player, &response, &steps, segment);
    for (step, index) in steps.into_iter().zip(0u8..) {
        let corner = pos2(rect.left() + segment * f32::from(index), rect.top());
        let whole = Rect::from_min_size(corner, vec2(segment - 2.0, rect.height()));
        draw_segment(&painter, whole, player.moment(), step, label(player, step, segment));
    }
}

/// Goes to wherever the track is held. Each of the `steps` is `segment` points wide.
fn scrub(player: &mut Player, track: &Response, steps: &[Step], segment: f32) {
    let Some(pointer) = track.interact_pointer_pos() else { return };
    let place = ((pointer.x - track.rect.left()) / segment).clamp(0.0, steps.len() as f32 - SLIVER);
    let step = steps[place as usize];
    let turns = if player.goes_by_point(step) {
        let count = player.moment().order.count(step);
        (f64::from(place.fract()) * count as f64) as u64 + 1
    } else {
        Player::ALL_TURNS
    };
    player.jump(step, turns);
    player.playing = false;
}

fn draw_segment(painter: &Painter, whole: Rect, moment: &Moment, step: Step, label: String) {
    painter.rect_filled(whole, 3.0, Color32::from_white_alpha(if step == moment.step { 40 } else { 12 }));
    let bar_size = vec2(whole.width() * share_done(moment, step), 5.0);
    let bar = Rect::from_min_size(whole.left_bottom() - vec2(0.0, 5.0), bar_size);
    painter.rect_filled(bar, 2.0, marks::colour(step.kind()));
    let middle = whole.center() - vec2(0.0, 2.0);
    painter.text(middle, Align2::CENTER_CENTER, label, FontId::proportional(12.0), theme::TEXT);
}

fn share_done(moment: &Moment, step: Step) -> f32 {
    if step != moment.step {
        return f32::from(step < moment.step);
    }
    let arriving = moment.arriving.end - moment.arriving.start;
    let turns = moment.arriving.start as f32 + arriving as f32 * moment.phase;
    turns / moment.order.count(step) as f32
}

/// As much of a step's name as fits in `width`.
fn label(player: &Player, step: Step, width: f32) -> String {
    let name = if player.is_by_octave() { "Octave".into() } else { words::title(&step.kind().to_string()) };
    let initial = &name[..1];
    match step.kind() {
        StepKind::Corner if player.is_by_octave() => "Flat".into(),
        StepKind::Corner if width > WIDTH_FOR_NAME => "Corners".into(),
        StepKind::Corner => "C".into(),
        _ if width > WIDTH_FOR_NAME => format!("{name} {}", step.level()),
        _ if width > WIDTH_FOR_NUMBER => format!("{initial}{}", step.level()),
        _ => initial.into(),
    }
}
