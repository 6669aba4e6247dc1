//! How the land is shown.

use super::direction;
use crate::{
    colour::Lighting,
    maps::MapKind,
    recipe::{Edges, Method, Resolved},
    value::{Limits, Number, Unit},
};
use glam::DVec3;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// None of it changes a height or an exported file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Where the light comes from.
    pub sun: Sun,
    /// Heights are drawn this many times taller.
    pub exaggeration: f64,
    /// Metres between contour lines, or 0 for none.
    pub contours: f64,
    /// Whether to show which colour is which height.
    pub shows_legend: bool,
    /// Whether eroded valleys are left dry.
    pub hides_rivers: bool,
    /// Whether the triangles' edges are drawn.
    pub wireframe: bool,
    /// Whether to go on subdividing near the camera, past the recipe's size.
    pub refines: bool,
    /// Whether the land runs to the horizon. Unless told, endless land does and wrapped land does not.
    pub horizon: Option<bool>,
    /// Whether each chunk is coloured by its level.
    pub tints_levels: bool,
    /// Whether the ground is coloured by how steep it is.
    pub tints_slopes: bool,
    /// A second method, shown beside the recipe's own.
    pub beside: Option<Method>,
    /// How the ground is shaded.
    pub finish: Finish,
    /// A flat map, shown in place of the 3D view.
    pub flat: Option<MapKind>,
}

/// Where the sun is, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sun {
    /// Clockwise from north.
    pub bearing: f64,
    /// Above the horizon.
    pub height: f64,
}

impl Sun {
    /// What its height can be.
    pub const HEIGHT: Number = Number::new(Limits(1.0, 90.0), Unit::Degrees).usually(Limits(6.0, 85.0));

    /// The unit vector toward it.
    pub fn direction(self) -> DVec3 {
        direction(self.bearing, self.height)
    }
}

/// How the ground is shaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Finish {
    /// Plants, rock, snow and water.
    Natural,
    /// Bare clay under a low, raking light.
    Clay,
    /// Bright where the ground bends sharply.
    Curvature,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            sun: Sun { bearing: 270.0, height: 29.0 },
            exaggeration: 1.0,
            contours: 0.0,
            shows_legend: false,
            hides_rivers: false,
            wireframe: false,
            refines: false,
            horizon: None,
            tints_levels: false,
            tints_slopes: false,
            beside: None,
            finish: Finish::Natural,
            flat: None,
        }
    }
}

impl Look {
    /// Whether the land of `recipe` runs on past its map.
    pub fn shows_horizon(&self, recipe: &Resolved) -> bool {
        recipe.edges != Edges::Bounded && self.horizon.unwrap_or(recipe.edges == Edges::Endless)
    }

    /// Whether the land of `recipe` gains detail near the camera.
    pub fn refines(&self, recipe: &Resolved) -> bool {
        self.refines && recipe.method != Method::Fourier
    }

    /// What the shadows depend on.
    pub fn lighting(&self) -> Lighting {
        Lighting { sun_bearing: self.sun.bearing, exaggeration: self.exaggeration }
    }
}
