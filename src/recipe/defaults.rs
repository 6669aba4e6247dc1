//! Defaults that follow from other values. Each moves with those, until the user has set it.

use super::{
    Base, Recipe, Sea, Surface,
    values::{EXTENTS, FEATURE_SHARES, MOST_RELIEF},
};

/// Waves as steep as hills would break, so they are this much lower.
const WAVE_GENTLENESS: f64 = 0.25;

impl Recipe {
    /// The default sea. An island needs more of it than other land.
    pub fn usual_sea(&self) -> Sea {
        match self.resolve().island {
            island if island > 0.0 => Sea::Percent((30.0 + 30.0 * island.sqrt()).round()),
            _ => self.usual_mainland_sea(),
        }
    }

    /// The default sea, were the land no island.
    pub fn usual_mainland_sea(&self) -> Sea {
        match &self.base {
            Some(base) if base.range.is_none() => Sea::Metres(0.0),
            Some(_) => Sea::Percent(0.0),
            None => Self::default().sea,
        }
    }

    fn usual_roughness(&self) -> f64 {
        self.base.as_ref().map_or(Self::default().roughness, |base| base.facts.texture.roughness)
    }

    fn usual_amplitude(&self) -> f64 {
        let Some(base) = &self.base else { return Self::default().amplitude };
        let metres = base.facts.texture.amplitude * base.rescale().factor.abs();
        let to_three_figures: f64 = format!("{metres:.2e}").parse().unwrap_or_default();
        to_three_figures.min(MOST_RELIEF)
    }

    fn usual_extent(&self) -> f64 {
        EXTENTS.clamp(self.base.as_ref().and_then(Base::own_extent).unwrap_or(Self::default().extent))
    }

    /// Keeps other values in step, once one has been changed from `before`'s.
    pub(super) fn follow(&mut self, before: &Self) {
        if self.base != before.base {
            if self.roughness == before.usual_roughness() {
                self.roughness = self.usual_roughness();
            }
            if self.amplitude == before.usual_amplitude() {
                self.amplitude = self.usual_amplitude();
            }
            if self.extent == before.usual_extent() {
                self.extent = self.usual_extent();
            }
        }
        if self.sea == before.usual_sea() {
            self.sea = self.usual_sea();
        }
        let gentleness = |recipe: &Self| if recipe.surface == Surface::Waves { WAVE_GENTLENESS } else { 1.0 };
        self.feature_height = (self.feature_height * (gentleness(self) / gentleness(before))).min(MOST_RELIEF);
        if self.extent != before.extent {
            self.feature_size = FEATURE_SHARES.clamp(self.feature_size / before.extent) * self.extent;
            self.feature_height = (self.feature_height / before.extent * self.extent).min(MOST_RELIEF);
        }
    }

    /// Starts from `base`, or from none. What the user has set stays, and the rest suits the new base.
    pub fn with_base(&self, mut base: Option<Base>) -> Self {
        let given_range = self.base.as_ref().and_then(|old| old.range.filter(|_| old.range != old.facts.usual_range));
        if let Some(base) = base.as_mut().filter(|base| base.range.is_some()) {
            base.range = given_range.or(base.range);
        }
        let mut recipe = Self { base, ..self.clone() };
        recipe.follow(self);
        recipe
    }

    /// With the default for each value that a base decides.
    pub fn with_usual_scale(&self) -> Self {
        let mut recipe = Self {
            roughness: self.usual_roughness(),
            amplitude: self.usual_amplitude(),
            extent: self.usual_extent(),
            sea: self.usual_sea(),
            ..self.clone()
        };
        recipe.follow(self);
        recipe
    }
}
