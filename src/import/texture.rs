//! Measuring a base, so that refining it adds more of the same.

use crate::{
    grid::{Heightmap, Region, curvature},
    recipe::Texture,
};

/// Only this many points each way from the middle of the map are measured.
const REACH: i64 = 512;
/// For ground that is flat, or too small to measure.
const USUAL_H: f64 = 0.9;
/// A level's second differences are about this many times its largest offset.
const BEND_PER_OFFSET: f64 = 1.2;

pub fn measure(samples: &Heightmap) -> Texture {
    let whole = samples.region();
    let middle = whole.last().map(|last| last / 2);
    let part = Region::spanning(whole.level, middle, middle).grown(REACH).within(whole);
    let part = Heightmap::from_fn(part, |x, y| samples.at(x, y));
    let bend = |lag| if whole.columns.min(whole.rows) > 2 * lag { curvature(&part, lag) } else { f64::NAN };

    // Measuring smooths the finest lag, so the slope is taken from the next ones.
    let h = libm::log2(bend(8) / bend(2)) / 2.0;
    let h = if h.is_finite() { to_hundredths(h.clamp(0.0, 1.0)) } else { USUAL_H };
    let amplitude = bend(1) / BEND_PER_OFFSET * libm::exp2(-h);
    Texture { roughness: to_hundredths(1.0 - h), amplitude: if amplitude.is_finite() { amplitude } else { 0.0 } }
}

fn to_hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
