//! Erosion treats what was drawn as land, but must not wear it away.

use super::{
    blur::blur,
    site::{LEAST_STEP, Site},
};
use crate::grid::Heightmap;

/// In cells. The drawn slopes are blurred over this radius, so that a crest has those of its sides.
const SLOPE_RADIUS: i64 = 4;
/// A drawn slope is about this many of its own rises, as the land's slopes are of the usual one.
const RISES_IN_A_SLOPE: f32 = 1.05;

/// What strokes have done to the ground of a site.
pub struct Drawn {
    /// How firmly each point keeps its height, from 0 to 1.
    pub holds: Heightmap,
    /// The ground without them.
    pub undrawn: Heightmap,
}

impl Site {
    /// With the strokes that were drawn on its ground, if any were.
    pub fn with(mut self, drawn: Option<Drawn>) -> Self {
        if let Some(Drawn { holds, undrawn }) = drawn {
            let relief: Vec<_> = self.heights.iter().zip(self.grid.pad(&undrawn)).map(|(is, was)| is - was).collect();
            let mut slopes = vec![0.0; relief.len()];
            for point in self.grid.span() {
                let [east, south] = [1, self.grid.columns].map(|step| relief[point + step] - relief[point - step]);
                slopes[point] = (east * east + south * south).sqrt() / 2.0;
            }
            self.grid.refresh_ghosts(&mut slopes);
            let usual = RISES_IN_A_SLOPE * self.setting.rise + LEAST_STEP;
            self.steepening =
                blur(self.grid, &slopes, SLOPE_RADIUS).iter().map(|slope| (slope / usual).max(1.0)).collect();
            self.holds = self.grid.pad(&holds);
        }
        self
    }

    /// Brings each point back toward its `original` height, as firmly as it is held.
    pub fn hold(&mut self, original: &[f32]) {
        for ((height, original), hold) in self.heights.iter_mut().zip(original).zip(&self.holds) {
            *height += (original - *height) * hold;
        }
    }
}
