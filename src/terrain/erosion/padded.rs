//! A grid with a ring of ghost points around it, so that every real point has eight neighbours.
//!
//! ```text
//!   g g g g g     Points are numbered in reading order, ghosts and all. A ghost `g` copies a real
//!   g o o o g     point `o`: the nearest or, if the map wraps, the one on the far side.
//!   g o o o g
//!   g g g g g
//! ```

use crate::grid::{Heightmap, Region};
use std::{f32::consts::SQRT_2, ops::Range};

/// How points are numbered. It holds no values. A wrapped map's repeated row and column are left out.
#[derive(Clone, Copy, Debug)]
pub struct PaddedGrid {
    /// The points that it stands for.
    pub map: Region,
    /// Whether each border joins the opposite one.
    pub wraps: bool,
    /// The points in a row, with its two ghosts.
    pub columns: usize,
    /// The points in a column, with its two ghosts.
    pub rows: usize,
}

/// One of the eight points around another.
#[derive(Clone, Copy)]
pub struct Neighbour {
    /// What to add to a point's number to get this one's.
    pub step: isize,
    /// In cells.
    pub distance: f32,
}

/// To each neighbour: the four beside a point, and then the four diagonal ones.
const WAYS: [[isize; 2]; 8] = [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];

impl PaddedGrid {
    /// The numbering of `map`.
    pub fn new(map: Region, wraps: bool) -> Self {
        let padded = |points: usize| points + 2 - usize::from(wraps);
        Self { map, wraps, columns: padded(map.columns), rows: padded(map.rows) }
    }

    /// How many there are, with the ghosts.
    pub fn points(&self) -> usize {
        self.columns * self.rows
    }

    /// The points in a row, without its ghosts.
    pub fn real_columns(&self) -> usize {
        self.columns - 2
    }

    /// The points in a column, without its ghosts.
    pub fn real_rows(&self) -> usize {
        self.rows - 2
    }

    /// From the first real point to the last. The ghosts at the ends of rows are in it too.
    pub fn span(&self) -> Range<usize> {
        self.columns + 1..self.points() - self.columns - 1
    }

    /// Every point that is no ghost, in reading order.
    pub fn real_points(self) -> impl Iterator<Item = usize> {
        (1..self.rows - 1).flat_map(move |row| row * self.columns + 1..(row + 1) * self.columns - 1)
    }

    /// The same eight for every real point, and always in the same order.
    pub fn neighbours(&self) -> [Neighbour; 8] {
        WAYS.map(|[east, south]| Neighbour {
            step: south * self.columns as isize + east,
            distance: if east == 0 || south == 0 { 1.0 } else { SQRT_2 },
        })
    }

    /// How far apart two neighbours are, in cells. Across a wrapped border, all count as diagonal.
    #[inline(always)]
    pub fn distance(&self, point: usize, neighbour: usize) -> f32 {
        let step = point.abs_diff(neighbour);
        if step == 1 || step == self.columns { 1.0 } else { SQRT_2 }
    }

    /// A point's (x, y), counted from the first real one. A ghost's is just beyond the border.
    pub fn place(&self, point: usize) -> [i64; 2] {
        [(point % self.columns) as i64 - 1, (point / self.columns) as i64 - 1]
    }

    /// The real point at a place or, for a place beyond the border, the one that stands for it.
    pub fn point(&self, [x, y]: [i64; 2]) -> usize {
        self.row(y) * self.columns + self.column(x)
    }

    /// The column that stands for `x`, counted from the ghosts'.
    pub fn column(&self, x: i64) -> usize {
        self.fold(x, self.real_columns()) + 1
    }

    /// The row that stands for `y`, counted from the ghosts'.
    pub fn row(&self, y: i64) -> usize {
        self.fold(y, self.real_rows()) + 1
    }

    /// Brings a coordinate into `0..count`.
    fn fold(&self, coordinate: i64, count: usize) -> usize {
        let count = count as i64;
        let folded = if self.wraps { coordinate.rem_euclid(count) } else { coordinate.clamp(0, count - 1) };
        folded as usize
    }

    /// The point that a ghost copies. A real point is its own.
    pub fn real(&self, point: usize) -> usize {
        self.point(self.place(point))
    }

    /// Whether a point is the ghost at either end of its row.
    #[inline]
    pub fn ends_a_row(&self, point: usize) -> bool {
        (point + 1) % self.columns < 2
    }

    /// Whether a point is anywhere in the ring around the map.
    pub fn is_ghost(&self, point: usize) -> bool {
        self.ends_a_row(point) || !self.span().contains(&point)
    }

    /// Every point of that ring, once.
    pub fn ghosts(&self) -> impl Iterator<Item = usize> {
        let columns = self.columns;
        let north = 0..columns;
        let south = self.points() - columns..self.points();
        let sides = (1..self.rows - 1).flat_map(move |row| [row * columns, row * columns + columns - 1]);
        north.chain(south).chain(sides)
    }

    /// Copies each ghost's value from its real point again, after those have changed.
    pub fn refresh_ghosts<T: Copy>(&self, values: &mut [T]) {
        for ghost in self.ghosts() {
            values[ghost] = values[self.real(ghost)];
        }
    }

    /// The map's heights by point number, ghosts included.
    pub fn pad(&self, heights: &Heightmap) -> Vec<f32> {
        let mut values = vec![0.0; self.points()];
        for y in 0..self.real_rows() as i64 {
            let row = heights.run(self.map.x, self.map.y + y, self.real_columns());
            values[self.point([0, y])..][..row.len()].copy_from_slice(row);
        }
        self.refresh_ghosts(&mut values);
        values
    }

    /// The reverse of [`pad`](Self::pad). A wrapped map gets its repeated row and column back.
    pub fn unpad(&self, values: &[f32]) -> Heightmap {
        Heightmap::from_fn(self.map, |x, y| values[self.point([x - self.map.x, y - self.map.y])])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 1 to 9, in reading order.
    fn numbered() -> Heightmap {
        Heightmap::from_fn(Region::map(1), |x, y| (1 + x + 3 * y) as f32)
    }

    #[test]
    fn a_bounded_maps_ghosts_copy_the_nearest_point() {
        let grid = PaddedGrid::new(Region::map(1), false);
        let values = grid.pad(&numbered());
        assert_eq!(values[..5], [1.0, 1.0, 2.0, 3.0, 3.0]);
        assert_eq!(values[10..15], [4.0, 4.0, 5.0, 6.0, 6.0]);
        assert_eq!(grid.unpad(&values), numbered());
    }

    #[test]
    fn a_wrapped_maps_ghosts_copy_the_far_side() {
        let grid = PaddedGrid::new(Region::map(1), true);
        let values = grid.pad(&numbered());
        assert_eq!(values[..8], [5.0, 4.0, 5.0, 4.0, 2.0, 1.0, 2.0, 1.0]);
        assert_eq!(grid.unpad(&values).heights(), [1.0, 2.0, 1.0, 4.0, 5.0, 4.0, 1.0, 2.0, 1.0]);
    }

    #[test]
    fn the_ghosts_are_the_points_that_copy_another() {
        let grid = PaddedGrid::new(Region::spanning(3, [0, 0], [4, 2]), false);
        for point in 0..grid.points() {
            assert_eq!(grid.is_ghost(point), grid.real(point) != point);
        }
        let mut ghosts: Vec<_> = grid.ghosts().collect();
        ghosts.sort();
        assert_eq!(ghosts, (0..grid.points()).filter(|&point| grid.is_ghost(point)).collect::<Vec<_>>());
    }
}
