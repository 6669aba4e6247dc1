//! How one point got its height.

use super::{Order, Point};
use crate::{grid::Region, terrain::Terrain};
use std::collections::HashSet;

/// No method's parents are more cells from their point.
const PARENT_REACH: i64 = 3;
/// Only Lewis's method has more parents, and it weighs them.
const MOST_PLAIN_PARENTS: usize = 4;
/// Weights are shown with four decimals, so they are counted in parts of this.
const WEIGHT_PARTS: f64 = 1e4;
/// Offsets are shown in units so small that their range has at least 10 to this power, about 32.
const RANGE_DIGITS: f32 = 1.5;
/// An `f32` has no more to show.
const MOST_DECIMALS: f32 = 6.0;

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

    /// The sum with rounded numbers.
    pub fn shown(&self) -> Shown {
        let rounding = Rounding::for_range(self.range);
        let mean = if self.is_plain_mean() { self.plain_mean(rounding) } else { self.weighted_mean(rounding) };
        let height = rounding.units(self.height);
        // The offset takes up the rounding, so that the sum is right as it stands.
        let offset = if self.range > 0.0 { height - mean.units.round() as i64 } else { 0 };

        let equals = if mean.units + offset as f64 == height as f64 { '=' } else { '≈' };
        let sign = sign_of(offset);
        let size = rounding.text(offset.abs());
        Shown {
            formula: format!("{} {sign} {size} {equals} {}", mean.formula, rounding.text(height)),
            mean: rounding.text(height - offset),
            offset: format!("{sign}{size}"),
            range: format!("±{}", rounding.height(self.range)),
            rounding,
        }
    }

    /// Such as `(120 + 80 + 40 + 200) / 4`.
    fn plain_mean(&self, rounding: Rounding) -> WorkedMean {
        let mut terms = String::new();
        let mut sum = 0;
        for parent in &self.parents {
            let height = rounding.units(parent.height);
            rounding.append_term(&mut terms, height);
            sum += height;
        }
        let count = self.parents.len();
        WorkedMean { formula: format!("({terms}) / {count}"), units: sum as f64 / count as f64 }
    }

    /// Such as `440 × 0.3164 − 910 × 0.0352 + 380 × 0.0039`.
    fn weighted_mean(&self, rounding: Rounding) -> WorkedMean {
        let mut formula = String::new();
        let mut units = 0.0;
        for EqualParents { weight, sum } in self.parents_by_weight(rounding) {
            rounding.append_term(&mut formula, sum * weight.signum());
            formula += &format!(" × {:.4}", weight.abs() as f64 / WEIGHT_PARTS);
            units += (weight * sum) as f64 / WEIGHT_PARTS;
        }
        WorkedMean { formula, units }
    }

    /// Adds up the parents that share a weight, which leaves a few terms in place of sixteen.
    fn parents_by_weight(&self, rounding: Rounding) -> Vec<EqualParents> {
        let mut groups: Vec<EqualParents> = Vec::new();
        for parent in &self.parents {
            let weight = (f64::from(parent.weight) * WEIGHT_PARTS).round() as i64;
            let height = rounding.units(parent.height);
            match groups.iter_mut().find(|group| group.weight == weight) {
                Some(group) => group.sum += height,
                None => groups.push(EqualParents { weight, sum: height }),
            }
        }
        groups
    }
}

/// The mean as a reader would work it out, from the rounded numbers.
struct WorkedMean {
    formula: String,
    /// Its value, in the units of the [`Rounding`].
    units: f64,
}

/// Parents whose weights are shown as the same.
struct EqualParents {
    /// Of each, in [`WEIGHT_PARTS`].
    weight: i64,
    /// Of their heights, in the units of the [`Rounding`].
    sum: i64,
}

/// An [`Arithmetic`] in print.
pub struct Shown {
    /// Such as `(120 + 80 + 40 + 200) / 4 + 31 = 141`, with `≈` where the mean is not a round number.
    pub formula: String,
    /// Such as `110`. With the offset, it always adds up to the height as shown.
    pub mean: String,
    /// Such as `+31`, always with its sign.
    pub offset: String,
    /// Such as `±50`.
    pub range: String,
    /// For showing other heights beside these.
    pub rounding: Rounding,
}

/// How many decimals heights are shown with. Sums are done in units of the last, so they are exact.
#[derive(Clone, Copy, Debug)]
pub struct Rounding {
    decimals: usize,
}

impl Rounding {
    /// Enough for offsets within ± `range` to have two digits.
    pub fn for_range(range: f32) -> Self {
        let wanted = if range > 0.0 { (RANGE_DIGITS - range.log10()).ceil() } else { 0.0 };
        Self { decimals: wanted.clamp(0.0, MOST_DECIMALS) as usize }
    }

    /// The number alone, with a true minus sign and no unit.
    pub fn height(self, metres: f32) -> String {
        self.text(self.units(metres))
    }

    fn units_per_metre(self) -> f64 {
        10f64.powi(self.decimals as i32)
    }

    fn units(self, metres: f32) -> i64 {
        (f64::from(metres) * self.units_per_metre()).round() as i64
    }

    fn text(self, units: i64) -> String {
        let metres = units as f64 / self.units_per_metre();
        format!("{metres:.*}", self.decimals).replace('-', "−")
    }

    /// Adds a term to a written `sum`. After the first, its sign is the operator.
    fn append_term(self, sum: &mut String, units: i64) {
        if sum.is_empty() {
            *sum = self.text(units);
        } else {
            *sum += &format!(" {} {}", sign_of(units), self.text(units.abs()));
        }
    }
}

fn sign_of(units: i64) -> char {
    if units < 0 { '−' } else { '+' }
}
