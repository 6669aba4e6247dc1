//! A few points that are worked on together, and where each lies beside a path.

use glam::Vec2;

/// Few enough to stay in the cache, and for most strokes to miss them all.
pub const COLUMNS: usize = 48;
pub const ROWS: usize = 16;

/// Where one point lies beside a path.
#[derive(Clone, Copy)]
pub struct Spot {
    pub place: Vec2,
    /// To the path.
    pub distance: f32,
    /// From the nearest place on the path. Where two parts of that are about as near, it passes smoothly between them.
    pub offset: Vec2,
    /// The path's height there, in metres.
    pub height: f32,
}

/// A list for each part of a [`Spot`], since that is what vectorises.
#[derive(Default)]
pub struct Spots {
    pub easts: Vec<f32>,
    pub souths: Vec<f32>,
    pub distances: Vec<f32>,
    pub east_offsets: Vec<f32>,
    pub south_offsets: Vec<f32>,
    pub heights: Vec<f32>,
    /// The sums that offsets and heights are divided by.
    pub weights: Vec<f32>,
}

impl Spots {
    /// Gives each of `values` a new one.
    #[inline(always)]
    pub fn change(&self, values: &mut [f32], new: impl Fn(f32, Spot) -> f32) {
        let count = values.len();
        let [easts, souths, distances] = [&self.easts[..count], &self.souths[..count], &self.distances[..count]];
        let [east_offsets, south_offsets] = [&self.east_offsets[..count], &self.south_offsets[..count]];
        let heights = &self.heights[..count];
        for i in 0..count {
            let place = Vec2::new(easts[i], souths[i]);
            let offset = Vec2::new(east_offsets[i], south_offsets[i]);
            values[i] = new(values[i], Spot { place, distance: distances[i], offset, height: heights[i] });
        }
    }
}
