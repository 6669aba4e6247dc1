//! What a pane is asked to show.

use crate::viewer::{look::Finish, preparation::Prepared};
use orogen::{
    colour::Lighting,
    lesson::Moment,
    recipe::{Edges, Method, Recipe},
};

/// Everything that the background task needs to know, apart from where the camera is.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub recipe: Recipe,
    /// The recipe's terrain, if it is a slow one and is ready.
    pub prepared: Option<Prepared>,
    pub finish: Finish,
    pub lesson: Option<Moment>,
    /// Whether to show 3 × 3 copies of the map.
    pub repeated: bool,
    /// Whether to subdivide past the recipe's size.
    pub refines: bool,
    /// Whether the land runs on past the map, to the horizon.
    pub horizon: bool,
    pub lighting: Lighting,
}

impl Subject {
    pub fn has_same_heights(&self, other: &Self) -> bool {
        self.recipe.has_same_heights(&other.recipe)
            && (&self.lesson, &self.prepared, self.horizon) == (&other.lesson, &other.prepared, other.horizon)
    }

    pub fn has_same_colours(&self, other: &Self) -> bool {
        (self.recipe.sea, self.recipe.palette) == (other.recipe.sea, other.recipe.palette)
    }

    pub fn has_same_light(&self, other: &Self) -> bool {
        (self.lighting, self.finish, self.refines) == (other.lighting, other.finish, other.refines)
    }

    /// Whether one framing suits both. A slider that reshapes the same land leaves the camera alone.
    pub fn frames_like(&self, other: &Self) -> bool {
        let identity = |Self { recipe, lesson, repeated, horizon, lighting, .. }: &Self| {
            (
                recipe.seed,
                recipe.island > 0.0,
                recipe.method,
                recipe.surface,
                recipe.edges,
                recipe.layout(),
                lesson.is_some(),
                *repeated,
                *horizon,
                lighting.exaggeration,
            )
        };
        identity(self) == identity(other)
    }

    /// The share of the picture that a framed map fills. A lesson's labels need room, and its ghosts more.
    pub fn fill(&self) -> f64 {
        match self.lesson {
            Some(_) if self.recipe.method == Method::Lewis || self.recipe.edges == Edges::Endless => 0.6,
            Some(_) => 0.88,
            None => 0.94,
        }
    }
}
