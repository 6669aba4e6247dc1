//! Where strokes and regions lie. Positions are in widths of the map, east and south from its north-west corner.

use crate::{
    grid::{Layout, Region},
    recipe::{Resolved, Stroke},
};
use glam::DVec2;

/// A rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: DVec2,
    pub high: DVec2,
}

impl Bounds {
    pub fn around(places: impl IntoIterator<Item = DVec2>) -> Self {
        let nothing = Self { low: DVec2::INFINITY, high: DVec2::NEG_INFINITY };
        places
            .into_iter()
            .fold(nothing, |bounds, place| Self { low: bounds.low.min(place), high: bounds.high.max(place) })
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { low: self.low - margin, high: self.high + margin }
    }
}

/// The map, as strokes see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    layout: Layout,
    wraps: bool,
}

impl Paper {
    pub fn of(recipe: &Resolved) -> Self {
        Self { layout: recipe.layout(), wraps: recipe.wraps() }
    }

    /// In metres.
    pub fn width(&self) -> f64 {
        self.layout.metres.x
    }

    /// The position of a place, which is in shares of each side.
    pub fn position_of_place(&self, place: DVec2) -> DVec2 {
        place * DVec2::new(1.0, self.layout.metres.y / self.layout.metres.x)
    }

    /// A point that two levels share has the very same position in both.
    pub fn position(&self, level: u8, point: [i64; 2]) -> DVec2 {
        let [x, y] = point.map(|v| v as f64 * f64::from(1 << self.layout.level) / f64::from(1 << level));
        self.position_of_place(DVec2::new(x / self.layout.cells[0] as f64, y / self.layout.cells[1] as f64))
    }

    /// A cell's width and depth.
    pub fn cell(&self, level: u8) -> DVec2 {
        self.position(level, [1, 1])
    }

    pub fn bounds_of_region(&self, region: Region) -> Bounds {
        Bounds { low: self.position(region.level, region.first()), high: self.position(region.level, region.last()) }
    }

    /// All that a stroke can change.
    pub fn bounds_of_stroke(&self, stroke: &Stroke) -> Bounds {
        Bounds::around(stroke.path.iter().map(|point| self.position_of_place(point.place)))
            .grown(Stroke::REACH * stroke.radius)
    }

    /// Whether the land stops at the border.
    pub fn is_bounded(&self) -> bool {
        self.layout.bounded
    }

    pub fn map(&self, level: u8) -> Region {
        self.layout.map(level)
    }

    /// By how many maps, east and south, each copy of `moved` that meets `fixed` is moved. Only a wrapped map has copies.
    pub fn copies(&self, moved: Bounds, fixed: Bounds) -> impl Iterator<Item = [i64; 2]> + use<> {
        let [least, most] = [fixed.low - moved.high, fixed.high - moved.low];
        let copies = if self.wraps {
            Region::spanning(0, least.ceil().as_i64vec2().into(), most.floor().as_i64vec2().into())
        } else {
            let meet = least.max_element() <= 0.0 && most.min_element() >= 0.0;
            Region { columns: meet.into(), rows: meet.into(), ..Region::default() }
        };
        copies.places()
    }

    pub fn overlap(&self, one: Bounds, other: Bounds) -> bool {
        self.copies(one, other).next().is_some()
    }
}
