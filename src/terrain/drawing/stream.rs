//! A drawn river: the fall of its floor, and the water that winds along that.

use super::{
    noise::Noise,
    tools::FLOOR,
    track::{Node, Track},
};
use crate::smoothstep;

/// The floor's height is set at nodes this many radii apart.
pub const FLOOR_STEP: f32 = 0.5;
/// The same for the water's bends.
const BEND_STEP: f32 = 0.12;
/// In radii. The valley reaches its full depth this far from its source.
const HEAD_LENGTH: f32 = 2.0;
/// In radii, at the source and at the mouth.
const HALF_WIDTHS: [f32; 2] = [0.025, 0.08];
pub const LARGEST_HALF_WIDTH: f32 = HALF_WIDTHS[1];

/// Lowers the nodes of `track`, which have the ground's heights, so that none is above any before it.
/// They go `depth` under the ground, but no more than halfway down to the `sea`.
pub fn run_downhill(track: &mut Track, depth: f32, sea: f32) {
    let mut lowest = f32::INFINITY;
    for (number, node) in track.nodes.iter_mut().enumerate() {
        let depth = depth * smoothstep(-1.0, HEAD_LENGTH, number as f32 * FLOOR_STEP);
        lowest = lowest.min(node.height - depth.min((node.height - sea).max(0.0) / 2.0));
        node.height = lowest;
    }
    // Each fall is spread upstream, which only cuts deeper, so that the floor has no steps.
    for index in (1..track.nodes.len()).rev() {
        let [upper, lower] = [track.nodes[index - 1].height, track.nodes[index].height];
        track.nodes[index - 1].height = lower + 0.6 * (upper - lower);
    }
}

/// The water's course along `floor`. Each node's height is the water's half-width there.
pub fn course(floor: &Track, noise: Noise) -> Track {
    let straight = floor.divided(BEND_STEP);
    let last = straight.nodes.len() - 1;
    let wind = |(index, node): (usize, &Node)| {
        let ahead = straight.nodes[(index + 3).min(last)].place - straight.nodes[index.saturating_sub(3)].place;
        let half_width =
            HALF_WIDTHS[0] + (HALF_WIDTHS[1] - HALF_WIDTHS[0]) * (index as f32 / last.max(1) as f32).sqrt();
        let aside = (2.0 * noise.other(50).share::<1>(node.place * 1.9) - 1.0) * 1.3 * (FLOOR - half_width);
        Node { place: node.place + ahead.normalize_or_zero().perp() * aside, height: half_width }
    };
    Track { nodes: straight.nodes.iter().enumerate().map(wind).collect() }
}
