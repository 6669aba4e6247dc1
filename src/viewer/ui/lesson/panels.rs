//! The panels around the lesson's 3D view.

use super::{caption, diagram, focus::Focus, marks, octaves, settings, timeline};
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
    recipe::{Method, Resolved},
};

/// A longer frame counts as this many seconds, so that a stall does not skip a move.
const LONGEST_TICK: f32 = 0.1;
/// The points kept for the pseudocode, under the diagram.
const CODE_HEIGHT: f32 = 172.0;
/// The diagram takes at most this share of the width, and leaves the rest to the 3D view.
const DIAGRAM_SHARE: f32 = 0.42;

/// What the land on screen shows, which can lag behind the player.
struct OnScreen {
    recipe: Resolved,
    moment: Moment,
}

impl OnScreen {
    fn of(scene: &Scene) -> Option<Self> {
        let subject = &scene.panes.land()?.subject;
        Some(Self { moment: subject.lesson.clone()?, recipe: subject.recipe.clone() })
    }
}

/// Keeps the player in step with the recipe and the clock.
pub fn advance(mut contexts: EguiContexts, editor: ResMut<Editor>) -> Result {
    let editor = editor.into_inner();
    if let Some(player) = &mut editor.lesson.player {
        player.follow(&editor.document.recipe);
        if player.is_moving() || player.playing {
            let seconds = contexts.ctx_mut()?.input(|input| input.unstable_dt);
            player.tick(seconds.min(LONGEST_TICK));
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
    let focus = Focus::of(scene);
    let on_screen = OnScreen::of(scene);

    // Fixed sizes keep the 3D view still as the words change.
    let height = if has_controls { 146.0 } else { 108.0 };
    egui::Panel::bottom("caption").exact_size(height).resizable(false).show(ui, |ui| {
        ui.add_space(4.0);
        if has_controls {
            timeline::show(ui, scene);
        }
        if let Some(focus) = &focus {
            caption::show(ui, focus);
        } else if let Some(OnScreen { recipe, moment }) = &on_screen {
            octaves::caption(ui, recipe, moment);
        }
    });

    let width = (ui.available_height() - CODE_HEIGHT).clamp(220.0, 340.0).min(ui.available_width() * DIAGRAM_SHARE);
    egui::Panel::right("diagram").exact_size(width).resizable(false).show(ui, |ui| {
        let Some(OnScreen { recipe, moment }) = &on_screen else { return };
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
    let highlight = marks::colour(moment.step.kind());
    for (line, is_lit) in words::pseudocode(method, moment) {
        let text = RichText::new(line).monospace().size(12.5);
        let text = if is_lit {
            text.color(egui::Color32::BLACK).background_color(highlight)
        } else {
            text.color(theme::FAINT)
        };
        ui.add(egui::Label::new(text).extend());
    }
}
