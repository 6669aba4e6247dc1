//! Where shaping has its shore, and rivers end.

use super::island;
use crate::{
    recipe::{Resolved, Sea},
    terrain::Survey,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shore {
    mainland: Sea,
    island: Sea,
    /// How far it has moved from the first to the second.
    share_moved: f32,
    /// It is no higher than this.
    highest: Option<Sea>,
}

impl Shore {
    /// It takes no notice of the recipe's own sea, which therefore changes no height.
    pub fn of(recipe: &Resolved) -> Self {
        // Grown land's default sea rises steadily with the island, but a base's leaps to an island's.
        let share_moved = if recipe.base.is_some() { island::share_sunk(recipe.island as f32) } else { 1.0 };
        Self { mainland: recipe.mainland_shore(), island: recipe.shore(), share_moved, highest: None }
    }

    /// The same, but rivers run on down to a sea that is lower. A higher one drowns their valleys.
    pub fn down_to_the_sea(recipe: &Resolved) -> Self {
        let is_plainly_higher = match (recipe.sea, recipe.shore()) {
            (Sea::Percent(sea), Sea::Percent(shore)) | (Sea::Metres(sea), Sea::Metres(shore)) => sea >= shore,
            _ => false,
        };
        // Left out where it can have no effect, so that moving it erodes nothing again.
        Self { highest: (!is_plainly_higher).then_some(recipe.sea), ..Self::of(recipe) }
    }

    /// In metres.
    pub fn height(self, survey: &Survey) -> f32 {
        let level = |sea| survey.sea_level(sea).max(survey.range.low);
        let [mainland, island] = [self.mainland, self.island].map(level);
        let usual = island + (mainland - island) * (1.0 - self.share_moved);
        self.highest.map_or(usual, |sea| usual.min(level(sea)))
    }
}
