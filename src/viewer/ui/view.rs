//! The view: one pane, or two side by side.

use super::{
    draw::Hand,
    flat::FlatMap,
    hud, lesson,
    scene::Scene,
    steering::{self, in_f64},
    words,
};
use crate::viewer::{
    draw,
    land::{Land, Steering},
};
use bevy::math::DVec3;
use bevy_egui::egui::{self, Rect, Sense, Ui, emath::GuiRounding, vec2};
use orogen::value::Choice;
use std::sync::Arc;

/// Between two panes, in points.
const GAP: f32 = 2.0;
/// Even with no room there are panes, cut off by the window's edge, since `orogen render` waits for their pictures.
const LEAST_SIZE: egui::Vec2 = egui::Vec2::splat(8.0);

#[derive(Default)]
pub struct ViewArea {
    flat_maps: [FlatMap; 2],
    hand: Hand,
    /// The first pane's ground under the pointer.
    pub pointed_at: Option<DVec3>,
}

impl ViewArea {
    /// Fills the space that the panels leave, and returns it.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) -> Rect {
        let whole = ui.available_rect_before_wrap();
        let recipes = scene.editor.shown_recipes();
        let count = recipes.len();
        let size = vec2((whole.width() + GAP) / count as f32 - GAP, whole.height()).max(LEAST_SIZE);
        let size = size.round_to_pixels(ui.pixels_per_point());
        scene.panes.pixels = in_f64(size * ui.pixels_per_point()).round();
        // bevy_egui skips a frame that has no triangles of its own.
        ui.painter().rect_filled(Rect::from_min_size(whole.min, egui::Vec2::ONE), 0.0, egui::Color32::BLACK);

        self.pointed_at = None;
        for (index, recipe) in recipes.iter().enumerate() {
            let corner = whole.min + vec2((size.x + GAP) * index as f32, 0.0);
            let rect = Rect::from_min_size(corner.round_to_pixels(ui.pixels_per_point()), size);
            let Some(pane) = scene.panes.all.get(index) else { continue };
            let share_prepared = pane.preparation.share_done();
            match (pane.land.clone(), scene.editor.look().flat) {
                (Some(land), Some(kind)) if scene.editor.shows_flat_map() => {
                    let source = &mut scene.studies.flat_maps[index];
                    self.flat_maps[index].show_whole(ui, rect, &land, kind, scene.editor.cycles, source);
                }
                (Some(land), _) => self.show_land(ui, rect, index, &land, scene),
                (None, _) => {}
            }
            if count > 1 {
                hud::banner(ui, rect, 0, words::title(recipe.method.name()));
            }
            if let Some(share) = share_prepared {
                hud::banner(ui, rect, count as u8 - 1, format!("Finishing the land: {:.0}%", share * 100.0));
            }
        }
        whole
    }

    fn show_land(&mut self, ui: &Ui, rect: Rect, index: usize, land: &Arc<Land>, scene: &mut Scene) {
        ui.painter().add(draw::pane_shape(index, rect));
        let response = ui.interact(rect, ui.id().with(("view", index)), Sense::CLICK | Sense::DRAG);
        if land.subject.owner != scene.editor.camera_owner() {
            return;
        }
        let pixels = scene.panes.pixels;
        let in_lesson = scene.editor.lesson.is_open();
        let flies = scene.editor.flies && !in_lesson;
        let draws = scene.editor.brush.is_out();
        let mut steering = Steering { camera: scene.editor.camera_mut(), land, pixels };
        steering::by_pointer(&response, &mut steering, flies, draws);
        if flies && index == 0 {
            steering::by_keys(ui.ctx(), &mut steering);
        }
        let eye = land.eye(scene.editor.camera(), pixels);
        if index == 0 {
            let ray = response.hover_pos().map(|pointer| eye.ray(in_f64((pointer - rect.min) / rect.size())));
            self.pointed_at = ray.and_then(|ray| land.hit(eye.position, ray, eye.near));
            self.hand.show(ui, &response, &mut scene.editor, land, &eye);
            if scene.editor.look().shows_legend && !in_lesson {
                hud::legend(ui, rect, land);
            }
        }
        lesson::overlay(ui, &response, scene, &eye);
    }
}
