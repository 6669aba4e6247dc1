//! Where on the lattice something is.

use std::ops::Range;

/// The deepest level there is: 16,777,217 points across the map.
pub const MAX_LEVEL: u8 = 24;

/// A rectangle of points at one level. Level L has 2^L cells across the map.
///
/// `x` runs east and `y` south from the map's north-west corner. Point (x, y) of one level is
/// point (2x, 2y) of the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Region {
    pub level: u8,
    pub x: i64,
    pub y: i64,
    pub columns: usize,
    pub rows: usize,
}

impl Region {
    /// The points from `first` to `last`, both included.
    #[inline]
    pub fn spanning(level: u8, first: [i64; 2], last: [i64; 2]) -> Self {
        let [columns, rows] = [0, 1].map(|axis| (last[axis] - first[axis] + 1).max(0) as usize);
        Self { level, x: first[0], y: first[1], columns, rows }
    }

    /// The whole of a square map.
    pub fn map(level: u8) -> Self {
        Self::spanning(level, [0, 0], [1 << level; 2])
    }

    pub fn points(&self) -> usize {
        self.columns * self.rows
    }

    #[inline]
    pub fn first(&self) -> [i64; 2] {
        [self.x, self.y]
    }

    #[inline]
    pub fn last(&self) -> [i64; 2] {
        [self.xs().end - 1, self.ys().end - 1]
    }

    pub fn xs(&self) -> Range<i64> {
        self.x..self.x + self.columns as i64
    }

    pub fn ys(&self) -> Range<i64> {
        self.y..self.y + self.rows as i64
    }

    /// Every (x, y), in reading order.
    pub fn places(self) -> impl Iterator<Item = [i64; 2]> {
        self.ys().flat_map(move |y| self.xs().map(move |x| [x, y]))
    }

    pub fn contains(&self, x: i64, y: i64) -> bool {
        self.xs().contains(&x) && self.ys().contains(&y)
    }

    /// With `margin` more points on every side, or fewer if it is negative.
    #[inline]
    pub fn grown(&self, margin: i64) -> Self {
        Self::spanning(self.level, self.first().map(|v| v - margin), self.last().map(|v| v + margin))
    }

    /// The points that are also in `other`, a region of the same level.
    #[inline]
    pub fn within(&self, other: Self) -> Self {
        let first = [0, 1].map(|axis| self.first()[axis].max(other.first()[axis]));
        let last = [0, 1].map(|axis| self.last()[axis].min(other.last()[axis]));
        Self::spanning(self.level, first, last)
    }

    /// Some of the rows, counted from this region's first.
    pub fn band(&self, rows: Range<usize>) -> Self {
        Self { y: self.y + rows.start as i64, rows: rows.end.min(self.rows) - rows.start, ..*self }
    }

    /// The points that the level above has too, in that level's coordinates.
    pub fn even_points(&self) -> Self {
        Self::spanning(self.level - 1, self.first().map(|v| (v + 1) >> 1), self.last().map(|v| v >> 1))
    }
}
