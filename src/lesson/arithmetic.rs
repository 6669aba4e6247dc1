//! How one point got its height.

use super::step::{Order, Point};
use crate::{grid::Region, terrain::Terrain};
use std::collections::HashSet;

/// No method's parents are more cells from their point.
const PARENT_REACH: i64 = 3;
/// Only Lewis's method has more parents, and it weighs them.
const MOST_PLAIN_PARENTS: usize = 4;

/// One point's sum: what its parents suggest, plus an offset. All heights are in metres.
#[derive(Clone, Debug)]
pub struct Arithmetic {
    /// The one whose height this explains.
    pub point: Point,
    /// A corner has none.
    pub parents: Vec<Parent>,
    /// What the parents suggest.
    pub mean: f32,
    /// The random part, which is added to the mean.
    pub offset: f32,
    /// The offset was drawn from within ± this.
    pub range: f32,
    /// The result, as the terrain itself gives it.
    pub height: f32,
}

/// A point that a new one is made from.
#[derive(Clone, Copy, Debug)]
pub struct Parent {
    /// Where it is beside the point, at the point's level. This can be beyond the border.
    pub place: [i64; 2],
    /// The same, or on a wrapped map the point on the far side that stands there.
    pub point: Point,
    /// Its share of the mean. Some of Lewis's are negative.
    pub weight: f32,
    /// In metres.
    pub height: f32,
}

impl Order {
    /// The point of the map that a place stands for.
    pub fn point_at(self, level: u8, place: [i64; 2]) -> Point {
        let cells = 1 << level;
        let onto_map = |v: i64| if self.wraps && !(0..=cells).contains(&v) { v.rem_euclid(cells) } else { v };
        Point::new(level, place.map(onto_map))
    }
}

impl Arithmetic {
    /// Asks `terrain` for each figure, so that they are the ones that really made the point.
    pub fn of(terrain: &Terrain, order: Order, point: Point) -> Self {
        let Point { level, x, y } = point;
        let around = terrain.heights(Region::spanning(level, [x, y], [x, y]).grown(PARENT_REACH));
        let (weights, mean) = terrain.parents(level, x, y, |(east, south)| around.at(x + east, y + south));
        let mut parents = Vec::new();
        for ((east, south), weight) in weights {
            let place = [x + east, y + south];
            let height = around.at(x + east, y + south);
            parents.push(Parent { place, point: order.point_at(level, place), weight, height });
        }
        Self {
            point,
            parents,
            mean,
            offset: terrain.offset(level, x, y),
            range: terrain.offset_range(level, x, y),
            height: around.at(x, y),
        }
    }

    /// Its parents, their parents and so on, back to the corners.
    pub fn ancestors(terrain: &Terrain, order: Order, point: Point) -> HashSet<Point> {
        let mut found = HashSet::new();
        let mut to_visit = vec![point];
        while let Some(Point { level, x, y }) = to_visit.pop() {
            // Only the parents' places matter, so any heights will do.
            let (weights, _) = terrain.parents(level, x, y, |_| 0.0);
            for ((east, south), _) in weights {
                let parent = order.point_at(level, [x + east, y + south]);
                if found.insert(parent) {
                    to_visit.push(parent);
                }
            }
        }
        found
    }

    /// Whether every parent counts the same.
    pub fn is_plain_mean(&self) -> bool {
        self.parents.len() <= MOST_PLAIN_PARENTS
    }
}
