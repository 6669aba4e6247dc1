//! The algorithm, step by step and free of drawing. It replays the real generator and has no
//! arithmetic of its own.

mod arithmetic;
mod handout;
mod marker;
mod moment;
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

use crate::recipe::{Recipe, Sea};

/// The recipe that the lesson replays: the same subdivision, with no water to hide it.
pub fn recipe_for(recipe: &Recipe) -> Recipe {
    Recipe { sea: Sea::Percent(0.0), ..recipe.clone() }
}
