//! Stepping through the algorithm.

use super::{Scene, theme};
use crate::viewer::{camera::Eye, land::Land, lesson::Lesson, sleep};
use bevy::math::DVec3;
use bevy_egui::egui::{self, Color32, Rect, Ui};

pub fn advance(context: &egui::Context, scene: &mut Scene) {
    if let Some(player) = &mut scene.lesson.player {
        player.set_order(Lesson::order(&scene.recipe));
        player.set_level(scene.recipe.size.level());
        if player.is_moving() || player.playing {
            player.tick(context.input(|input| input.unstable_dt).min(0.1));
            sleep::wake();
        }
    }
}

pub fn controls(ui: &mut Ui, scene: &mut Scene) {
    let Some(player) = &mut scene.lesson.player else { return };
    theme::section(ui, "Lesson");
    ui.label(player.moment().step.to_string());
    ui.horizontal(|ui| {
        if ui.button("←").on_hover_text("Back").clicked() {
            player.back();
        }
        if ui.button(if player.playing { "Pause" } else { "Play" }).on_hover_text("Space").clicked() {
            player.toggle_play();
        }
        if ui.button("→").on_hover_text("Forward").clicked() {
            player.forward();
        }
    });
}

/// Marks the step's new points, while they are few enough to tell apart.
pub fn markers(ui: &Ui, rect: Rect, land: &Land, eye: &Eye) {
    let Some(partial) = land.partial.as_ref().filter(|_| land.deepest() <= 6) else { return };
    let (map, mut heights) = (land.ground().map(), Default::default());
    land.ground().fill(map, &mut heights);
    for [x, y] in map.ys().flat_map(|y| map.xs().map(move |x| [x, y])) {
        let ground = land.layout().ground_from_lattice(map.level, [x, y]);
        let place = eye.project(DVec3::new(ground.x, land.scene_height(heights.at(x, y)), ground.y));
        if let Some(place) =
            place.filter(|_| orogen::lesson::Point::new(map.level, [x, y]).step() == partial.moment.step)
        {
            let centre = rect.lerp_inside(egui::vec2(place.x as f32, place.y as f32));
            ui.painter_at(rect).circle_filled(centre, (7.0 - f32::from(map.level)).max(1.5), Color32::ORANGE);
        }
    }
}
