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
    /// How fine the lattice is, from 0 to [`MAX_LEVEL`].
    pub level: u8,
    /// The westmost column. It can be beyond the map.
    pub x: i64,
    /// The northmost row. It can be beyond the map.
    pub y: i64,
    /// The width in points, which is one more than in cells.
    pub columns: usize,
    /// The depth in points.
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

    /// How many heights it takes to fill.
    pub fn points(&self) -> usize {
        self.columns * self.rows
    }

    /// The north-west point.
    #[inline]
    pub fn first(&self) -> [i64; 2] {
        [self.x, self.y]
    }

    /// The south-east point, which is inside the region.
    #[inline]
    pub fn last(&self) -> [i64; 2] {
        [self.xs().end - 1, self.ys().end - 1]
    }

    /// Its columns, from the west.
    pub fn xs(&self) -> Range<i64> {
        self.x..self.x + self.columns as i64
    }

    /// Its rows, from the north.
    pub fn ys(&self) -> Range<i64> {
        self.y..self.y + self.rows as i64
    }

    /// Every (x, y), in reading order.
    pub fn places(self) -> impl Iterator<Item = [i64; 2]> {
        self.ys().flat_map(move |y| self.xs().map(move |x| [x, y]))
    }

    /// Whether (x, y), of the region's own level, is one of its points.
    pub fn contains(&self, x: i64, y: i64) -> bool {
        self.xs().contains(&x) && self.ys().contains(&y)
    }

    /// With `margin` more points on every side, or fewer if it is negative.
    #[inline]
    pub fn grown(&self, margin: i64) -> Self {
        let first = self.first().map(|v| v - margin);
        let last = self.last().map(|v| v + margin);
        Self::spanning(self.level, first, last)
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
        let end = rows.end.min(self.rows);
        Self { y: self.y + rows.start as i64, rows: end - rows.start, ..*self }
    }

    /// The corners of the cells of `level` that it lies in. At a finer level, the points that it spans.
    pub fn at_level(&self, level: u8) -> Self {
        match self.level.checked_sub(level) {
            Some(coarser) => {
                let first = self.first().map(|v| v >> coarser);
                let last = self.last().map(|v| (v + (1 << coarser) - 1) >> coarser);
                Self::spanning(level, first, last)
            }
            None => {
                let finer = level - self.level;
                Self::spanning(level, self.first().map(|v| v << finer), self.last().map(|v| v << finer))
            }
        }
    }

    /// The same rectangle, (east, south) cells away.
    pub fn shifted(&self, [east, south]: [i64; 2]) -> Self {
        Self { x: self.x + east, y: self.y + south, ..*self }
    }

    /// Which squares of `side` points it touches, counted from the one that starts at (0, 0).
    pub fn squares(&self, side: i64) -> Self {
        Self::spanning(self.level, self.first().map(|v| v.div_euclid(side)), self.last().map(|v| v.div_euclid(side)))
    }

    /// The points that the level above has too, in that level's coordinates.
    pub fn even_points(&self) -> Self {
        // A shift rounds down on both sides of 0, which a division does not.
        let first = self.first().map(|v| (v + 1) >> 1);
        let last = self.last().map(|v| v >> 1);
        Self::spanning(self.level - 1, first, last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regions_share_only_their_overlap() {
        let map = Region::map(2);
        assert_eq!(map.within(Region::spanning(2, [3, -1], [9, 1])), Region::spanning(2, [3, 0], [4, 1]));
        assert_eq!(map.within(Region::spanning(2, [7, 0], [9, 4])).points(), 0);
        assert_eq!(map.grown(-3).points(), 0);
    }

    #[test]
    fn a_band_stops_at_the_last_row() {
        let region = Region::spanning(5, [1, 10], [2, 14]);
        let places: Vec<_> = region.band(3..100).places().collect();
        assert_eq!(places, [[1, 13], [2, 13], [1, 14], [2, 14]]);
    }

    #[test]
    fn even_points_round_inward_on_both_sides_of_zero() {
        assert_eq!(Region::spanning(3, [-5, 1], [-1, 5]).even_points(), Region::spanning(2, [-2, 1], [-1, 2]));
    }
}
