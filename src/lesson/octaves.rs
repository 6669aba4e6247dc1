//! The lesson for Fourier synthesis, which adds an octave of waves in each iteration.

use super::{Moment, StepKind};
use crate::{
    Progress, Result,
    recipe::{Recipe, Size},
    terrain::{Terrain, fourier},
};

/// How many octaves the recipe's terrain has.
pub fn count(recipe: &Recipe) -> u8 {
    fourier::level_for(recipe, recipe.size.level()) - 1
}

/// The land at `moment`, on a grid fine enough for its waves to look smooth.
pub fn terrain(recipe: &Recipe, moment: &Moment) -> Result<Terrain> {
    let octave = moment.step.level();
    let size = Size::from_level((octave + 1).max(7)).min(recipe.size);
    // A large grid takes too long to make anew for every frame of a fade.
    let phase = if moment.step.kind() == StepKind::Corner || size.level() > 9 { 1.0 } else { moment.phase };
    Terrain::with_octaves(&Recipe { size, ..recipe.clone() }, f32::from(octave) - 1.0 + phase, &Progress::default())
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
