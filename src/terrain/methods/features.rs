//! Hills and waves: surfaces with features of one size, unlike a fractal.

use crate::recipe::{Resolved, Surface};
use glam::DVec2;
use std::f64::consts::TAU;

/// The covariance height² · exp(−r²/reach²) · cos(2π wave · r). Lengths are in map widths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features {
    /// The standard deviation, in metres.
    pub height: f64,
    /// How far apart two points can be, and still be alike.
    pub reach: f64,
    /// Waves per map width, east and south. Zero for hills.
    pub wave: DVec2,
    /// The first level with four cells to a feature.
    pub level: u8,
}

impl Features {
    pub fn of(recipe: &Resolved) -> Option<Self> {
        let size = recipe.feature_size / recipe.extent;
        let (east, north) = libm::sincos(recipe.direction.to_radians());
        let (reach, wave) = match recipe.surface {
            Surface::Fractal => return None,
            Surface::Hills => (size, DVec2::ZERO),
            Surface::Waves => (2.0 * size, DVec2::new(east, -north) / size),
        };
        // The allowance keeps a size of exactly 2^−n at one level, however its division rounds.
        let level = libm::ceil(libm::log2(4.0 / size) - 1e-9) as u8;
        Some(Self { height: recipe.feature_height, reach, wave, level })
    }

    /// The covariance over height².
    pub fn correlation(&self, way: DVec2) -> f64 {
        libm::exp(-way.length_squared() / (self.reach * self.reach)) * libm::cos(TAU * self.wave.dot(way))
    }
}
