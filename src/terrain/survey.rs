//! A look at one fixed, coarse level of the home map. The sea level and the colours come from it,
//! so they are the same at every size and in every tile.

use crate::{
    grid::{HeightRange, Heightmap, Layout},
    recipe::Sea,
};

/// The heights of that level.
#[derive(Clone, Debug)]
pub struct Survey {
    heights: Heightmap,
    /// The lowest and the highest of them.
    pub range: HeightRange,
}

impl Survey {
    const LEVEL: u8 = 7;

    /// A base is surveyed by its own points, and not by invented detail.
    pub(super) fn level_for(layout: &Layout) -> u8 {
        if layout.level > 0 { layout.level.min(Self::LEVEL) } else { Self::LEVEL }
    }

    pub(super) fn new(heights: Heightmap) -> Self {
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

    /// The height of `sea`, in metres.
    pub fn sea_level(&self, sea: Sea) -> f32 {
        match sea {
            Sea::Percent(percent) => self.quantile(percent / 100.0),
            Sea::Metres(metres) => metres as f32,
        }
    }
}
