//! What a pane is asked to show.

use orogen::{colour::Lighting, lesson::Moment, recipe::Recipe};

/// Everything that the background task needs to know, apart from where the camera is.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub recipe: Recipe,
    pub lesson: Option<Moment>,
    /// Whether to show 3 × 3 copies of the map.
    pub repeated: bool,
    pub lighting: Lighting,
}

impl Subject {
    pub fn has_same_heights(&self, other: &Self) -> bool {
        self.recipe.has_same_heights(&other.recipe) && self.lesson == other.lesson
    }

    pub fn has_same_colours(&self, other: &Self) -> bool {
        (self.recipe.sea, self.recipe.palette) == (other.recipe.sea, other.recipe.palette)
    }

    /// Whether one framing suits both. A slider that reshapes the same land leaves the camera alone.
    pub fn frames_like(&self, other: &Self) -> bool {
        let identity = |Self { recipe, lesson, repeated, .. }: &Self| {
            (recipe.seed, recipe.edges, recipe.extent, lesson.is_some(), *repeated)
        };
        identity(self) == identity(other)
    }

    /// The share of the picture that a framed map fills. A lesson's labels need room.
    pub fn fill(&self) -> f64 {
        if self.lesson.is_some() { 0.88 } else { 0.94 }
    }
}
