//! The lattice that subdivision starts from.

use super::{Region, offsets::Offsets};

#[derive(Debug)]
pub enum Root {
    /// The four corners of the map: north-west, north-east, south-west, south-east.
    Corners([f32; 4]),
    /// A random height at the corners of every map.
    Seeded(Offsets),
}

impl Root {
    pub fn level(&self) -> u8 {
        match self {
            Self::Corners(_) | Self::Seeded(_) => 0,
        }
    }

    /// Writes the heights of `region`, which is of the root's level or coarser.
    pub fn fill(&self, region: Region, heights: &mut [f32]) {
        for (row, y) in heights.chunks_exact_mut(region.columns).zip(region.ys()) {
            let points = row.iter_mut().zip(region.xs());
            match self {
                Self::Corners(corners) => {
                    points.for_each(|(height, x)| *height = corners[(2 * (y & 1) + (x & 1)) as usize]);
                }
                Self::Seeded(offsets) => points.for_each(|(height, x)| *height = offsets.at(x, y)),
            }
        }
    }
}
