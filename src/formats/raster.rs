//! A heightmap as a file has it.

use glam::DVec2;
use std::io;

/// Its samples, and what it says of them.
#[derive(Debug, Default)]
pub struct Raster {
    /// Points a row.
    pub columns: usize,
    /// North row first. NaN where the file has no data.
    pub heights: Vec<f32>,
    /// If not, they run from 0 for black to 1 for white.
    pub is_in_metres: bool,
    /// The size of a cell, if the file gives it.
    pub scale: Option<Scale>,
}

/// A cell's width and depth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// On the ground.
    Metres(DVec2),
    /// Of longitude and latitude.
    Degrees {
        /// The cell.
        cell: DVec2,
        /// Of the middle of the map.
        latitude: f64,
    },
}

impl Scale {
    /// On the ground.
    pub fn metres(self) -> DVec2 {
        match self {
            Self::Metres(cell) => cell,
            // The length of a degree on the WGS 84 ellipsoid.
            Self::Degrees { cell, latitude } => {
                let cosine = |times: f64| libm::cos(times * latitude.to_radians());
                cell * DVec2::new(111_412.84 * cosine(1.0) - 93.5 * cosine(3.0), 111_132.92 - 559.82 * cosine(2.0))
            }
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
        Err(fault(format!(
            "it has {columns} × {rows} points, and a base has 2 to {} a side; crop or shrink it",
            Self::MOST_POINTS
        )))
    }

    /// The grey of each pixel, which has 1 or 2 channels, or 3 or 4 with equal red, green and blue.
    pub(super) fn grey(samples: Vec<f32>, channels: usize) -> io::Result<Vec<f32>> {
        let is_grey = |pixel: &[f32]| pixel[1..3].iter().all(|other| other.to_bits() == pixel[0].to_bits());
        match channels {
            1 => Ok(samples),
            3.. if !samples.chunks_exact(channels).all(is_grey) => Err(Self::not_grey()),
            _ => Ok(samples.into_iter().step_by(channels).collect()),
        }
    }

    pub(super) fn not_grey() -> io::Error {
        fault("it is a colour picture, and a heightmap must be grey")
    }

    pub(super) fn forget(mut self, no_data: Option<f32>) -> Self {
        self.heights.iter_mut().filter(|height| Some(**height) == no_data).for_each(|height| *height = f32::NAN);
        self
    }
}

/// What is wrong with a file.
pub fn fault(cause: impl std::fmt::Display) -> io::Error {
    io::Error::other(cause.to_string())
}
