//! Play, pause, step and scrub.

use super::marks;
use crate::viewer::ui::{keys, scene::Scene, theme, words};
use bevy_egui::egui::{Align2, Button, Color32, FontId, Rect, Sense, Ui, pos2, vec2};
use orogen::{
    lesson::{Player, Step, StepKind},
    recipe::Size,
};

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let Some(mut player) = scene.editor.lesson.player.clone() else { return };
    let mut goes_forward = false;
    ui.horizontal(|ui| {
        let mut button =
            |text: &str, help: &str| ui.add_sized([34.0, 28.0], Button::new(text)).on_hover_text(help).clicked();
        if button("⏮", &keys::FIRST_STEP.after("The corners")) {
            player.jump(Step(0), 1);
        }
        if button("←", &keys::BACK.after("Back")) {
            player.back();
        }
        if button(if player.playing { "⏸" } else { "▶" }, &keys::PLAY.after("Play or pause")) {
            player.toggle_play();
        }
        goes_forward = button("→", &keys::FORWARD.after("Forward"));
        if button("⏭", &keys::LAST_STEP.after("The last step")) {
            player.jump(player.last_step(), u64::MAX);
        }
        let larger = (!player.is_by_octave() && player.level() < scene.editor.recipe().size.level())
            .then(|| Size::from_level(player.level() + 1));
        let room = if larger.is_some() { 132.0 } else { 0.0 } + if scene.editor.lesson.presenting { 90.0 } else { 0.0 };
        track(ui, &mut player, ui.available_width() - room);
        if let Some(size) = larger {
            let text = format!("On to {size} × {size}");
            if ui
                .add_sized(
                    [126.0, 28.0],
                    if player.is_at_end() { theme::main_button(&text) } else { Button::new(&text) },
                )
                .clicked()
            {
                player.set_level(size.level());
            }
        }
        if scene.editor.lesson.presenting
            && ui.add_sized([34.0, 28.0], Button::new("⚙")).on_hover_text("Settings").clicked()
        {
            scene.editor.lesson.keeps_settings ^= true;
        }
        if scene.editor.lesson.presenting
            && ui.add_sized([44.0, 28.0], Button::new("Esc")).on_hover_text("Stop presenting").clicked()
        {
            scene.editor.lesson.presenting = false;
        }
    });
    if scene.editor.lesson.player.as_ref() != Some(&player) {
        (scene.editor.lesson.player, scene.editor.lesson.picked) = (Some(player), None);
    }
    if goes_forward {
        let editor = &mut *scene.editor;
        editor.lesson.forward(&editor.document.recipe);
    }
}

/// A labelled segment for each step, filled as far as the lesson has got.
fn track(ui: &mut Ui, player: &mut Player, width: f32) {
    let (response, painter) = ui.allocate_painter(vec2(width.max(20.0), 28.0), Sense::CLICK | Sense::DRAG);
    let (rect, order, steps) = (response.rect, player.moment().order, player.steps());
    let segment = rect.width() / steps.len() as f32;
    if let Some(pointer) = response.interact_pointer_pos() {
        let place = ((pointer.x - rect.left()) / segment).clamp(0.0, steps.len() as f32 - 1e-4);
        let step = steps[place as usize];
        let turns = if player.goes_by_point(step) {
            (f64::from(place.fract()) * order.count(step) as f64) as u64 + 1
        } else {
            u64::MAX
        };
        player.jump(step, turns);
        player.playing = false;
    }
    let moment = player.moment();
    for (step, index) in steps.into_iter().zip(0u8..) {
        let whole = Rect::from_min_size(
            pos2(rect.left() + segment * f32::from(index), rect.top()),
            vec2(segment - 2.0, rect.height()),
        );
        let turns = moment.arriving.start as f32 + (moment.arriving.end - moment.arriving.start) as f32 * moment.phase;
        let done = if step == moment.step { turns / order.count(step) as f32 } else { f32::from(step < moment.step) };
        let colour = marks::colour(step.kind());
        painter.rect_filled(whole, 3.0, Color32::from_white_alpha(if step == moment.step { 40 } else { 12 }));
        painter.rect_filled(
            Rect::from_min_size(whole.left_bottom() - vec2(0.0, 5.0), vec2(whole.width() * done, 5.0)),
            2.0,
            colour,
        );
        let name = if player.is_by_octave() { "Octave".into() } else { words::title(&step.kind().to_string()) };
        let label = match step.kind() {
            StepKind::Corner if player.is_by_octave() => "Flat".into(),
            StepKind::Corner if segment > 72.0 => "Corners".into(),
            StepKind::Corner => "C".into(),
            _ if segment > 72.0 => format!("{name} {}", step.level()),
            _ if segment > 24.0 => format!("{}{}", &name[..1], step.level()),
            _ => name[..1].into(),
        };
        painter.text(
            whole.center() - vec2(0.0, 2.0),
            Align2::CENTER_CENTER,
            label,
            FontId::proportional(12.0),
            theme::TEXT,
        );
    }
}
