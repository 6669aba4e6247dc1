//! A mesh over some of a grid's points.

use std::ops::Range;

/// Which points are kept, and how they are joined. Their heights stay in the grid.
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
        const USED: u32 = 0;
        let mut numbers = vec![UNUSED; columns * rows];
        for &index in triangles.as_flattened() {
            numbers[index as usize] = USED;
        }
        let mut points = Vec::new();
        for (index, number) in numbers.iter_mut().enumerate() {
            if *number == USED {
                *number = points.len() as u32;
                points.push([(index % columns) as u32, (index / columns) as u32]);
            }
        }
        for corner in triangles.as_flattened_mut() {
            *corner = numbers[*corner as usize];
        }
        Self { points, triangles }
    }

    /// The points that lie in some of the grid's rows, which follow each other in `points`.
    pub fn points_in(&self, rows: Range<usize>) -> &[[u32; 2]] {
        let first_of = |row| self.points.partition_point(|point| (point[1] as usize) < row);
        &self.points[first_of(rows.start)..first_of(rows.end)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_points_of_triangles_are_kept_and_numbered() {
        let mesh = Irregular::new(3, 3, vec![[8, 2, 4], [0, 4, 2]]);
        assert_eq!(mesh.points, [[0, 0], [2, 0], [1, 1], [2, 2]]);
        assert_eq!(mesh.triangles, [[3, 1, 2], [0, 2, 1]]);
        assert_eq!(mesh.points_in(1..3), [[1, 1], [2, 2]]);
    }
}
