//! A mesh over some of a grid's points.

use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Irregular {
    /// (column, row), in reading order.
    pub points: Vec<[u32; 2]>,
    /// Indices into `points`.
    pub triangles: Vec<[u32; 3]>,
}

impl Irregular {
    /// From triangles that index the whole grid, row by row.
    pub fn new(columns: usize, rows: usize, mut triangles: Vec<[u32; 3]>) -> Self {
        const UNUSED: u32 = u32::MAX;
        let mut numbers = vec![UNUSED; columns * rows];
        triangles.as_flattened().iter().for_each(|&point| numbers[point as usize] = 0);
        let mut points = Vec::new();
        for (point, number) in numbers.iter_mut().enumerate().filter(|(_, number)| **number != UNUSED) {
            *number = points.len() as u32;
            points.push([(point % columns) as u32, (point / columns) as u32]);
        }
        triangles.as_flattened_mut().iter_mut().for_each(|point| *point = numbers[*point as usize]);
        Self { points, triangles }
    }

    pub fn points_in(&self, rows: Range<usize>) -> &[[u32; 2]] {
        let first_of = |row| self.points.partition_point(|point| (point[1] as usize) < row);
        &self.points[first_of(rows.start)..first_of(rows.end)]
    }
}
