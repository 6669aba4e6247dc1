//! Values that follow others in the window, so that a slider keeps the land worth looking at.

use orogen::{
    recipe::{
        Recipe, Sea,
        parameters::{AMPLITUDE, ROUGHNESS},
    },
    value::Limits,
};
use std::sync::Arc;

/// Amplitude keeps the slope that so many iterations make. With more, rough land would shrink to a flat fuzz.
const ITERATIONS: i32 = 7;
/// A value that comes back to within this share of where it started is put just there.
const SNAP: f64 = 1e-4;

#[derive(Clone, Copy)]
pub struct Links {
    pub amplitude_to_roughness: bool,
    pub heights_to_extent: bool,
}

impl Default for Links {
    fn default() -> Self {
        Self { amplitude_to_roughness: true, heights_to_extent: true }
    }
}

impl Links {
    /// A base has heights of its own, which nothing should scale unasked.
    pub fn apply_to(recipe: &Recipe) -> bool {
        recipe.base.is_none()
    }

    /// Keeps `recipe` in step, once a control has changed it from `before`. `start` is the preset's or the file's.
    pub fn follow(self, recipe: &mut Recipe, before: &Recipe, start: &Recipe) {
        if !Self::apply_to(recipe) {
            return;
        }
        let mut factor = 1.0;
        if self.amplitude_to_roughness && ROUGHNESS.applies_to(recipe) {
            factor *= steepness(before.roughness) / steepness(recipe.roughness);
        }
        if self.heights_to_extent && recipe.extent != before.extent {
            factor *= recipe.extent / before.extent;
            scale_heights(recipe, recipe.extent / before.extent);
        }
        if factor != 1.0 {
            let amplitude = recipe.amplitude * factor;
            let is_back = (amplitude - start.amplitude).abs() < SNAP * amplitude;
            // Past its limit, it stays as it is.
            AMPLITUDE.set(recipe, &if is_back { start.amplitude } else { tidy(amplitude) }.to_string()).ok();
        }
    }
}

/// The slope that a unit of amplitude makes. Each iteration adds its own, 2^roughness times the last one's.
fn steepness(roughness: f64) -> f64 {
    (0..ITERATIONS).map(|iteration| 4f64.powf(roughness * f64::from(iteration))).sum::<f64>().sqrt()
}

/// All but the amplitude, and the features, which the recipe scales itself.
fn scale_heights(recipe: &mut Recipe, factor: f64) {
    let scale = |metres: &mut f64| *metres = Limits::HEIGHT.clamp(tidy(*metres * factor));
    if let Sea::Metres(metres) = &mut recipe.sea {
        scale(metres);
    }
    recipe.corners.iter_mut().flat_map(|corners| &mut corners.0).for_each(scale);
    for stroke in recipe.strokes.edit().iter_mut().map(Arc::make_mut) {
        scale(&mut stroke.height);
        stroke.path.iter_mut().filter_map(|point| point.height.as_mut()).for_each(scale);
    }
}

/// To seven figures.
fn tidy(number: f64) -> f64 {
    format!("{number:.6e}").parse().unwrap_or(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amplitude_follows_both_links_and_comes_back() {
        let start = Recipe { sea: Sea::Metres(40.0), ..Recipe::default() };
        let changed = |before: &Recipe, roughness, extent, links: Links| {
            let mut recipe = Recipe { roughness, extent, ..before.clone() };
            links.follow(&mut recipe, before, &start);
            recipe
        };
        let small = changed(&start, 0.1, 2000.0, Links::default());
        assert_eq!((small.amplitude, small.sea), (300.0, Sea::Metres(10.0)));
        let rough = changed(&small, 0.5, 2000.0, Links::default());
        assert!(rough.amplitude < 100.0);
        assert_eq!(changed(&rough, 0.1, 8000.0, Links::default()), start);
        let unlinked = Links { amplitude_to_roughness: false, heights_to_extent: false };
        assert_eq!(changed(&start, 0.5, 2000.0, unlinked).amplitude, 1200.0);
    }
}
