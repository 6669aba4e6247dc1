//! Laying rivers over a region's points.

use crate::{
    grid::{Heightmap, Region},
    simd::vectorised,
    smoothstep,
    terrain::erosion::{Country, Reach},
};
use glam::Vec2;

/// In the eroded grid's cells. Beyond the water, the river shapes the ground for this distance.
const BANK_WIDTH: f32 = 0.7;
/// In rises. How deep a river's bed is, for each cell of its half-width.
const BED_STEEPNESS: f32 = 0.5;
/// In rises. A bank that climbs faster is cut back.
const STEEPEST_BANK: f32 = 0.9;
/// In rises. One that climbs slower is built up with silt, so no river runs above its valley's floor.
const LOWEST_BANK: f32 = 0.03;
/// In squared cells. It spares a stretch of no length, and a river of no width, a division by 0.
const LEAST_SQUARE: f32 = 1e-4;
/// A reach is drawn as straight stretches of about this many points.
const STRETCH_POINTS: f32 = 3.0;
const MOST_STRETCHES: f32 = 16.0;

/// A straight piece of a reach. Lengths are in the eroded grid's cells, and count from the reach's anchor.
struct Stretch {
    from: Vec2,
    along: Vec2,
    /// In metres, at each end.
    levels: [f32; 2],
    half_width: f32,
}

/// A run of a region's points, as one stretch sees them.
struct Run<'a> {
    stretch: &'a Stretch,
    /// Where the first is in the region's values.
    start: usize,
    count: usize,
    first: Vec2,
    step: f32,
}

/// Where a point is, beside a stretch.
struct Beside {
    /// From the middle of the river.
    distance: f32,
    /// Of the water there.
    level: f32,
}

impl Run<'_> {
    #[inline(always)]
    fn beside(&self, index: usize) -> Beside {
        let Stretch { from, along, levels, .. } = *self.stretch;
        let place = Vec2::new(self.first.x + index as i32 as f32 * self.step, self.first.y) - from;
        let share = (place.dot(along) * (1.0 / along.length_squared().max(LEAST_SQUARE))).clamp(0.0, 1.0);
        Beside { distance: (place - along * share).length(), level: levels[0] + (levels[1] - levels[0]) * share }
    }
}

/// The rivers that pass one region.
pub struct Channels {
    region: Region,
    /// The eroded grid's cells to one of the region's.
    step: f32,
    reaches: Vec<Reach>,
}

impl Channels {
    pub fn new(country: &Country, region: Region) -> Self {
        let level = country.level();
        let step = (1u32 << level) as f32 / (1u32 << region.level) as f32;
        let margin = Reach::FURTHEST + 2 + (2.0 * step) as i64;
        Self { region, step, reaches: country.reaches(region.at_level(level).grown(margin)) }
    }

    /// How far each point is inside a river, in its own cells, from `-furthest` up. Each half-width is scaled by `share`.
    pub fn insides(&self, furthest: f32, share: f32) -> Heightmap {
        let mut insides = Heightmap::flat(self.region, -furthest);
        let values = insides.heights_mut();
        // A thread of a stream is widened, so that it is an unbroken line. From far away it fades.
        let least = (0.5 * self.step).min(0.3);
        vectorised!(self.for_each_run(
            least + furthest * self.step,
            #[inline(always)]
            |run| {
                let half_width = run.stretch.half_width.max(least) * share;
                for (index, inside) in values[run.start..][..run.count].iter_mut().enumerate() {
                    *inside = inside.max((half_width - run.beside(index).distance) / self.step);
                }
            }
        ));
        insides
    }

    /// Gives each river a bed, and banks that hold it. `rise` is the ground's usual one, in metres.
    pub fn carve(&self, rise: f32, heights: &mut [f32]) {
        if self.reaches.is_empty() {
            return;
        }
        // Where stretches overlap, the nearest counts most, and none alone: that would leave a step.
        let [mut shares, mut weights, mut beds] = [(); 3].map(|()| vec![0.0f32; heights.len()]);
        vectorised!(self.for_each_run(
            BANK_WIDTH,
            #[inline(always)]
            |run| {
                let half_width = run.stretch.half_width;
                // Where it has reached a lake or the sea, it needs no banks.
                let is_still = run.stretch.levels[0] == run.stretch.levels[1];
                let lowest_drop = if is_still { f32::INFINITY } else { 0.0 };
                let [shares, weights, beds] =
                    [&mut shares, &mut weights, &mut beds].map(|all| &mut all[run.start..][..run.count]);
                let heights = &heights[run.start..][..run.count];
                for index in 0..run.count {
                    let Beside { distance, level } = run.beside(index);
                    let share = 1.0 - smoothstep(half_width + BANK_WIDTH / 2.0, half_width + BANK_WIDTH, distance);
                    let depth = BED_STEEPNESS * rise * (half_width - distance * distance / half_width).max(0.0);
                    let beyond = rise * (distance - half_width).max(0.0);
                    let bed = heights[index]
                        .max(level - depth + LOWEST_BANK * beyond - lowest_drop)
                        .min(level - depth + STEEPEST_BANK * beyond);
                    let nearness = share / (distance * distance + half_width * half_width + LEAST_SQUARE);
                    shares[index] = shares[index].max(share);
                    weights[index] += nearness * nearness;
                    beds[index] += nearness * nearness * (bed - heights[index]);
                }
            }
        ));
        for (height, ((share, weight), bed)) in heights.iter_mut().zip(shares.iter().zip(weights).zip(beds)) {
            *height += share * bed / weight.max(f32::MIN_POSITIVE);
        }
    }

    /// Visits every point that is within `margin` of a river's water, once for each stretch, and some more.
    #[inline(always)]
    fn for_each_run(&self, margin: f32, mut visit: impl FnMut(Run)) {
        let region = self.region;
        let step = f64::from(self.step);
        let count = (1.0 / (self.step * STRETCH_POINTS)).clamp(1.0, MOST_STRETCHES) as u8;
        for reach in &self.reaches {
            let anchor = glam::I64Vec2::from(reach.anchor).as_dvec2();
            for number in 0..count {
                let shares = [number, number + 1].map(|number| f32::from(number) / f32::from(count));
                let [from, to] = shares.map(|share| reach.at(share));
                let levels = shares.map(|share| reach.levels[0] + (reach.levels[1] - reach.levels[0]) * share);
                let stretch = Stretch { from, along: to - from, levels, half_width: reach.half_width };

                let reached = reach.half_width + margin;
                let first = ((anchor + (from.min(to) - reached).as_dvec2()) / step).ceil().as_i64vec2();
                let last = ((anchor + (from.max(to) + reached).as_dvec2()) / step).floor().as_i64vec2();
                let near = Region::spanning(region.level, first.into(), last.into()).within(region);
                for y in near.ys().filter(|_| near.columns > 0) {
                    // These differences are exact, so a point's place does not depend on the region.
                    let first = (glam::I64Vec2::new(near.x, y).as_dvec2() * step - anchor).as_vec2();
                    let start = (y - region.y) as usize * region.columns + (near.x - region.x) as usize;
                    visit(Run { stretch: &stretch, start, count: near.columns, first, step: self.step });
                }
            }
        }
    }
}
