//! Turning a grid the right way round.

use crate::formats::Raster;
use glam::{DAffine2, DVec2};

/// Mirrors the samples until columns run east and rows south, and keeps each where it was on Earth.
pub fn put_north_first(raster: &mut Raster) {
    let Some(transform) = &mut raster.description.transform else { return };
    let columns = raster.columns;
    let rows = raster.samples.len() / columns;
    if transform.x_axis.x < 0.0 {
        raster.samples.chunks_mut(columns).for_each(<[f32]>::reverse);
        *transform *= DAffine2::from_cols(DVec2::NEG_X, DVec2::Y, DVec2::X * (columns - 1) as f64);
    }
    if transform.matrix2.determinant() > 0.0 {
        let (upper, lower) = raster.samples.split_at_mut(rows / 2 * columns);
        for (north, south) in upper.chunks_mut(columns).zip(lower.rchunks_mut(columns)) {
            north.swap_with_slice(south);
        }
        *transform *= DAffine2::from_cols(DVec2::X, DVec2::NEG_Y, DVec2::Y * (rows - 1) as f64);
    }
}
