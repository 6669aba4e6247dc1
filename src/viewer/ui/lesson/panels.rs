//! The panels around the lesson's 3D view.

use super::{caption, diagram, focus::Focus, octaves, settings, timeline};
use crate::viewer::{
    state::Editor,
    system::sleep,
    ui::{scene::Scene, theme},
};
use bevy::prelude::{ResMut, Result};
use bevy_egui::{
    EguiContexts,
    egui::{self, RichText, Ui},
};
use orogen::{
    lesson::{Moment, words},
    recipe::Method,
};

/// Keeps the player in step with the recipe and the clock.
pub fn advance(mut contexts: EguiContexts, editor: ResMut<Editor>) -> Result {
    let editor = editor.into_inner();
    if let Some(player) = &mut editor.lesson.player {
        player.follow(&editor.document.recipe);
        if player.is_moving() || player.playing {
            player.tick(contexts.ctx_mut()?.input(|input| input.unstable_dt).min(0.1));
            sleep::wake();
        }
    }
    Ok(())
}

/// The panels around the 3D view. A slide has no controls.
pub fn panels(ui: &mut Ui, scene: &mut Scene, has_controls: bool) {
    if scene.editor.lesson.player.is_none() {
        return;
    }
    if scene.editor.lesson.presenting && scene.editor.lesson.keeps_settings {
        egui::Panel::left("settings")
            .exact_size(theme::PANEL_WIDTH)
            .resizable(false)
            .show(ui, |ui| egui::ScrollArea::vertical().show(ui, |ui| settings::show(ui, scene)));
    }
    // Fixed sizes keep the 3D view still as the words change.
    let focus = Focus::of(scene);
    let subject = scene.panes.land().map(|land| land.subject.clone());
    let shown = subject.and_then(|subject| Some((subject.recipe, subject.lesson?)));
    egui::Panel::bottom("caption").exact_size(if has_controls { 146.0 } else { 108.0 }).resizable(false).show(
        ui,
        |ui| {
            ui.add_space(4.0);
            if has_controls {
                timeline::show(ui, scene);
            }
            match (&focus, &shown) {
                (Some(focus), _) => caption::show(ui, focus),
                (None, Some((recipe, moment))) => octaves::caption(ui, recipe, moment),
                (None, None) => {}
            }
        },
    );
    const CODE_HEIGHT: f32 = 172.0;
    let width = (ui.available_height() - CODE_HEIGHT).clamp(220.0, 340.0).min(ui.available_width() * 0.42);
    egui::Panel::right("diagram").exact_size(width).resizable(false).show(ui, |ui| {
        let Some((recipe, moment)) = &shown else { return };
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            match &focus {
                Some(focus) => diagram::show(ui, focus, &mut scene.editor.lesson.picked),
                None => octaves::diagram(ui, recipe, moment),
            }
            pseudocode(ui, recipe.method, moment);
        });
    });
}

fn pseudocode(ui: &mut Ui, method: Method, moment: &Moment) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let [red, green, blue] = moment.step.kind().colour();
    for (line, is_lit) in words::pseudocode(method, moment) {
        let text = RichText::new(line).monospace().size(12.5).color(theme::FAINT);
        let lit = text.clone().color(egui::Color32::BLACK).background_color(egui::Color32::from_rgb(red, green, blue));
        ui.add(egui::Label::new(if is_lit { lit } else { text }).extend());
    }
}
