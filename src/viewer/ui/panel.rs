//! The side panel.

use super::{Desk, Scene, fields, lesson, theme, view_settings};
use bevy_egui::egui::{self, Ui};
use orogen::recipe::{Method, Parameter, parameters::*};

pub const WIDTH: f32 = 320.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Terrain,
    View,
    Measure,
}

pub fn show(ui: &mut Ui, scene: &mut Scene, desk: &mut Desk) {
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        ui.heading("Orogen");
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if ui.add(theme::main_button("Export…")).on_hover_text("Write the terrain to a file (Ctrl+E)").clicked() {
                desk.export.open();
            }
            let [can_undo, can_redo] = scene.document.can_undo_and_redo(&scene.recipe);
            if ui.add_enabled(can_redo, egui::Button::new("↷")).on_hover_text("Redo (Ctrl+Shift+Z)").clicked() {
                scene.document.redo(&mut scene.recipe);
            }
            if ui.add_enabled(can_undo, egui::Button::new("↶")).on_hover_text("Undo (Ctrl+Z)").clicked() {
                scene.document.undo(&mut scene.recipe);
            }
            ui.allocate_ui_with_layout(
                egui::vec2(38.0, 22.0),
                egui::Layout::left_to_right(egui::Align::Center),
                |ui| desk.files.menu(ui, scene),
            );
        });
    });
    tabs(ui, scene, &mut desk.tab);
    ui.separator();
    let in_lesson = scene.lesson.player.is_some();
    egui::ScrollArea::vertical().id_salt((desk.tab as u8, in_lesson)).auto_shrink(false).show(ui, |ui| {
        match desk.tab {
            _ if in_lesson => lesson::settings(ui, scene),
            Tab::Terrain => {
                desk.gallery.show(ui, scene);
                terrain(ui, scene);
            }
            Tab::View => view_settings::show(ui, scene),
            Tab::Measure => {
                view_settings::comparison(ui, scene);
                parameters(ui, scene, &[&ROUGHNESS]);
                desk.measures.show(ui, &scene.panes);
            }
        }
    });
}

fn tabs(ui: &mut Ui, scene: &mut Scene, open: &mut Tab) {
    let in_lesson = scene.lesson.player.is_some();
    let tabs =
        [("Terrain", Some(Tab::Terrain)), ("View", Some(Tab::View)), ("Measure", Some(Tab::Measure)), ("Learn", None)];
    ui.columns(tabs.len(), |columns| {
        for (ui, (name, tab)) in columns.iter_mut().zip(tabs) {
            let is_open = if in_lesson { tab.is_none() } else { tab == Some(*open) };
            if ui.add_sized([ui.available_width(), 22.0], egui::Button::selectable(is_open, name)).clicked() {
                *open = tab.unwrap_or(*open);
                if in_lesson != tab.is_none() {
                    scene.lesson.toggle(&scene.recipe, &mut scene.orbit);
                }
            }
        }
    });
}

fn terrain(ui: &mut Ui, scene: &mut Scene) {
    let has_base = scene.recipe.base.is_some();
    if has_base {
        those_that_apply(ui, scene, &[&BASE, &BASE_RANGE, &REFINE]);
    }
    parameters(ui, scene, &[&METHOD]);
    if has_base && scene.recipe.method == Method::Fourier {
        theme::note(ui, "Fourier synthesis cannot start from a base, so Lewis refines it.");
    }
    if (ROUGHNESS.obstacle)(&scene.recipe).is_none() {
        roughness(ui, scene);
    }
    those_that_apply(ui, scene, &[&AMPLITUDE, &FEATURE_SIZE, &FEATURE_HEIGHT, &DIRECTION, &SEED, &SURFACE]);
    if !scene.recipe.is_ocean() {
        theme::section(ui, "Shaping");
        parameters(ui, scene, &SHAPING);
    }
    theme::section(ui, "Map");
    those_that_apply(ui, scene, &[&SIZE, &EXTENT]);
    if !has_base {
        parameters(ui, scene, &[&EDGES]);
    }
    if scene.recipe.in_effect().method == Method::Fourier {
        theme::note(ui, "Every point depends on every wave, so no part can be refined alone.");
    }
    those_that_apply(ui, scene, &[&CORNERS]);
    theme::section(ui, "Colours");
    those_that_apply(ui, scene, &[&SEA, &PALETTE]);
}

/// One that does not apply is greyed, with the reason.
pub fn parameters(ui: &mut Ui, scene: &mut Scene, parameters: &[&Parameter]) {
    let terrain = scene.panes.land().map(|land| land.terrain.clone());
    for parameter in parameters {
        fields::parameter(ui, parameter, &mut scene.recipe, terrain.as_deref());
    }
}

pub fn those_that_apply(ui: &mut Ui, scene: &mut Scene, all: &[&Parameter]) {
    let applying: Vec<_> =
        all.iter().copied().filter(|parameter| (parameter.obstacle)(&scene.recipe).is_none()).collect();
    parameters(ui, scene, &applying);
}

pub fn roughness(ui: &mut Ui, scene: &mut Scene) {
    parameters(ui, scene, &[&ROUGHNESS]);
    let h = scene.recipe.h();
    theme::note(ui, format!("h = {h:.2}, so offsets shrink by 2^−h = {:.2} each iteration", (-h).exp2()));
}
