//! The defaults. Some follow from other values, and move when those do.

use super::{Edges, Method, Recipe, Sea, Size, Surface};
use crate::{colour::PaletteName, terrain::Base};
use std::sync::Arc;

impl Default for Recipe {
    fn default() -> Self {
        Self {
            method: Method::DiamondSquare,
            seed: 526,
            size: Size::from_level(9),
            roughness: 0.1,
            amplitude: 1200.0,
            extent: 8000.0,
            edges: Edges::Bounded,
            corners: None,
            surface: Surface::Fractal,
            feature_size: 800.0,
            feature_height: 100.0,
            direction: 60.0,
            island: 0.0,
            peaks: 0.0,
            erosion: 0.0,
            base: None,
            refine: 0,
            sea: Sea::Percent(30.0),
            palette: PaletteName::Temperate,
        }
    }
}

impl Recipe {
    /// The default sea. An island needs more of it than other land.
    pub fn usual_sea(&self) -> Sea {
        match (&self.base, self.in_effect().island) {
            (_, island) if island > 0.0 => Sea::Percent((30.0 + 30.0 * island.sqrt()).round()),
            (Some(base), _) if base.range.is_none() => Sea::Metres(0.0),
            (Some(_), _) => Sea::Percent(0.0),
            (None, _) => Sea::Percent(30.0),
        }
    }

    /// Keeps other values in proportion, once one has been changed from `before`'s.
    pub(super) fn adapt(&mut self, before: &Self) {
        if let Some(base) = self.base.as_ref().filter(|_| self.base != before.base) {
            (self.roughness, self.amplitude) = base.estimate;
            if before.base.as_ref().is_none_or(|old| !Arc::ptr_eq(&old.file, &base.file)) {
                (self.extent, self.refine) = (base.extent(), 0);
                self.sea = self.usual_sea();
            }
        } else if self.base != before.base {
            let Self { roughness, amplitude, extent, .. } = Self::default();
            (self.roughness, self.amplitude, self.extent, self.sea) = (roughness, amplitude, extent, self.usual_sea());
        }
        if self.sea == before.usual_sea() {
            self.sea = self.usual_sea();
        }
        // Waves as steep as hills would break.
        let gentleness = |recipe: &Self| if recipe.surface == Surface::Waves { 0.25 } else { 1.0 };
        self.feature_height = (self.feature_height * (gentleness(self) / gentleness(before))).min(1e5);
        if self.extent != before.extent {
            self.feature_size = (self.feature_size / before.extent).clamp(1.0 / 128.0, 0.5) * self.extent;
            self.feature_height = (self.feature_height / before.extent * self.extent).min(1e5);
        }
    }

    /// Starts from `base`, with the scale, roughness and sea that suit it, or from none.
    pub fn with_base(&self, base: Option<Base>) -> Self {
        let mut recipe = Self { base, ..self.clone() };
        recipe.adapt(self);
        recipe
    }
}
