//! The Terrain tab.

use super::{
    controls,
    files::FilePanel,
    parameters::{self, show_applying},
    scene::Scene,
    theme,
};
use bevy_egui::egui::{Button, Ui};
use orogen::recipe::{Method, parameters::*};

pub fn show(ui: &mut Ui, scene: &mut Scene, files: &mut FilePanel) {
    let recipe = scene.editor.recipe().resolve();
    if let Some(base) = &recipe.base {
        let help = "The heightmap that the land starts from. Click it to put another in its place.";
        controls::row(ui, "Base", help, false, |ui| {
            if ui.add(Button::new(base.name()).truncate()).clicked() {
                files.change_base(&mut scene.editor, &base.path);
            }
        });
    }
    show_applying(ui, scene, &[&BASE_RANGE, &REFINE, &METHOD]);
    if recipe.base.is_some() && scene.editor.recipe().method == Method::Fourier {
        theme::note(ui, "Fourier synthesis cannot start from a base, so Lewis refines it.");
    }
    if ROUGHNESS.applies_to(&recipe) {
        parameters::roughness(ui, scene);
    }
    show_applying(ui, scene, &[&AMPLITUDE, &FEATURE_SIZE, &FEATURE_HEIGHT, &DIRECTION, &SEED, &SURFACE]);
    if !recipe.is_ocean() {
        theme::section(ui, "Shaping");
        parameters::show(ui, scene, SHAPING);
    }
    theme::section(ui, "Map");
    show_applying(ui, scene, &[&SIZE, &EXTENT]);
    if recipe.base.is_none() {
        parameters::show(ui, scene, &[&EDGES]);
    }
    if recipe.method == Method::Fourier {
        theme::note(ui, "Every point depends on every wave, so no part can be refined alone.");
    }
    show_applying(ui, scene, &[&CORNERS]);
    theme::section(ui, "Colours");
    show_applying(ui, scene, &[&SEA, &PALETTE]);
}
