//! The View tab.

use super::{Scene, controls, panel, theme};
use crate::viewer::look::Look;
use bevy_egui::egui::Ui;
use orogen::{
    colour::MapKind,
    recipe::{Method, parameters::METHOD},
};

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let look = &mut *scene.look;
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
    controls::switch_row(ui, "Wireframe", "Draw the edges of the triangles on screen.", &mut look.wireframe);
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
