//! Defaults that follow from other values. Each moves with those, until the user has set it.

use super::{
    Base, Recipe, Sea, Surface,
    values::{EXTENTS, FEATURE_SHARES, MOST_RELIEF},
};

/// Waves as steep as hills would break, so they are this much lower.
const WAVE_GENTLENESS: f64 = 0.25;

impl Recipe {
    /// The default sea. It is where the land has its shore, unless that would hide most of a base.
    pub fn usual_sea(&self) -> Sea {
        let is_seabed = |base: &Base| base.rescale().metres(base.facts.median) < 0.0;
        match self.shore() {
            Sea::Metres(_) if self.base.as_ref().is_some_and(is_seabed) => Sea::Percent(0.0),
            shore => shore,
        }
    }

    /// The sea that shaping works from. An island needs more of it than other land.
    pub fn shore(&self) -> Sea {
        match self.resolve().island {
            island if island > 0.0 => Sea::Percent((30.0 + 30.0 * island.sqrt()).round()),
            _ => self.mainland_shore(),
        }
    }

    /// The same, were the land no island.
    pub fn mainland_shore(&self) -> Sea {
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
        if let Some((new, old)) = base.as_mut().zip(self.base.as_ref()) {
            new.scale = old.scale;
            if new.range.is_some() && old.range != old.facts.usual_range() {
                new.range = old.range;
            }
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
