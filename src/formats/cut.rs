//! Which points a file holds, and in what order.

use crate::grid::{Layout, Region};
use glam::DVec2;

/// A region, as a file has it.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    /// The part of the ground.
    pub region: Region,
    /// The columns and rows to resample the region to. Its corners stay.
    pub points: [usize; 2],
    /// Whether to leave out the last column and row.
    pub drops_last: bool,
    /// Whether the rows run from south to north.
    pub south_first: bool,
}

impl Cut {
    /// Every point of `region`, north row first.
    pub fn of(region: Region) -> Self {
        Self { region, points: [region.columns, region.rows], drops_last: false, south_first: false }
    }

    /// The file's columns and rows.
    pub fn size(&self) -> [usize; 2] {
        self.points.map(|points| points - usize::from(self.drops_last))
    }

    /// Whether the file's points are not the region's.
    pub fn is_resampled(&self) -> bool {
        self.points != [self.region.columns, self.region.rows]
    }

    /// One of the file's cells, in the region's.
    pub fn step(&self) -> DVec2 {
        let cells = |points: [usize; 2]| DVec2::from(points.map(|points| points as f64 - 1.0));
        cells([self.region.columns, self.region.rows]) / cells(self.points)
    }

    /// One of the file's cells, in metres.
    pub fn cell(&self, layout: &Layout) -> DVec2 {
        layout.cell(self.region.level) * self.step()
    }

    /// With the longer side of its cells, whose shape is `cell`, cut down to the shorter.
    pub fn with_square_cells(self, cell: DVec2) -> Self {
        let stretch = cell / cell.min_element();
        Self {
            points: [0, 1].map(|axis| ((self.points[axis] - 1) as f64 * stretch[axis]).round() as usize + 1),
            ..self
        }
    }
}
