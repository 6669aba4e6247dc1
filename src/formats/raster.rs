//! A heightmap as a file has it.

use crate::{earth::Crs, grid::Rescale};
use glam::{DAffine2, DVec2};
use std::io;

/// Its samples, and what it says of them. [`import`](crate::import) turns that into metres.
#[derive(Debug, Default)]
pub struct Raster {
    /// Points a row.
    pub columns: usize,
    /// Row by row, as stored. NaN where the file has no data.
    pub samples: Vec<f32>,
    /// The sample that would be white, if they are whole numbers with no sign.
    pub white: Option<f32>,
    /// Whether it is an ordinary picture, whose samples are shades even if it has a place on Earth.
    pub is_picture: bool,
    /// The rest.
    pub description: Description,
}

/// What a file, or one beside it, says of its samples.
#[derive(Clone, Debug, Default)]
pub struct Description {
    /// From (column, row) to coordinates. Points lie at the centres of cells.
    pub transform: Option<DAffine2>,
    /// What those coordinates are.
    pub crs: Option<Crs>,
    /// The sample that marks a gap.
    pub no_data: Option<f32>,
    /// From samples to heights.
    pub rescale: Option<Rescale>,
    /// The metres in one unit of those heights.
    pub height_unit: Option<f64>,
}

impl Description {
    /// With `other`'s word on whatever this is silent about.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            transform: self.transform.or(other.transform),
            crs: self.crs.or(other.crs),
            no_data: self.no_data.or(other.no_data),
            rescale: self.rescale.or(other.rescale),
            height_unit: self.height_unit.or(other.height_unit),
        }
    }
}

impl Raster {
    /// Along one side.
    pub const MOST_POINTS: u64 = 16_385;

    /// Returns the number of points. Readers call this before they allocate.
    pub(super) fn check_size(columns: u64, rows: u64) -> io::Result<usize> {
        if [columns, rows].iter().all(|side| (2..=Self::MOST_POINTS).contains(side)) {
            return Ok((columns * rows) as usize);
        }
        let most = Self::MOST_POINTS;
        Err(fault(format!("it has {columns} × {rows} points, and a base has 2 to {most} a side; crop or shrink it")))
    }
}

/// For rows that run south from `north_west`, which is the first point.
pub fn north_up(north_west: DVec2, cell: DVec2) -> DAffine2 {
    DAffine2::from_cols(DVec2::new(cell.x, 0.0), DVec2::new(0.0, -cell.y), north_west)
}

/// For a file that counts its cells from their corners.
pub fn from_corners(transform: DAffine2) -> DAffine2 {
    transform * DAffine2::from_translation(DVec2::splat(0.5))
}

/// What is wrong with a file.
pub fn fault(cause: impl std::fmt::Display) -> io::Error {
    io::Error::other(cause.to_string())
}
