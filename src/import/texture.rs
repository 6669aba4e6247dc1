//! Measuring a base, so that refining it adds more of the same.

use crate::{
    grid::{Heightmap, Region, curvature},
    recipe::Texture,
};

/// Only this many points each way from the middle of the map are measured.
const REACH: i64 = 512;
/// For ground that is flat, or too small to measure.
const USUAL_H: f64 = 0.9;
/// A fractal's second differences are about this many times its level's largest offset.
const BEND_PER_OFFSET: f64 = 1.2;
/// Ground whose h is this much higher at its finest lags than two octaves up is no fractal.
const LEAST_SMOOTHING: f64 = 0.15;
/// On real mountains, thinned and refined again, offsets of this share of the second difference bring the slopes back.
const REAL_OFFSET_PER_BEND: f64 = 0.3;

/// `is_real` says that the ground is known to be a place on Earth.
pub fn measure(samples: &Heightmap, is_real: bool) -> Texture {
    let whole = samples.region();
    let middle = whole.last().map(|last| last / 2);
    let part = Region::spanning(whole.level, middle, middle).grown(REACH).within(whole);
    let part = Heightmap::from_fn(part, |x, y| samples.at(x, y));
    let bends =
        [1, 2, 4, 8].map(|lag| if whole.columns.min(whole.rows) > 2 * lag { curvature(&part, lag) } else { f64::NAN });
    let h_between = |fine: usize, coarse: usize| libm::log2(bends[coarse] / bends[fine]) / (coarse - fine) as f64;
    let finest = if bends[0].is_finite() { bends[0] } else { 0.0 };

    // Soil and scree make real ground ever smoother toward small scales, so its slopes stop growing.
    // Carrying its coarse roughness on would turn it into sandpaper.
    if is_real || h_between(0, 1) - h_between(2, 3) > LEAST_SMOOTHING {
        return Texture { roughness: 0.0, amplitude: finest * REAL_OFFSET_PER_BEND };
    }
    // A file's rounding shows at the finest lag, so the slope is taken from the next ones.
    let h = h_between(1, 3);
    let h = if h.is_finite() { to_hundredths(h.clamp(0.0, 1.0)) } else { USUAL_H };
    Texture { roughness: to_hundredths(1.0 - h), amplitude: finest / BEND_PER_OFFSET * libm::exp2(-h) }
}

fn to_hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
