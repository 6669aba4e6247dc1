//! Erosion treats what was drawn as land, but must not wear it away.

use super::{blur::blur, site::Site};
use crate::grid::Heightmap;

/// In cells. The drawn relief is blurred over this radius, so that it holds none of the land's own grain.
const RELIEF_RADIUS: i64 = 1;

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
            self.holds = self.grid.pad(&holds);
            self.drawn_relief = blur(self.grid, &relief, RELIEF_RADIUS);
        }
        self
    }

    /// Does `work` on the ground less its drawn relief. So scree does not slide off a slope for having been drawn steep.
    pub fn without_drawn_relief(&mut self, work: impl FnOnce(&mut Self)) {
        self.heights.iter_mut().zip(&self.drawn_relief).for_each(|(height, relief)| *height -= relief);
        work(self);
        self.heights.iter_mut().zip(&self.drawn_relief).for_each(|(height, relief)| *height += relief);
    }

    /// Brings each point back toward its `original` height, as firmly as it is held.
    pub fn hold(&mut self, original: &[f32]) {
        for ((height, original), hold) in self.heights.iter_mut().zip(original).zip(&self.holds) {
            *height += (original - *height) * hold;
        }
    }
}
