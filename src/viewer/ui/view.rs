//! The view: one pane, or two side by side.

use super::{Scene, flat::FlatMap, hud, lesson, steering, words};
use crate::viewer::{
    draw,
    land::Subject,
    look::Finish,
    pane::{Pane, Request},
};
use bevy::math::DVec2;
use bevy_egui::egui::{self, Rect, Sense, Ui, emath::GuiRounding, vec2};
use orogen::recipe::{Choice, Recipe};

/// Fills the space that the panels leave, and returns it.
pub fn show(ui: &mut Ui, scene: &mut Scene, flat_maps: &mut [FlatMap; 2]) -> Rect {
    let whole = ui.available_rect_before_wrap();
    let (recipe, in_lesson) = (scene.shown_recipe(), scene.lesson.player.is_some());
    let beside = scene.look.beside.filter(|_| !in_lesson).map(|method| Recipe { method, ..recipe.clone() });
    let recipes: Vec<_> = [recipe].into_iter().chain(beside).collect();
    let (count, gap) = (recipes.len(), 2.0);
    // Even with no room there are panes, cut off by the window's edge, since `orogen render` waits for their pictures.
    let size = vec2((whole.width() + gap) / count as f32 - gap, whole.height()).max(egui::Vec2::splat(8.0));
    let size = size.round_to_pixels(ui.pixels_per_point());
    scene.panes.0.truncate(count);
    // bevy_egui skips a frame that has no triangles of its own.
    ui.painter().rect_filled(Rect::from_min_size(whole.min, egui::Vec2::ONE), 0.0, egui::Color32::BLACK);

    let (pixels, flat) = (in_f64(size * ui.pixels_per_point()).round(), scene.look.flat.filter(|_| !in_lesson));
    for (index, recipe) in recipes.into_iter().enumerate() {
        let rect = Rect::from_min_size(
            (whole.min + vec2((size.x + gap) * index as f32, 0.0)).round_to_pixels(ui.pixels_per_point()),
            size,
        );
        let method = recipe.method;
        request(scene, index, recipe, pixels, flat.is_none());
        match (flat, scene.panes.0[index].land.clone()) {
            (_, None) => {}
            (Some(kind), Some(land)) => flat_maps[index].show_whole(ui, rect, &land, kind, scene.look.cycles),
            (None, Some(land)) => {
                ui.painter().add(draw::pane_shape(index, rect));
                let response = ui.interact(rect, ui.id().with(("view", index)), Sense::CLICK | Sense::DRAG);
                let flies = scene.look.flies && !in_lesson;
                steering::steer(&response, &mut scene.orbit, &land, pixels, flies);
                if flies && index == 0 {
                    steering::fly(ui.ctx(), &mut scene.orbit, &land, pixels);
                }
                let eye = scene.orbit.eye(&land, pixels);
                let ray = response.hover_pos().map(|pointer| eye.ray(in_f64((pointer - rect.min) / rect.size())));
                scene.panes.0[index].pointed_at = ray.and_then(|ray| land.hit(eye.position, ray, eye.near));
                lesson::overlay(ui, &response, scene, &eye);
            }
        }
        if count > 1 {
            hud::banner(ui, rect, 0, words::title(method.name()));
        }
        if let Some(share) = scene.panes.0[index].preparation.share_done() {
            hud::banner(ui, rect, count as u8 - 1, format!("Finishing the land: {:.0}%", share * 100.0));
        }
    }
    whole
}

/// Tells a pane what to show.
fn request(scene: &mut Scene, index: usize, recipe: Recipe, pixels: DVec2, is_visible: bool) {
    let lesson = scene.lesson.player.as_ref().map(|player| player.moment().clone());
    let finish = if lesson.is_some() { Finish::Natural } else { scene.look.finish };
    let (refines, horizon) = (
        lesson.is_none() && scene.look.refines(&recipe),
        lesson.is_none() && scene.look.shows_horizon(&scene.recipe) && scene.look.shows_horizon(&recipe),
    );
    let (repeated, lighting) = (scene.lesson.repeated, scene.look.lighting());
    let subject = Subject { recipe, prepared: None, lesson, repeated, refines, horizon, finish, lighting };
    let mut request = Request { subject, pixels, is_visible };
    if scene.panes.0.len() == index {
        scene.panes.0.push(Pane::new(request.clone()));
    }
    let pane = &mut scene.panes.0[index];
    if request.subject.lesson.is_none() {
        request.subject.prepared = pane.preparation.of(&request.subject.recipe);
    }
    if let Some(land) = pane.land.as_ref().filter(|_| index == 0 && scene.orbit.framed && pane.request.pixels != pixels)
    {
        scene.orbit.frame(land, pixels);
    }
    pane.request = request;
}

pub fn in_f64(vector: egui::Vec2) -> DVec2 {
    DVec2::new(vector.x.into(), vector.y.into())
}
