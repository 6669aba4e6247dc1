//! The land as a flat picture, a pixel a point. The 2D view and the exported maps share this code.

use crate::{
    colour::{Colour, Cover, Ramp},
    grid::{HeightRange, Layout},
    mesh::Vertex,
    recipe::{Recipe, parameters::unless_drainable},
    smoothstep,
    terrain::{Terrain, erosion::Rivers},
};
use glam::{DVec2, Vec3};
use std::{f32::consts::TAU, sync::Arc};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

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
}

pub struct Painter {
    pub kind: MapKind,
    pub ramp: Ramp,
    cover: Cover,
    range: HeightRange,
    /// By height, for the kinds that need nothing else.
    gradient: Vec<[u8; 4]>,
    rivers: Option<(Arc<Rivers>, Layout)>,
    /// Whether a normal map's green points south.
    pub green_is_south: bool,
}

impl Painter {
    /// `cycle` turns plasma's colours, once round from 0 to 1.
    pub fn new(kind: MapKind, recipe: &Recipe, terrain: &Terrain, cycle: f32) -> Self {
        // The survey's range, so that tiles match.
        let (ramp, range) = (Ramp::new(recipe, terrain), terrain.survey().range);
        let colour = |share: f32| match kind {
            MapKind::Plasma => Colour(
                Vec3::new(0.0, 1.0 / 3.0, 2.0 / 3.0).map(|lag| 0.5 + 0.5 * (TAU * (2.0 * share + cycle - lag)).cos()),
            ),
            MapKind::Clouds => Colour::from(0x3f7fd0).mixed(0xffffff.into(), smoothstep(0.36, 0.78, share)),
            _ => Colour(Vec3::splat(share)),
        };
        let gradient = (0..2048).map(|step| colour(step as f32 / 2047.0).bytes()).collect();
        let cover = Cover::new(recipe.palette.palette(), ramp.altitudes.has_sea);
        // Uneroded land has no rivers of its own, so they are found now.
        let find = || Arc::new(terrain.erosion(recipe, recipe.drainage_map()).rivers());
        let rivers = (kind == MapKind::Rivers && unless_drainable(recipe).is_none())
            .then(|| (terrain.rivers.clone().unwrap_or_else(find), *terrain.layout()));
        Self { kind, ramp, cover, range, gradient, rivers, green_is_south: false }
    }

    /// RGBA. Only a splat map uses the alpha.
    #[inline]
    pub fn pixel(&self, vertex: &Vertex, ground: DVec2) -> [u8; 4] {
        let normal = || vertex.unit_normal();
        let cell = || Cover::index(self.ramp.altitudes.of(vertex.height), normal().with_y(0.0).length());
        match self.kind {
            MapKind::Colour => self.cover.colours[cell()],
            MapKind::Splat => self.cover.weights[cell()],
            MapKind::Rivers => {
                Colour(Vec3::splat(self.rivers.as_ref().map_or(0.0, |(rivers, layout)| rivers.cover(layout, ground))))
                    .bytes()
            }
            MapKind::Hillshade => Colour(Vec3::splat(normal().dot(Vec3::new(-0.5, 0.707, -0.5)).max(0.0))).bytes(),
            MapKind::Normal => {
                let Vec3 { x, y, z } = normal();
                Colour(Vec3::new(x, if self.green_is_south { z } else { -z }, y) * 0.5 + 0.5).bytes()
            }
            MapKind::Height | MapKind::Plasma | MapKind::Clouds => {
                let step = (vertex.height - self.range.low) / self.range.span() * self.gradient.len() as f32;
                self.gradient[(step as usize).min(self.gradient.len() - 1)]
            }
        }
    }
}
