//! The pixels of each kind of map.

use super::{MapKind, wetness::Wetness};
use crate::{
    colour::{Colour, Cover, Ramp},
    grid::{Ground, HeightRange, Heightmap, Region, Slopes},
    mesh::{Vertex, fill_vertices},
    simd::{byte, vectorised},
    smoothstep,
    terrain::Terrain,
};
use glam::{DVec2, Vec3};
use std::f32::consts::{FRAC_2_PI, TAU};

/// From the north-west, 45° up, as on printed maps.
const TOWARD_HILLSHADE_SUN: Vec3 = Vec3::new(-0.5, 0.707, -0.5);
const GRADIENT_STEPS: usize = 2048;
const SKY: u32 = 0x3f7fd0;
const CLOUD: u32 = 0xffffff;

/// Gives the pixels of one kind of map of one terrain.
pub struct MapPainter {
    kind: MapKind,
    ramp: Ramp,
    cover: Cover,
    /// The survey's, so that tiles match.
    range: HeightRange,
    /// By height, for the kinds that need nothing else.
    gradient: Vec<[u8; 4]>,
    /// For the kinds that show water, and not the ground.
    wetness: Option<Wetness>,
    /// Whether a normal map's green points south.
    pub green_is_south: bool,
}

impl MapPainter {
    /// `cycle` turns plasma's colours, once round from 0 to 1.
    pub fn new(kind: MapKind, terrain: &Terrain, cycle: f32) -> Self {
        let colour = |share: f32| match kind {
            MapKind::Plasma => {
                let lags = Vec3::new(0.0, 1.0 / 3.0, 2.0 / 3.0);
                Colour(lags.map(|lag| 0.5 + 0.5 * (TAU * (2.0 * share + cycle - lag)).cos()))
            }
            MapKind::Clouds => Colour::from(SKY).mixed(CLOUD.into(), smoothstep(0.36, 0.78, share)),
            _ => Colour(Vec3::splat(share)),
        };
        let gradient = (0..GRADIENT_STEPS).map(|step| colour(step as f32 / (GRADIENT_STEPS - 1) as f32).bytes());
        let ramp = terrain.ramp();
        Self {
            kind,
            cover: Cover::new(terrain.recipe().palette.palette(), ramp.altitudes.has_sea),
            ramp,
            range: terrain.survey().range,
            gradient: gradient.collect(),
            wetness: Wetness::new(kind, terrain),
            green_is_south: false,
        }
    }

    /// What to fill the `heights` for [`paint`](Self::paint) from: `ground` itself, for most kinds.
    pub fn source<'a>(&'a self, ground: &'a dyn Ground) -> &'a dyn Ground {
        self.wetness.as_ref().map_or(ground, |wetness| wetness)
    }

    /// Appends the pixels of `band`, in the kind's own channels. `heights` needs a margin of one point,
    /// and `cell` is in metres.
    pub fn paint(&self, heights: &Heightmap, band: Region, cell: DVec2, bytes: &mut Vec<u8>) {
        let start = bytes.len();
        let row_bytes = band.columns * self.kind.channels().samples();
        bytes.resize(start + band.rows * row_bytes, 0);
        let mut vertices = Vec::new();
        for (index, pixels) in bytes[start..].chunks_exact_mut(row_bytes).enumerate() {
            let row = band.band(index..index + 1);
            match self.kind {
                MapKind::Hillshade => vectorised!(hillshade(Slopes::along(heights, row, cell), pixels)),
                MapKind::Slope => vectorised!(steepness(Slopes::along(heights, row, cell), pixels)),
                _ if self.wetness.is_some() => vectorised!(grey(heights.run(row.x, row.y, row.columns), pixels)),
                _ => {
                    fill_vertices(heights, row, cell, &self.ramp, &mut vertices);
                    self.paint_vertices(&vertices, pixels);
                }
            }
        }
    }

    fn paint_vertices(&self, vertices: &[Vertex], pixels: &mut [u8]) {
        let cover_cell = |vertex: &Vertex| {
            Cover::index(self.ramp.altitudes.of(vertex.height), vertex.unit_normal().with_y(0.0).length())
        };
        let normal = |vertex: &Vertex| {
            let Vec3 { x, y, z } = vertex.unit_normal();
            Colour(Vec3::new(x, if self.green_is_south { z } else { -z }, y) * 0.5 + 0.5).bytes()
        };
        let by_height = |vertex: &Vertex| {
            let step = (vertex.height - self.range.low) / self.range.span() * GRADIENT_STEPS as f32;
            self.gradient[(step as usize).min(GRADIENT_STEPS - 1)]
        };
        match self.kind {
            MapKind::Splat => each::<4>(vertices, pixels, |vertex| self.cover.weights[cover_cell(vertex)]),
            MapKind::Colour => each::<3>(vertices, pixels, |vertex| self.cover.colours[cover_cell(vertex)]),
            MapKind::Normal => each::<3>(vertices, pixels, normal),
            _ => each::<3>(vertices, pixels, by_height),
        }
    }
}

/// Gives each pixel the first channels of its vertex's colour.
fn each<const CHANNELS: usize>(vertices: &[Vertex], pixels: &mut [u8], colour: impl Fn(&Vertex) -> [u8; 4]) {
    for (pixel, vertex) in pixels.as_chunks_mut::<CHANNELS>().0.iter_mut().zip(vertices) {
        pixel.copy_from_slice(&colour(vertex)[..CHANNELS]);
    }
}

#[inline(always)]
fn hillshade(slopes: Slopes, pixels: &mut [u8]) {
    let sun = TOWARD_HILLSHADE_SUN;
    for (pixel, [east, south]) in pixels.iter_mut().zip(slopes.falls()) {
        let facing = (east * sun.x + sun.y + south * sun.z) / (east * east + south * south + 1.0).sqrt();
        *pixel = byte(if facing > 0.0 { facing } else { 0.0 }) as u8;
    }
}

#[inline(always)]
fn steepness(slopes: Slopes, pixels: &mut [u8]) {
    for (pixel, [east, south]) in pixels.iter_mut().zip(slopes.falls()) {
        *pixel = byte((east * east + south * south).sqrt().atan() * FRAC_2_PI) as u8;
    }
}

#[inline(always)]
fn grey(shares: &[f32], pixels: &mut [u8]) {
    for (pixel, &share) in pixels.iter_mut().zip(shares) {
        *pixel = byte(share) as u8;
    }
}
