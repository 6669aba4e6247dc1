//! What each tool does to one point. Lengths are in the stroke's radii, and heights in metres.

use super::{block::Spot, noise::Noise};
use crate::{
    maths::{larger, smaller},
    smoothstep,
};
use glam::Vec2;

/// No tool reaches further, so there is room to bend a ridge within [`Stroke::REACH`](crate::recipe::Stroke::REACH).
pub const FURTHEST: f32 = 1.75;
/// A ridge is bent aside by up to this.
pub const BEND: f32 = 0.17;
/// Within this, the sea has water and level ground is exact.
pub const CORE: f32 = 0.5;
/// Level ground reaches up to this far, so that its outline is no circle.
pub const LEVEL_EDGE: f32 = 0.9;
/// Half the width of a river's floor, which is level from side to side.
pub const FLOOR: f32 = 0.14;

/// `share` of the way from one height to another, and just that other at 1.
#[inline(always)]
fn toward(height: f32, target: f32, share: f32) -> f32 {
    let moved = height + (target - height) * share;
    if share < 1.0 { moved } else { target }
}

/// Falls smoothly from 1 at `from` to 0 at `to`.
#[inline(always)]
pub fn fade(from: f32, to: f32, distance: f32) -> f32 {
    1.0 - smoothstep(from, to, distance)
}

/// Noise that is drawn out down the slopes on both sides of the path, as spurs are.
#[inline(always)]
fn spurs<const OCTAVES: u32>(noise: Noise, spot: Spot) -> f32 {
    const FINENESS: f32 = 1.6;
    // Places further down a slope stand for ones only a little further out.
    let squeeze = (0.34 + 0.36 * spot.distance) / (spot.distance + 0.12);
    let place = spot.place - spot.offset * (1.0 - squeeze);
    // Folding the noise gives sharp crests, and round hollows between them.
    noise.octaves::<OCTAVES>(place * FINENESS, 0.5, |value| 0.4 - 2.0 * value.abs())
}

#[inline(always)]
pub fn raise(height: f32, spot: Spot, lift: f32, noise: Noise) -> f32 {
    let foot = 0.68 + 0.32 * noise.share::<2>(spot.place * 1.3);
    height + lift * fade(0.0, foot, spot.distance)
}

/// How far to move a place before it is measured against a ridge, so that the crest wanders.
#[inline(always)]
pub fn bend(place: Vec2, noise: Noise) -> Vec2 {
    let shares = Vec2::new(noise.other(20).share::<2>(place * 1.25), noise.other(30).share::<2>(place * 1.25));
    (shares - 0.5) * (BEND * std::f32::consts::SQRT_2)
}

/// `saddles` is from 0 for a lone peak to 1 for a range, whose crest dips between its summits.
#[inline(always)]
pub fn ridge(height: f32, spot: Spot, crest: f32, saddles: f32, noise: Noise) -> f32 {
    /// The summit is rounded over this distance.
    const ROUNDING: f32 = 0.025;
    const DEEPEST_SADDLE: f32 = 0.3;
    let shoulders = 0.55 * noise.other(60).at(spot.place * 0.8);
    let foot = smaller(larger(1.12 + shoulders + 0.6 * spurs::<5>(noise, spot), 0.45), FURTHEST - 0.05);
    let distance = (spot.distance * spot.distance + ROUNDING * ROUNDING).sqrt() - ROUNDING;
    let up = larger(1.0 - distance / foot, 0.0);
    // Concave, as a mountain's flank is, and level at the foot.
    let share = up * up * (1.45 - 0.45 * up);
    // Folded noise is lowest at its sharp creases, which become the summits.
    let fold = noise.other(10).octaves::<3>((spot.place - spot.offset) * 1.5, 0.5, f32::abs);
    let dip = DEEPEST_SADDLE * saddles * smaller(1.7 * larger(fold - 0.05, 0.0), 1.3);
    let crags =
        1.25 * share * (1.0 - share) * noise.other(40).octaves::<4>(spot.place * 2.0, 0.42, |value| 0.24 - value.abs());
    height + larger(crest - height, 0.0) * (share + crags) * (1.0 - dip)
}

/// The water's `level`, and the `bed` that the ground sinks to.
#[inline(always)]
pub fn sea(height: f32, spot: Spot, [level, bed]: [f32; 2], noise: Noise) -> f32 {
    let bays = CORE + 0.1 + 0.6 * noise.share::<2>(spot.place * 0.95);
    // Coves fray the coast, but would crumple the whole slope above it.
    let coves = 0.18 * (noise.other(10).share::<4>(spot.place * 5.0) - 0.5) * fade(0.0, 0.3, spot.distance - bays);
    let coast = bays + coves;
    let rim = bays + 0.3 + (FURTHEST - bays - 0.3) * noise.other(20).share::<2>(spot.place * 1.1);
    let offshore = smoothstep(0.0, 0.45, coast - spot.distance);
    // The land keeps its own shape, ever lower toward the coast.
    let inland = larger((spot.distance - coast) / (rim - coast), 0.0);
    let kept = inland * (0.6 + inland * (1.8 - 1.4 * inland));
    let lowered = smaller(height, level + larger(height - level, 0.0) * kept + (bed - level) * offshore);
    if spot.distance < smaller(rim, FURTHEST) { lowered } else { height }
}

/// `width` is the share of its usual width that the valley's side has.
#[inline(always)]
pub fn river(height: f32, spot: Spot, width: f32, noise: Noise) -> f32 {
    let side = smaller(larger(0.95 - 0.45 * spurs::<3>(noise, spot), 0.4), FURTHEST - FLOOR);
    let down = 1.0 - smaller(larger((spot.distance - FLOOR) / (side * width), 0.0), 1.0);
    toward(height, spot.height, down * down * (2.25 - 1.25 * down))
}

/// The same for the bank around level ground.
#[inline(always)]
pub fn level(height: f32, spot: Spot, target: f32, width: f32, noise: Noise) -> f32 {
    let ragged = noise.share::<2>(spot.place * 0.75);
    let edge = CORE + 0.01 + (LEVEL_EDGE - CORE - 0.01) * ragged;
    toward(height, target, fade(edge, edge + width * (FURTHEST - LEVEL_EDGE), spot.distance))
}

/// The share of the detail that smoothing takes away.
#[inline(always)]
pub fn smoothing(distance: f32) -> f32 {
    0.88 * fade(0.55, 1.2, distance)
}

#[inline(always)]
pub fn smooth(height: f32, spot: Spot, strength: f32) -> f32 {
    toward(height, spot.height, strength * smoothing(spot.distance))
}

/// Takes back what erosion's touch-up has done, under a later stroke.
#[inline(always)]
pub fn release(height: f32, spot: Spot) -> f32 {
    toward(height, spot.height, fade(CORE, 1.0, spot.distance))
}
