//! The View tab.

use super::{Scene, controls, panel, theme};
use crate::viewer::look::Look;
use bevy_egui::egui::Ui;
use orogen::{
    maps::MapKind,
    recipe::{Edges, Limits, Method, Number, Recipe, parameters::METHOD},
};

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let relief = scene.panes.land().map_or(1000.0, |land| land.terrain.survey().range.span());
    let (look, usual) = (&mut *scene.look, Look::default());
    controls::optional_row(
        ui,
        "Flat map",
        "Show the land from above as a picture, as --map exports it.",
        &mut look.flat,
        MapKind::Hillshade,
    );
    if look.flat == Some(MapKind::Plasma) {
        controls::switch_row(ui, "Cycle", "Keep turning the colours, as the old demos did.", &mut look.cycles);
    }
    // The rest is about the 3D view.
    if look.flat.is_some() {
        return;
    }
    controls::number_row(
        ui,
        "Sun from",
        "The sun's bearing, clockwise from north.",
        &mut look.sun_bearing,
        usual.sun_bearing,
        Number::BEARING,
    );
    let degrees = Number { limits: Look::SUN_HEIGHTS, usual: Limits(6.0, 85.0), unit: "°" };
    controls::number_row(
        ui,
        "Sun height",
        "How far the sun is above the horizon.",
        &mut look.sun_height,
        usual.sun_height,
        degrees,
    );
    let times = Number { limits: Look::EXAGGERATIONS, usual: Limits(0.25, 8.0), unit: "×" };
    controls::number_row(
        ui,
        "Exaggerate",
        "Draw the heights this many times taller. Exports do not change.",
        &mut look.exaggeration,
        1.0,
        times,
    );
    let metres = Number { limits: Look::CONTOURS, usual: Limits(0.0, f64::from(relief) / 5.0), unit: "m" };
    controls::number_row(
        ui,
        "Contours",
        "The height between contour lines, or 0 for none.",
        &mut look.contours,
        0.0,
        metres,
    );
    controls::switch_row(ui, "Legend", "Show which colour is which height.", &mut look.shows_legend);
    if scene.recipe.erosion_map().is_some() {
        controls::switch_row(ui, "Hide rivers", "Leave the valleys dry.", &mut look.hides_rivers);
    }
    controls::switch_row(ui, "Wireframe", "Draw the edges of the triangles on screen.", &mut look.wireframe);
    theme::section(ui, "Explore");
    exploring(ui, &mut scene.look, &scene.recipe);
    theme::section(ui, "Compare methods");
    comparison(ui, scene);
}

pub fn comparison(ui: &mut Ui, scene: &mut Scene) {
    panel::parameters(ui, scene, &[&METHOD]);
    let (look, other) =
        (&mut *scene.look, if scene.recipe.method == Method::Lewis { Method::DiamondSquare } else { Method::Lewis });
    controls::optional_row(
        ui,
        "Beside",
        "A second method on the same seed and roughness, with the same camera.",
        &mut look.beside,
        other,
    );
    controls::choice_row(
        ui,
        "Finish",
        "Clay and curvature make creases and pinched points easy to see.",
        &mut look.finish,
        Look::default().finish,
    );
}

fn exploring(ui: &mut Ui, look: &mut Look, recipe: &Recipe) {
    let Recipe { method, edges, .. } = recipe.in_effect();
    let help = "Refine as I zoom: keep subdividing near the camera, past the recipe's size (R).";
    ui.add_enabled_ui(method != Method::Fourier, |ui| {
        let is_reset = controls::row(ui, "Detail", help, look.refines, |ui| {
            _ = ui.checkbox(&mut look.refines, "Refine as I zoom")
        });
        look.refines &= !is_reset;
    });
    if method == Method::Fourier {
        theme::note(ui, "In Fourier synthesis every point depends on every wave, so no part can be refined alone.");
    }
    let mut horizon = look.shows_horizon(recipe);
    ui.add_enabled_ui(edges != Edges::Bounded, |ui| {
        controls::switch_row(ui, "Horizon", "Let the land run on past the map.", &mut horizon)
    });
    if edges == Edges::Bounded {
        theme::note(ui, "Bounded land stops at its border. Try wrap or endless edges.");
    } else if horizon != look.shows_horizon(recipe) {
        look.horizon = Some(horizon);
    }
    controls::switch_row(
        ui,
        "Fly",
        "W A S D to fly, Q and E down and up, Shift to hurry, drag to look (G).",
        &mut look.flies,
    );
    controls::switch_row(ui, "Tint levels", "Colour each chunk by its level.", &mut look.tints_levels);
}
