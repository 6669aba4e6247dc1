//! How much to draw. A software renderer draws a sketch while things move, and the full picture,
//! over several frames, once they stop. A GPU draws the full picture always.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};
use std::time::Duration;
use wgpu::DeviceType;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    /// A chunk is split when its cells would be more pixels wide than this.
    pub cell_pixels: f64,
    /// Past this many chunks, all of them get coarser.
    pub chunks: usize,
    /// Past this many triangles, chunks skip points.
    pub triangles: usize,
    /// Past this many pixels, the picture is drawn smaller and stretched.
    pub pixels: f64,
    /// Whether edges are smoothed and the shader adds fine detail.
    pub polished: bool,
}

#[derive(Resource, Clone, Copy, Debug)]
pub struct Qualities {
    /// What is built before a new terrain is first shown.
    pub first: Quality,
    pub moving: Quality,
    pub resting: Quality,
    /// A picture with more is spread over several frames, so that the panel stays quick.
    pub triangles_a_frame: usize,
    /// The view is at rest when nothing has changed for this long.
    pub patience: Duration,
}

impl Qualities {
    const FULL: Quality =
        Quality { cell_pixels: 3.0, chunks: 600, triangles: usize::MAX, pixels: f64::MAX, polished: true };

    /// For a picture that nobody watches being drawn.
    pub const OFFLINE: Self =
        Self { patience: Duration::ZERO, ..Self::always(Quality { cell_pixels: 2.0, ..Self::FULL }) };

    const fn always(quality: Quality) -> Self {
        let first = Quality { cell_pixels: 8.0, chunks: 100, ..quality };
        Self {
            first,
            moving: quality,
            resting: quality,
            triangles_a_frame: usize::MAX,
            patience: Duration::from_millis(180),
        }
    }

    pub fn of(adapter: &RenderAdapterInfo) -> Self {
        match adapter.device_type {
            DeviceType::Cpu => {
                let sketch =
                    Quality { cell_pixels: 16.0, chunks: 48, triangles: 26_000, pixels: 330_000.0, polished: false };
                Self {
                    first: sketch,
                    resting: Quality { chunks: 160, ..Self::FULL },
                    triangles_a_frame: 30_000,
                    ..Self::always(sketch)
                }
            }
            DeviceType::DiscreteGpu => Self::always(Self::FULL),
            _ => Self::always(Quality { cell_pixels: 4.0, chunks: 250, ..Self::FULL }),
        }
    }
}
