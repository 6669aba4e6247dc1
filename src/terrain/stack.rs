//! Land as layers, each of which changes the heights of those under it.

use super::{Survey, drawing::Drawing, subdivision::Subdivision, water::Waters};
use crate::grid::{Heightmap, Layout, Region};
use std::{fmt::Debug, sync::Arc};

/// What a stage builds. It must give a point the same height in whatever region that is asked for.
pub trait Layer: Debug + Send + Sync {
    /// Changes the `heights` of `region`, on this thread.
    fn apply(&self, region: Region, heights: &mut [f32]);

    /// The same for a whole, coarse map that later stages build on, so it must not depend on the recipe's size.
    fn apply_at_any_size(&self, map: Region, heights: &mut [f32]) {
        self.apply(map, heights);
    }

    /// Whether it overwrites the heights, so that the layers under it need not run.
    fn covers(&self) -> bool {
        false
    }

    /// The subdivision, if the layer is no more than one.
    fn subdivision(&self) -> Option<&Subdivision> {
        None
    }

    /// Whether a level's points may have other heights in the next.
    fn moves_points(&self) -> bool {
        false
    }

    /// The rivers and lakes that it made, if any.
    fn waters(&self) -> Option<&Arc<Waters>> {
        None
    }

    /// The strokes that it lays, if any.
    fn drawing(&self) -> Option<&Drawing> {
        None
    }

    /// The survey of the land without its strokes, if it holds that.
    fn sounding(&self) -> Option<&Survey> {
        None
    }

    /// Keeps the `levels` of lakes in step with what it does to their shores.
    fn move_lakes(&self, _levels: &mut [f32]) {}
}

impl Layer for Subdivision {
    fn apply(&self, region: Region, heights: &mut [f32]) {
        self.fill(region, heights);
    }

    fn covers(&self) -> bool {
        true
    }

    fn subdivision(&self) -> Option<&Subdivision> {
        Some(self)
    }
}

#[derive(Clone, Debug)]
pub struct Stack {
    /// With no size in metres, since no layer may depend on that.
    pub lattice: Layout,
    /// The lowest first.
    pub layers: Vec<Arc<dyn Layer>>,
}

impl Stack {
    /// The layers that show.
    fn visible(&self) -> &[Arc<dyn Layer>] {
        &self.layers[self.layers.iter().rposition(|layer| layer.covers()).unwrap_or(0)..]
    }

    pub fn fill(&self, region: Region, heights: &mut [f32]) {
        for layer in self.visible() {
            layer.apply(region, heights);
        }
    }

    /// The heights of `region`, made on this thread.
    pub fn heights(&self, region: Region) -> Heightmap {
        let mut heights = Heightmap::default();
        self.fill(region, heights.reuse_for(region));
        heights
    }

    /// The whole map at `level`, for a later stage to build on.
    pub fn map(&self, level: u8) -> Heightmap {
        let map = self.lattice.map(level);
        let mut heightmap = Heightmap::default();
        let heights = heightmap.reuse_for(map);
        for layer in self.visible() {
            layer.apply_at_any_size(map, heights);
        }
        heightmap
    }

    pub fn waters(&self) -> Option<&Arc<Waters>> {
        self.layers.iter().find_map(|layer| layer.waters())
    }

    pub fn sounding(&self) -> Option<&Survey> {
        self.layers.iter().find_map(|layer| layer.sounding())
    }

    pub fn drawings(&self) -> impl Iterator<Item = &Drawing> {
        self.layers.iter().filter_map(|layer| layer.drawing())
    }

    /// The layers under the first strokes.
    pub fn undrawn(&self) -> Self {
        Self { layers: self.layers.iter().take_while(|layer| layer.drawing().is_none()).cloned().collect(), ..*self }
    }

    pub fn survey(&self) -> Survey {
        // A tile far out in an endless world should not have to erode the home map too, for its sea and its colours.
        let is_endless = |layer: &Arc<dyn Layer>| layer.waters().is_some_and(|waters| waters.are_endless());
        let layers = self.layers.iter().take_while(|layer| !is_endless(layer)).cloned().collect();
        Survey::new(Self { layers, ..*self }.map(Survey::level_for(&self.lattice)))
    }

    /// The subdivision, if the land is no more than one.
    pub fn subdivision(&self) -> Option<&Subdivision> {
        self.layers.last()?.subdivision()
    }
}
