//! A finished square of one level.

use super::canvas::{self, Canvas};
use crate::{
    grid::{Heightmap, Region},
    maths::smaller,
    simd::byte,
};

pub struct Tile {
    pub heights: Heightmap,
    /// The cells that drain through each point. No more than a byte holds would cut any deeper.
    areas: Vec<u8>,
}

impl Tile {
    /// `heights` are metres above `datum`.
    #[inline(always)]
    pub fn new(region: Region, heights: &Canvas, datum: f32, areas: &Canvas) -> Self {
        let mut tile = Self { heights: Heightmap::flat(region, 0.0), areas: vec![0; region.points()] };
        for (to, from) in tile.heights.heights_mut().chunks_exact_mut(region.columns).zip(canvas::tile_rows(heights)) {
            for (to, from) in to.iter_mut().zip(from) {
                *to = from + datum;
            }
        }
        for (to, from) in tile.areas.chunks_exact_mut(region.columns).zip(canvas::tile_rows(areas)) {
            for (to, &from) in to.iter_mut().zip(from) {
                *to = byte(smaller(from * (1.0 / 255.0), 1.0)) as u8;
            }
        }
        tile
    }

    /// Writes the heights from (x, y) eastward.
    pub fn copy_heights(&self, x: i64, y: i64, to: &mut [f32]) {
        to.copy_from_slice(self.heights.run(x, y, to.len()));
    }

    /// The same for the areas.
    pub fn copy_areas(&self, x: i64, y: i64, to: &mut [f32]) {
        let region = self.heights.region();
        let start = (y - region.y) as usize * region.columns + (x - region.x) as usize;
        for (to, &area) in to.iter_mut().zip(&self.areas[start..]) {
            *to = area.into();
        }
    }
}
