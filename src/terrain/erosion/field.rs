//! A grid with a ring of ghost points around it, so that every real point has eight neighbours.

use crate::grid::{Heightmap, Region};
use std::ops::Range;

/// How points are numbered. A wrapped map's repeated row and column are left out.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub map: Region,
    pub wraps: bool,
    /// With the ghosts.
    pub width: usize,
    pub height: usize,
}

/// To each neighbour: the four beside a point, and then the four diagonal ones.
pub const WAYS: [[i64; 2]; 8] = [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];

/// In cells.
pub fn distance(way: usize) -> f32 {
    if way < 4 { 1.0 } else { std::f32::consts::SQRT_2 }
}

impl Field {
    pub fn new(map: Region, wraps: bool) -> Self {
        let [width, height] = [map.columns, map.rows].map(|points| points + 2 - usize::from(wraps));
        Self { map, wraps, width, height }
    }

    pub fn points(&self) -> usize {
        self.width * self.height
    }

    /// From the first real point to the last. The ghosts at the ends of rows are in it too.
    pub fn span(&self) -> Range<usize> {
        self.width + 1..self.points() - self.width - 1
    }

    /// What to add to a point's number to get each neighbour's.
    pub fn steps(&self) -> [isize; 8] {
        WAYS.map(|[x, y]| (y * self.width as i64 + x) as isize)
    }

    pub fn place(&self, point: usize) -> [i64; 2] {
        [(point % self.width) as i64 - 1, (point / self.width) as i64 - 1]
    }

    /// The real point at a place or, for a place beyond the border, the one that stands for it.
    pub fn point(&self, [x, y]: [i64; 2]) -> usize {
        let fold = |v: i64, count: usize| if self.wraps { v.rem_euclid(count as i64 - 2) } else { v.clamp(0, count as i64 - 3) } as usize + 1;
        fold(y, self.height) * self.width + fold(x, self.width)
    }

    pub fn ghosts(&self) -> impl Iterator<Item = usize> {
        let (width, points) = (self.width, self.points());
        (0..width)
            .chain(points - width..points)
            .chain((1..self.height - 1).flat_map(move |row| [row * width, row * width + width - 1]))
    }

    pub fn refresh_ghosts<T: Copy>(&self, values: &mut [T]) {
        self.ghosts().for_each(|ghost| values[ghost] = values[self.point(self.place(ghost))]);
    }

    pub fn values(&self, heights: &Heightmap) -> Vec<f32> {
        let mut values = vec![0.0; self.points()];
        for (row, y) in values.chunks_exact_mut(self.width).skip(1).zip(0..self.height as i64 - 2) {
            row[1..self.width - 1].copy_from_slice(heights.run(0, y, self.width - 2));
        }
        self.refresh_ghosts(&mut values);
        values
    }

    pub fn heightmap(&self, values: &[f32]) -> Heightmap {
        Heightmap::from_fn(self.map, |x, y| values[self.point([x, y])])
    }

    /// A box blur, twice over, by running sums.
    pub fn blur(&self, values: &[f32], radius: i64) -> Vec<f32> {
        let mut blurred = values.to_vec();
        for _ in 0..2 {
            let rows = (1..self.height - 1).map(|y| &blurred[y * self.width..][..self.width]).collect::<Vec<_>>();
            blurred = self.blur_down(&rows, radius);
            let mut line = Vec::new();
            for row in blurred.chunks_exact_mut(self.width) {
                let beyond = |x: i64| row[self.point([x, 0]) - self.width];
                let last = self.width as i64 - 2;
                line.clear();
                line.extend(
                    (-radius..0)
                        .map(beyond)
                        .chain(row[1..self.width - 1].iter().copied())
                        .chain((last..=last + radius).map(beyond)),
                );
                let (window, mut sum) = (2 * radius as usize + 1, line[..2 * radius as usize + 1].iter().sum::<f32>());
                for (value, (leaving, entering)) in row[1..].iter_mut().zip(line.iter().zip(&line[window..])) {
                    *value = sum / window as f32;
                    sum += entering - leaving;
                }
            }
        }
        self.refresh_ghosts(&mut blurred);
        blurred
    }

    fn blur_down(&self, rows: &[&[f32]], radius: i64) -> Vec<f32> {
        let row = |y: i64| rows[self.point([0, y]) / self.width - 1];
        let (mut sums, mut blurred) = (vec![0.0; self.width], vec![0.0; self.points()]);
        (-radius..=radius).for_each(|y| sums.iter_mut().zip(row(y)).for_each(|(sum, value)| *sum += value));
        for (out, y) in blurred.chunks_exact_mut(self.width).skip(1).zip(0..rows.len() as i64) {
            for ((out, sum), (leaving, entering)) in
                out.iter_mut().zip(&mut sums).zip(row(y - radius).iter().zip(row(y + radius + 1)))
            {
                *out = *sum / (2 * radius + 1) as f32;
                *sum += entering - leaving;
            }
        }
        blurred
    }
}
