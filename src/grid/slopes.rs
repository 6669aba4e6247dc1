//! How the ground falls at each point of a row.

use super::{Heightmap, Region};
use glam::DVec2;

/// The heights on each side of a row's points.
#[derive(Clone, Copy)]
pub struct Slopes<'a> {
    west: &'a [f32],
    east: &'a [f32],
    north: &'a [f32],
    south: &'a [f32],
    /// 1 over the metres between two opposite neighbours.
    per_metre: [f32; 2],
}

impl<'a> Slopes<'a> {
    /// For the first row of `region`. `heights` needs a margin of one point, and `cell` is in metres.
    #[inline(always)]
    pub fn along(heights: &'a Heightmap, region: Region, cell: DVec2) -> Self {
        let run = |east, south| heights.run(region.x + east, region.y + south, region.columns);
        let per_metre = (0.5 / cell).as_vec2().into();
        Self { west: run(-1, 0), east: run(1, 0), north: run(0, -1), south: run(0, 1), per_metre }
    }

    /// The metres that each point falls in a metre eastward, and in one southward. With a 1 between
    /// them, the two point along the ground's normal.
    #[inline(always)]
    pub fn falls(self) -> impl Iterator<Item = [f32; 2]> {
        let across = self.west.iter().zip(self.east).map(move |(west, east)| (west - east) * self.per_metre[0]);
        let down = self.north.iter().zip(self.south).map(move |(north, south)| (north - south) * self.per_metre[1]);
        across.zip(down).map(|(east, south)| [east, south])
    }
}
