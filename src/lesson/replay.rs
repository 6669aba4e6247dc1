//! The part of a recipe that the lesson replays.

use crate::recipe::{Method, Recipe, Resolved, Sea, Surface};

/// The same subdivision, from four corners, with no shaping or water to hide it.
pub fn recipe_for(recipe: &Recipe) -> Resolved {
    let mut plain = recipe.clone();
    if plain.base.take().is_some() {
        // A base's amplitude is that of its tiny cells.
        plain = Recipe { roughness: recipe.roughness, ..plain.with_usual_scale() };
    }
    // Lewis's hills and waves do not start from four corners.
    let surface = if plain.method == Method::Fourier { plain.surface } else { Surface::Fractal };
    Recipe { surface, sea: Sea::Percent(0.0), ..plain.unshaped() }.resolve()
}
