//! The land as a flat picture, a pixel a point. The 2D view and the exported maps share this code.

use crate::{
    colour::{Colour, Cover, Ramp},
    formats::png::Channels,
    grid::{HeightRange, Layout},
    mesh::Vertex,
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

    /// RGBA, for a vertex at a ground position. Only a splat map uses the alpha.
    #[inline]
    pub fn pixel(&self, vertex: &Vertex, ground: DVec2) -> [u8; 4] {
        let normal = || vertex.unit_normal();
        let cell = || Cover::index(self.ramp.altitudes.of(vertex.height), normal().with_y(0.0).length());
        let grey = |shade: f32| Colour(Vec3::splat(shade)).bytes();
        match self.kind {
            MapKind::Colour => self.cover.colours[cell()],
            MapKind::Splat => self.cover.weights[cell()],
            MapKind::Rivers => grey(self.rivers.as_ref().map_or(0.0, |rivers| rivers.cover(&self.layout, ground))),
            MapKind::Hillshade => grey(normal().dot(TOWARD_HILLSHADE_SUN).max(0.0)),
            MapKind::Normal => {
                let Vec3 { x, y, z } = normal();
                Colour(Vec3::new(x, if self.green_is_south { z } else { -z }, y) * 0.5 + 0.5).bytes()
            }
            MapKind::Height | MapKind::Plasma | MapKind::Clouds => {
                let step = (vertex.height - self.range.low) / self.range.span() * GRADIENT_STEPS as f32;
                self.gradient[(step as usize).min(GRADIENT_STEPS - 1)]
            }
        }
    }
}
