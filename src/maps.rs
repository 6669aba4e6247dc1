//! The land as a flat picture, a pixel a point. The 2D view and the exported maps share this code.

use crate::{
    colour::{Colour, Cover, Ramp},
    formats::png::Channels,
    grid::{HeightRange, Heightmap, Layout, Region, Slopes},
    mesh::{Vertex, fill_vertices},
    simd::{byte, vectorised},
    smoothstep,
    terrain::{Terrain, erosion::Rivers},
};
use glam::{DVec2, Vec3};
use std::{f32::consts::TAU, sync::Arc};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// What a picture of the land shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum MapKind {
    /// Black for the lowest point and white for the highest.
    #[default]
    Height,
    /// Sand, plants, rock and snow, as in the view but unlit.
    Colour,
    /// Grey, lit from the north-west.
    Hillshade,
    /// Red points east and green north, as OpenGL, Unity and Godot expect. For Unreal, green points south.
    Normal,
    /// Weights that sum to 1: plants in red, rock in green, sand in blue and snow in alpha.
    Splat,
    /// White where a river runs, and black elsewhere.
    Rivers,
    /// The classic demo effect: heights through a rainbow.
    Plasma,
    /// High ground as cloud, and low as blue sky.
    Clouds,
}

impl MapKind {
    /// Whether it is a picture to tile, which must not repeat a wrapped map's first row and column.
    pub fn is_texture(self) -> bool {
        matches!(self, Self::Plasma | Self::Clouds)
    }

    /// Which of a pixel's channels it uses.
    pub fn channels(self) -> Channels {
        match self {
            Self::Hillshade | Self::Rivers => Channels::Grayscale,
            Self::Splat => Channels::Rgba,
            _ => Channels::Rgb,
        }
    }
}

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
    layout: Layout,
    rivers: Option<Arc<Rivers>>,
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
        // Uneroded land has no rivers of its own, so they are found now.
        let find_rivers = || terrain.rivers().cloned().unwrap_or_else(|| Arc::new(terrain.erosion().rivers()));
        let ramp = terrain.ramp();
        Self {
            kind,
            cover: Cover::new(terrain.recipe().palette.palette(), ramp.altitudes.has_sea),
            ramp,
            range: terrain.survey().range,
            gradient: gradient.collect(),
            layout: *terrain.layout(),
            rivers: (kind == MapKind::Rivers && terrain.recipe().why_no_rivers().is_none()).then(find_rivers),
            green_is_south: false,
        }
    }

    /// Appends the pixels of `band`, in the kind's own channels. `heights` needs a margin of one point.
    /// `corner` is the ground position of the band's first point, and `cell` is in metres.
    pub fn paint(&self, heights: &Heightmap, band: Region, corner: DVec2, cell: DVec2, bytes: &mut Vec<u8>) {
        let start = bytes.len();
        let row_bytes = band.columns * self.kind.channels().samples();
        bytes.resize(start + band.rows * row_bytes, 0);
        let mut vertices = Vec::new();
        for (index, pixels) in bytes[start..].chunks_exact_mut(row_bytes).enumerate() {
            let row = band.band(index..index + 1);
            match self.kind {
                MapKind::Hillshade => vectorised!(hillshade(Slopes::along(heights, row, cell), pixels)),
                MapKind::Rivers => self.paint_rivers(corner + cell * DVec2::Y * index as f64, cell.x, pixels),
                _ => {
                    fill_vertices(heights, row, cell, &self.ramp, &mut vertices);
                    self.paint_vertices(&vertices, pixels);
                }
            }
        }
    }

    fn paint_rivers(&self, first: DVec2, step: f64, pixels: &mut [u8]) {
        let Some(rivers) = &self.rivers else { return };
        for (column, pixel) in pixels.iter_mut().enumerate() {
            *pixel = byte(rivers.cover(&self.layout, first + DVec2::X * step * column as f64)) as u8;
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
