//! The side panel.

use super::{Desk, Scene, controls, lesson, theme};
use bevy_egui::egui::{self, Ui};
use orogen::recipe::{Parameter, parameters::*};

pub const WIDTH: f32 = 320.0;

pub fn show(ui: &mut Ui, scene: &mut Scene, desk: &mut Desk) {
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        ui.heading("Orogen");
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if ui.add(theme::main_button("Export…")).on_hover_text("Write the terrain to a file (Ctrl+E)").clicked() {
                desk.export.open();
            }
            let learn = ui.selectable_label(scene.lesson.player.is_some(), "Learn");
            if learn.on_hover_text("Step through the algorithm (L)").clicked() {
                scene.lesson.toggle(&scene.recipe, &mut scene.orbit);
            }
        });
    });
    ui.separator();
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if scene.lesson.player.is_some() {
            return lesson::settings(ui, scene);
        }
        theme::section(ui, "Shape");
        parameters(ui, scene, &[&METHOD]);
        roughness(ui, scene);
        parameters(ui, scene, &[&AMPLITUDE, &SEED]);
        theme::section(ui, "Map");
        parameters(ui, scene, &[&SIZE, &EXTENT, &EDGES, &CORNERS]);
        theme::section(ui, "Look");
        parameters(ui, scene, &[&SEA, &PALETTE]);
        controls::switch_row(ui, "Wireframe", "Draw the edges of the triangles on screen.", &mut scene.look.wireframe);
    });
}

pub fn parameters(ui: &mut Ui, scene: &mut Scene, parameters: &[&Parameter]) {
    let terrain = scene.panes.land().map(|land| land.terrain.clone());
    for parameter in parameters {
        controls::parameter(ui, parameter, &mut scene.recipe, terrain.as_deref());
    }
}

pub fn roughness(ui: &mut Ui, scene: &mut Scene) {
    parameters(ui, scene, &[&ROUGHNESS]);
    let h = scene.recipe.h();
    theme::note(ui, format!("h = {h:.2}, so offsets shrink by 2^−h = {:.2} each iteration", (-h).exp2()));
}
