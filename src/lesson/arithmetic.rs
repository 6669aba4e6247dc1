//! How one point got its height.

use super::{Order, Point};
use crate::{grid::Region, terrain::Terrain};
use std::collections::HashSet;

#[derive(Clone, Debug)]
pub struct Arithmetic {
    pub point: Point,
    /// A corner has none.
    pub parents: Vec<Parent>,
    /// What the parents suggest. All heights are in metres.
    pub mean: f32,
    pub offset: f32,
    /// The offset was drawn from within ± this.
    pub range: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Parent {
    /// Where it is beside the point, at the point's level. This can be beyond the border.
    pub place: [i64; 2],
    /// The same, or on a wrapped map the point on the far side that stands there.
    pub point: Point,
    pub weight: f32,
    pub height: f32,
}

impl Order {
    /// The point of the map that a place stands for.
    pub fn point_at(self, level: u8, place: [i64; 2]) -> Point {
        let cells = 1 << level;
        Point::new(level, place.map(|v| if self.wraps && !(0..=cells).contains(&v) { v.rem_euclid(cells) } else { v }))
    }
}

impl Arithmetic {
    pub fn of(terrain: &Terrain, order: Order, point: Point) -> Self {
        let Point { level, x, y } = point;
        let around = terrain.heights(Region::spanning(level, [x, y], [x, y]).grown(3));
        let (ways, mean) = terrain.parents(level, x, y, |(east, south)| around.at(x + east, y + south));
        let parent = |((east, south), weight): ((i64, i64), f32)| {
            let place = [x + east, y + south];
            Parent { place, point: order.point_at(level, place), weight, height: around.at(x + east, y + south) }
        };
        let parents = ways.into_iter().map(parent).collect();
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
        let (mut found, mut to_visit) = (HashSet::new(), vec![point]);
        while let Some(Point { level, x, y }) = to_visit.pop() {
            let parents = terrain.parents(level, x, y, |_| 0.0).0.into_iter();
            let parents = parents.map(|((east, south), _)| order.point_at(level, [x + east, y + south]));
            to_visit.extend(parents.filter(|&parent| found.insert(parent)));
        }
        found
    }

    /// Whether every parent counts the same.
    pub fn is_plain_mean(&self) -> bool {
        self.parents.len() <= 4
    }

    /// The sum with rounded numbers.
    pub fn shown(&self) -> Shown {
        let rounding = Rounding::for_range(self.range);
        let units = |height: f32| rounding.units(height);
        let (blend, mean) = if self.is_plain_mean() {
            let terms = self.parents.iter().map(|parent| (units(parent.height), String::new()));
            let sum: i64 = self.parents.iter().map(|parent| units(parent.height)).sum();
            (format!("({}) / {}", rounding.sum(terms), self.parents.len()), sum as f64 / self.parents.len() as f64)
        } else {
            // Parents that share a weight are added up first.
            let mut rings: Vec<(i64, i64)> = Vec::new();
            for parent in &self.parents {
                let weight = (f64::from(parent.weight) * 1e4).round() as i64;
                match rings.iter_mut().find(|ring| ring.0 == weight) {
                    Some(ring) => ring.1 += units(parent.height),
                    None => rings.push((weight, units(parent.height))),
                }
            }
            let terms = rings
                .iter()
                .map(|&(weight, sum)| (sum * weight.signum(), format!(" × {:.4}", weight.abs() as f64 / 1e4)));
            (rounding.sum(terms), rings.iter().map(|(weight, sum)| (weight * sum) as f64 / 1e4).sum())
        };
        // The offset takes up the rounding, so that the sum is right as it stands.
        let height = units(self.height);
        let offset = if self.range > 0.0 { height - mean.round() as i64 } else { 0 };
        let equals = if mean + offset as f64 == height as f64 { '=' } else { '≈' };
        let added = format!("{} {}", if offset < 0 { '−' } else { '+' }, rounding.text(offset.abs()));
        Shown {
            formula: format!("{blend} {added} {equals} {}", rounding.text(height)),
            mean: rounding.text(height - offset),
            offset: added.replace(' ', ""),
            range: format!("±{}", rounding.text(units(self.range))),
            rounding,
        }
    }
}

/// An [`Arithmetic`] in print.
pub struct Shown {
    /// Such as `(120 + 80 + 40 + 200) / 4 + 31 = 141`, with `≈` where the mean is not a round number.
    pub formula: String,
    pub mean: String,
    pub offset: String,
    pub range: String,
    pub rounding: Rounding,
}

/// How many decimals heights are shown with.
#[derive(Clone, Copy, Debug)]
pub struct Rounding(usize);

impl Rounding {
    /// Enough for offsets within ± `range` to have two digits.
    pub fn for_range(range: f32) -> Self {
        Self(if range > 0.0 { (1.5 - range.log10()).ceil().clamp(0.0, 6.0) as usize } else { 0 })
    }

    pub fn height(self, metres: f32) -> String {
        self.text(self.units(metres))
    }

    fn units(self, metres: f32) -> i64 {
        (f64::from(metres) * 10f64.powi(self.0 as i32)).round() as i64
    }

    fn text(self, units: i64) -> String {
        format!("{:.*}", self.0, units as f64 / 10f64.powi(self.0 as i32)).replace('-', "−")
    }

    /// Terms, each with the text that follows it, joined by their signs.
    fn sum(self, terms: impl Iterator<Item = (i64, String)>) -> String {
        let term = |(i, (units, after)): (usize, (i64, String))| match i {
            0 => format!("{}{after}", self.text(units)),
            _ => format!(" {} {}{after}", if units < 0 { '−' } else { '+' }, self.text(units.abs())),
        };
        terms.enumerate().map(term).collect()
    }
}
