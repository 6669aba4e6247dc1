//! The Terrain tab.

use super::{
    controls,
    files::FilePanel,
    parameters::{self, show_applying},
    scene::Scene,
    theme,
};
use bevy_egui::egui::{Button, CollapsingHeader, RichText, Ui};
use orogen::recipe::{Method, Resolved, parameters::*};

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
    if let Some(base) = &recipe.base {
        parameters::show(ui, scene, &[if base.range.is_some() { &BASE_RANGE } else { &BASE_SCALE }]);
        if base.range.is_some() && base.scale != 1.0 {
            parameters::show(ui, scene, &[&BASE_SCALE]);
        }
        parameters::show(ui, scene, &[&REFINE]);
    }
    growing(ui, scene, &recipe);
    if !recipe.is_ocean() {
        shaping(ui, scene);
    }
    theme::section(ui, "Map");
    show_applying(ui, scene, &[&SIZE]);
    parameters::extent(ui, scene);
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

fn shaping(ui: &mut Ui, scene: &mut Scene) {
    let first_of_erosion = SHAPING.iter().position(|parameter| **parameter == EROSION).unwrap_or_default();
    let (shapes, erosion) = SHAPING.split_at(first_of_erosion);
    theme::section(ui, "Shaping");
    parameters::show(ui, scene, shapes);
    theme::section(ui, "Erosion");
    parameters::show(ui, scene, erosion);
    let fold = CollapsingHeader::new(RichText::new("Valleys and scree").weak());
    fold.show_unindented(ui, |ui| parameters::show(ui, scene, &[&VALLEYS, &SCREE]));
}

/// How new points are made.
fn growing(ui: &mut Ui, scene: &mut Scene, recipe: &Resolved) {
    // Erosion subdivides a small base first, and zooming can subdivide any.
    let makes_points = recipe.base.is_none() || recipe.refine > 0 || recipe.has_rivers() || scene.editor.look().refines;
    if !makes_points {
        theme::note(ui, "The land is the file's own. Refine it, and these shape the new detail.");
    }
    ui.add_enabled_ui(makes_points, |ui| {
        parameters::show(ui, scene, &[&METHOD]);
        if recipe.base.is_some() && scene.editor.recipe().method == Method::Fourier {
            theme::note(ui, "Fourier synthesis cannot start from a base, so Lewis refines it.");
        }
        if ROUGHNESS.applies_to(recipe) {
            parameters::roughness(ui, scene);
        }
        show_applying(ui, scene, &[&AMPLITUDE, &FEATURE_SIZE, &FEATURE_HEIGHT, &DIRECTION]);
    });
    // An island's coast comes from the seed too.
    ui.add_enabled_ui(makes_points || recipe.island > 0.0, |ui| parameters::show(ui, scene, &[&SEED]));
    show_applying(ui, scene, &[&SURFACE]);
}
