//! Keyboard shortcuts.

use super::{Desk, Scene, fields};
use bevy_egui::egui::{self, Event, Key};
use orogen::lesson::Step;

pub fn act(context: &egui::Context, scene: &mut Scene, desk: &mut Desk) {
    let is_typing = context.text_edit_focused();
    // A control that was reached with Tab keeps the keys that work it.
    let has_focus = context.memory(|memory| memory.focused().is_some());
    for event in context.input(|input| input.events.clone()) {
        let Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
        match key {
            Key::F1 => desk.shows_help = !desk.shows_help,
            Key::E if modifiers.command => desk.export.open(),
            Key::O if modifiers.command => desk.files.open(),
            Key::S if modifiers.command && modifiers.shift => desk.files.save_as(scene),
            Key::S if modifiers.command => desk.files.save(scene),
            Key::Z if modifiers.command && !is_typing && !modifiers.shift => scene.document.undo(&mut scene.recipe),
            Key::Z | Key::Y if modifiers.command && !is_typing => scene.document.redo(&mut scene.recipe),
            _ if is_typing || modifiers.command => {}
            Key::N => scene.recipe.seed = fields::new_seed(scene.recipe.seed),
            Key::OpenBracket => nudge(&mut scene.recipe.roughness, -0.05),
            Key::CloseBracket => nudge(&mut scene.recipe.roughness, 0.05),
            Key::F => frame(scene),
            Key::G => scene.look.flies = !scene.look.flies,
            Key::R => scene.look.refines = !scene.look.refines,
            Key::L => scene.lesson.toggle(&scene.recipe, &mut scene.orbit),
            _ if !has_focus => step(key, scene),
            _ => {}
        }
    }
}

fn nudge(roughness: &mut f64, by: f64) {
    *roughness = (((*roughness + by) * 1e6).round() / 1e6).clamp(0.0, 1.0);
}

pub fn frame(scene: &mut Scene) {
    if let Some((pane, land)) = scene.panes.0.first().zip(scene.panes.land()) {
        scene.orbit.frame(land, pane.request.pixels);
    }
}

fn step(key: Key, scene: &mut Scene) {
    let lesson = &mut *scene.lesson;
    match key {
        Key::ArrowRight => lesson.forward(&scene.recipe),
        Key::P => lesson.presenting = !lesson.presenting && lesson.player.is_some(),
        Key::Escape => (lesson.presenting, lesson.picked) = (false, None),
        Key::ArrowLeft if let Some(player) = lesson.steer() => player.back(),
        Key::Space if let Some(player) = lesson.steer() => player.toggle_play(),
        Key::Home if let Some(player) = lesson.steer() => player.jump(Step(0), 1),
        Key::End if let Some(player) = lesson.steer() => player.jump(player.last_step(), u64::MAX),
        _ => {}
    }
}
