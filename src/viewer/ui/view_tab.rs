//! The View tab.

use super::{
    controls::{self, number_row, optional_row, switch_row},
    keys, parameters,
    scene::Scene,
    theme, words,
};
use bevy_egui::egui::Ui;
use orogen::{
    document::{Look, Sun, View, ViewSetting, ViewSlot, view_settings::*},
    maps::MapKind,
    recipe::{Method, parameters::METHOD},
    value::{Limits, Number},
};

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    settings(ui, scene, &[&FLAT]);
    match scene.editor.look().flat {
        Some(MapKind::Plasma) => {
            switch_row(ui, "Cycle", "Keep turning the colours, as the old demos did.", &mut scene.editor.cycles)
        }
        Some(_) => {}
        None => three_dimensions(ui, scene),
    }
}

fn three_dimensions(ui: &mut Ui, scene: &mut Scene) {
    settings(ui, scene, &[&SUN, &EXAGGERATE, &CONTOURS, &TINT_SLOPES, &LEGEND]);
    if (HIDE_RIVERS.why_unused)(&scene.editor.recipe().resolve()).is_none() {
        settings(ui, scene, &[&HIDE_RIVERS]);
    }
    settings(ui, scene, &[&WIREFRAME]);
    theme::section(ui, "Explore");
    settings(ui, scene, &[&OWN_GRID, &HORIZON]);
    let help = keys::FLY.after("W A S D to fly, Q and E down and up, Shift to hurry, drag to look");
    switch_row(ui, "Fly", &help, &mut scene.editor.flies);
    settings(ui, scene, &[&TINT_LEVELS]);
    theme::section(ui, "Compare methods");
    comparison(ui, scene);
}

pub fn comparison(ui: &mut Ui, scene: &mut Scene) {
    parameters::show(ui, scene, &[&METHOD]);
    settings(ui, scene, &[&BESIDE, &FINISH]);
}

/// A row for each. One that does not apply is greyed, with the reason.
pub fn settings(ui: &mut Ui, scene: &mut Scene, settings: &[&ViewSetting]) {
    for setting in settings {
        let reason = (setting.why_unused)(&scene.editor.recipe().resolve());
        ui.add_enabled_ui(reason.is_none(), |ui| setting_row(ui, scene, setting));
        if let Some(reason) = reason {
            theme::note(ui, words::sentence(&reason));
        }
    }
}

fn setting_row(ui: &mut Ui, scene: &mut Scene, setting: &ViewSetting) {
    let recipe = scene.editor.recipe().resolve();
    let relief = scene.panes.land().map_or(1000.0, |land| land.terrain.survey().range.span());
    let view = &mut scene.editor.document.view;
    let label = setting.label;
    let help = &format!("{}.", setting.help);
    let default = setting.text(&View::default());
    let is_changed = setting.text(view) != default;
    let shows_horizon = view.look.shows_horizon(&recipe);
    let mut is_reset = false;
    match (setting.slot)(view) {
        // The camera is set with the mouse.
        ViewSlot::Orbit(_) | ViewSlot::Target(_) => {}
        ViewSlot::Sun(sun) => {
            let usual = Look::default().sun;
            number_row(ui, "Sun from", help, &mut sun.bearing, usual.bearing, Number::BEARING);
            number_row(ui, "Sun height", help, &mut sun.height, usual.height, Sun::HEIGHT);
        }
        ViewSlot::Number(value, mut number) => {
            if *setting == CONTOURS {
                number.usual = Limits(0.0, number.limits.clamp(f64::from(relief) / 5.0));
            }
            is_reset = controls::row(ui, label, help, is_changed, |ui| controls::slider(ui, value, number));
        }
        ViewSlot::Choice(value) => {
            is_reset = controls::row(ui, label, help, is_changed, |ui| controls::choice(ui, value))
        }
        ViewSlot::Switch(is_on) => switch_row(ui, label, help, is_on),
        ViewSlot::Opposite(is_on) => {
            let help = keys::REFINE.after("Keep subdividing near the camera, past the recipe's size");
            is_reset = controls::row(ui, "Detail", &help, is_changed, |ui| _ = ui.checkbox(is_on, label));
        }
        ViewSlot::Horizon(chosen) => {
            let mut is_on = shows_horizon;
            switch_row(ui, label, help, &mut is_on);
            if is_on != shows_horizon {
                *chosen = Some(is_on);
            }
        }
        ViewSlot::Method(method) => {
            let other = if recipe.method == Method::Lewis { Method::DiamondSquare } else { Method::Lewis };
            optional_row(ui, label, help, method, other);
        }
        ViewSlot::Map(kind) => optional_row(ui, label, help, kind, MapKind::Hillshade),
    }
    if is_reset && let Some(default) = default {
        setting.set(view, &default).ok();
    }
}
