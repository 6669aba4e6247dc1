//! The algorithm, step by step and free of drawing. It replays the real generator and has no
//! arithmetic of its own.

mod arithmetic;
mod handout;
mod marker;
mod moment;
pub mod octaves;
mod partial;
mod player;
mod step;
pub mod words;

pub use arithmetic::{Arithmetic, Parent, Rounding, Shown};
pub use handout::handout;
pub use moment::Moment;
pub use partial::Partial;
pub use player::{Pace, Player};
pub use step::{Order, Point, Step, StepKind};

use crate::recipe::{Method, Recipe, Sea, Surface};

/// The recipe that the lesson replays: the same subdivision, from four corners, with no shaping or water to hide it.
pub fn recipe_for(recipe: &Recipe) -> Recipe {
    let recipe = Recipe { roughness: recipe.roughness, ..recipe.with_base(None) };
    // Lewis's hills and waves do not start from four corners.
    let surface = if recipe.method == Method::Fourier { recipe.surface } else { Surface::Fractal };
    Recipe { surface, island: 0.0, peaks: 0.0, erosion: 0.0, sea: Sea::Percent(0.0), ..recipe.in_effect() }
}
