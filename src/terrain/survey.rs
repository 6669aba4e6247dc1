//! A look at one fixed, coarse level of the home map. The sea level and the colours come from it,
//! so they are the same at every size and in every tile.

use crate::{
    grid::{HeightRange, Heightmap, Layout, Region},
    recipe::{Recipe, Sea},
};

#[derive(Clone, Debug)]
pub struct Survey {
    heights: Heightmap,
    pub range: HeightRange,
}

impl Survey {
    pub const LEVEL: u8 = 7;

    pub(super) fn new(layout: &Layout, fill: impl FnOnce(Region, &mut [f32])) -> Self {
        // A base is surveyed by its own points, and not by invented detail.
        let (region, mut heights) = (
            layout.map(if layout.level > 0 { layout.level.min(Self::LEVEL) } else { Self::LEVEL }),
            Heightmap::default(),
        );
        fill(region, heights.reuse_for(region));
        Self { range: heights.range(), heights }
    }

    /// The height that `share` of the map lies under.
    pub fn quantile(&self, share: f64) -> f32 {
        let mut heights = self.heights.heights().to_vec();
        let rank = (share * (heights.len() - 1) as f64).round() as usize;
        *heights.select_nth_unstable_by(rank, f32::total_cmp).1
    }

    /// The share of the map that lies under `height`.
    pub fn share_under(&self, height: f32) -> f64 {
        let heights = self.heights.heights();
        heights.iter().filter(|&&other| other < height).count() as f64 / heights.len() as f64
    }

    /// Where shaping has its shore, and rivers end. It meets the recipe's usual sea, whatever sea it has.
    pub(super) fn base_level(&self, recipe: &Recipe) -> f32 {
        self.sea_level(recipe.usual_sea()).max(self.range.low)
    }

    pub fn sea_level(&self, sea: Sea) -> f32 {
        match sea {
            Sea::Percent(percent) => self.quantile(percent / 100.0),
            Sea::Metres(metres) => metres as f32,
        }
    }
}
