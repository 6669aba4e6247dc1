//! A path, and the distance to it.

use super::block::Spots;
use crate::maths::{larger, smaller};
use glam::Vec2;

/// Keeps a point on the path from having an infinite weight.
const LEAST_SQUARE: f32 = 1e-7;
/// Bounds on distances are widened by this, for their rounding.
const SLACK: f32 = 1e-3;

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub place: Vec2,
    /// In metres.
    pub height: f32,
}

/// A straight part of a path. A dab has one of no length.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    from: Node,
    to: Node,
}

impl Segment {
    /// The share of the way along it that is nearest to `place`, and the way from there.
    #[inline(always)]
    fn beside(&self, place: Vec2) -> (f32, Vec2) {
        let along = self.to.place - self.from.place;
        let offset = place - self.from.place;
        let share = smaller(larger(offset.dot(along) * (1.0 / along.length_squared().max(LEAST_SQUARE)), 0.0), 1.0);
        (share, offset - along * share)
    }
}

#[derive(Clone, Debug)]
pub struct Track {
    pub nodes: Vec<Node>,
}

/// The part of a track that passes some points.
pub struct Passing {
    segments: Vec<Segment>,
    reach: f32,
    /// None of the points is further than this from the track.
    pub furthest: f32,
}

impl Track {
    pub fn length(&self) -> f32 {
        self.nodes.array_windows().map(|[from, to]| from.place.distance(to.place)).sum()
    }

    /// The same line, with nodes added so that none is more than `step` from the next.
    pub fn divided(&self, step: f32) -> Self {
        let mut nodes = vec![self.nodes[0]];
        for [from, to] in self.nodes.array_windows() {
            let count = (from.place.distance(to.place) / step).ceil();
            let between = |share: f32| Node {
                place: from.place.lerp(to.place, share),
                height: from.height + (to.height - from.height) * share,
            };
            nodes.extend((1..=count as usize).map(|number| between(number as f32 / count)));
        }
        Self { nodes }
    }

    /// What is within `reach` of the rectangle from `low` to `high`, if any of it is.
    pub fn passing(&self, low: Vec2, high: Vec2, reach: f32) -> Option<Passing> {
        let middle = low.midpoint(high);
        let spread = middle.distance(high) + SLACK;
        let ends = self.nodes.iter().skip(usize::from(self.nodes.len() > 1));
        let mut passing = Passing { segments: Vec::new(), reach, furthest: f32::INFINITY };
        for (&from, &to) in self.nodes.iter().zip(ends) {
            let segment = Segment { from, to };
            let distance = segment.beside(middle).1.length();
            if distance < reach + spread {
                passing.segments.push(segment);
                passing.furthest = passing.furthest.min(distance + spread);
            }
        }
        (!passing.segments.is_empty()).then_some(passing)
    }
}

impl Passing {
    /// Finds the distances of `spots`, up to the reach.
    #[inline(always)]
    pub fn measure_distances(&self, spots: &mut Spots) {
        let count = spots.easts.len();
        spots.distances.clear();
        spots.distances.resize(count, self.reach * self.reach);
        for values in [&mut spots.east_offsets, &mut spots.south_offsets, &mut spots.heights] {
            values.resize(count, 0.0);
        }
        for segment in &self.segments {
            for (square, (&east, &south)) in spots.distances.iter_mut().zip(spots.easts.iter().zip(&spots.souths)) {
                *square = smaller(*square, segment.beside(Vec2::new(east, south)).1.length_squared());
            }
        }
        for distance in &mut spots.distances {
            *distance = distance.sqrt();
        }
    }

    /// Finds their offsets and heights too. A segment beyond the reach has a weight of just 0, so it matters not
    /// whether it was left out.
    #[inline(always)]
    pub fn measure(&self, spots: &mut Spots) {
        let Spots { easts, souths, distances, east_offsets, south_offsets, heights, weights } = spots;
        let count = easts.len();
        distances.clear();
        distances.resize(count, self.reach * self.reach);
        let squares = &mut distances[..count];
        for values in [&mut *east_offsets, &mut *south_offsets, &mut *heights, &mut *weights] {
            values.clear();
            values.resize(count, 0.0);
        }
        let [easts, souths] = [&easts[..count], &souths[..count]];
        let [east_offsets, south_offsets] = [&mut east_offsets[..count], &mut south_offsets[..count]];
        let [heights, weights] = [&mut heights[..count], &mut weights[..count]];
        let at_reach = 1.0 / (self.reach * self.reach);
        for segment in &self.segments {
            for i in 0..count {
                let (share, offset) = segment.beside(Vec2::new(easts[i], souths[i]));
                let nearness = larger(1.0 / (offset.length_squared() + LEAST_SQUARE) - at_reach, 0.0);
                let weight = (nearness * nearness) * (nearness * nearness);
                squares[i] = smaller(squares[i], offset.length_squared());
                weights[i] += weight;
                east_offsets[i] += weight * offset.x;
                south_offsets[i] += weight * offset.y;
                heights[i] += weight * (segment.from.height + (segment.to.height - segment.from.height) * share);
            }
        }
        for i in 0..count {
            let per_weight = 1.0 / larger(weights[i], f32::MIN_POSITIVE);
            squares[i] = squares[i].sqrt();
            east_offsets[i] *= per_weight;
            south_offsets[i] *= per_weight;
            heights[i] *= per_weight;
        }
    }
}
