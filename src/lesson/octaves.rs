//! The lesson for Fourier synthesis, which adds an octave of waves in each iteration.

use super::{Moment, StepKind};
use crate::{
    Result,
    recipe::{Recipe, Resolved, Size},
    terrain::{Terrain, fourier::Waves},
};

/// How many octaves the recipe's terrain has.
pub fn count(recipe: &Resolved) -> u8 {
    Waves::of(recipe).level_for(recipe.size.level()) - 1
}

/// The recipe on a grid that is fine enough for the waves of `moment` to look smooth.
pub fn recipe_at(recipe: &Recipe, moment: &Moment) -> Recipe {
    const LEAST_LEVEL: u8 = 7;
    let size = Size::from_level((moment.step.level() + 1).max(LEAST_LEVEL)).min(recipe.size);
    Recipe { size, ..recipe.clone() }
}

/// The land at `moment`.
pub fn terrain(recipe: &Recipe, moment: &Moment) -> Result<Terrain> {
    /// A larger grid takes too long to make anew for every frame of a fade.
    const LARGEST_FADING_LEVEL: u8 = 9;
    let recipe = recipe_at(recipe, moment);
    let fades = moment.step.kind() != StepKind::Corner && recipe.size.level() <= LARGEST_FADING_LEVEL;
    let phase = if fades { moment.phase } else { 1.0 };
    Terrain::with_octaves(&recipe, f32::from(moment.step.level()) - 1.0 + phase)
}

/// What an octave, counted from 1, adds.
pub fn sentence(octave: u8) -> String {
    match octave {
        0 => "The land starts flat. It will be a sum of waves, the longest first.".into(),
        1 => "Add the waves that fit the map once, each with a random phase.".into(),
        _ => format!(
            "Add the waves that fit the map {} to {} times, each with a random phase.",
            1 << (octave - 1),
            (1 << octave) - 1
        ),
    }
}
