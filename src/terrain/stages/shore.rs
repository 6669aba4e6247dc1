//! Where shaping has its shore, and rivers end.

use super::island;
use crate::{
    recipe::{Resolved, Sea},
    terrain::Survey,
};

/// It takes no notice of the recipe's own sea, which therefore changes no height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shore {
    mainland: Sea,
    island: Sea,
    /// How far it has moved from the first to the second.
    share_moved: f32,
}

impl Shore {
    pub fn of(recipe: &Resolved) -> Self {
        // Grown land's default sea rises steadily with the island, but a base's leaps to an island's.
        let share_moved = if recipe.base.is_some() { island::share_sunk(recipe.island as f32) } else { 1.0 };
        Self { mainland: recipe.mainland_shore(), island: recipe.shore(), share_moved }
    }

    /// In metres.
    pub fn height(self, survey: &Survey) -> f32 {
        let [mainland, island] = [self.mainland, self.island].map(|sea| survey.sea_level(sea).max(survey.range.low));
        island + (mainland - island) * (1.0 - self.share_moved)
    }
}
