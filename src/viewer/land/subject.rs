//! What a pane is asked to show.

use crate::viewer::state::{CameraOwner, Editor, Touch};
use orogen::{
    colour::Lighting,
    document::Finish,
    lesson::Moment,
    recipe::{Edges, Method, Resolved},
    terrain::Terrain,
};
use std::{sync::Arc, time::Duration};

/// Everything that the background task needs to know, apart from where the camera is.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub owner: CameraOwner,
    pub recipe: Resolved,
    /// The recipe's slow stages, if it has any and they are ready.
    pub prepared: Option<Prepared>,
    pub brush: Touch,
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

/// A terrain that took a while. Two are equal if the same stages were built.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub terrain: Arc<Terrain>,
    pub took: Duration,
}

impl PartialEq for Prepared {
    fn eq(&self, other: &Self) -> bool {
        self.terrain.stages() == other.terrain.stages()
    }
}

impl Subject {
    /// For one of the editor's shown recipes.
    pub fn new(editor: &Editor, recipe: Resolved) -> Self {
        let look = editor.look();
        let is_free = !editor.lesson.is_open();
        Self {
            owner: editor.camera_owner(),
            prepared: None,
            brush: editor.brush.touch,
            finish: if is_free { look.finish } else { Finish::Natural },
            lesson: editor.lesson.player.as_ref().map(|player| player.moment().clone()),
            repeated: editor.lesson.repeated,
            refines: is_free && look.refines(&recipe),
            // Fourier synthesis wraps even beside bounded land, and both panes must show the same.
            horizon: is_free && look.shows_horizon(&editor.recipe().resolve()) && look.shows_horizon(&recipe),
            lighting: look.lighting(),
            recipe,
        }
    }

    /// Whether one framing suits both. A slider that reshapes the same land leaves the camera alone.
    pub fn frames_like(&self, other: &Self) -> bool {
        let land = |recipe: &Resolved| {
            (recipe.seed, recipe.island > 0.0, recipe.method, recipe.surface, recipe.edges, recipe.layout())
        };
        let showing = |subject: &Self| (subject.repeated, subject.horizon, subject.lighting.exaggeration);
        land(&self.recipe) == land(&other.recipe) && showing(self) == showing(other)
    }

    /// The share of the picture that a framed map fills. A lesson's labels need room, and its ghosts more.
    pub fn share_of_picture(&self) -> f64 {
        match self.lesson {
            Some(_) if self.recipe.method == Method::Lewis || self.recipe.edges == Edges::Endless => 0.6,
            Some(_) => 0.88,
            None => 0.94,
        }
    }
}
