//! How the land is shown. None of it changes a height or an exported file.

use bevy::{math::DVec3, prelude::*};
use orogen::{
    colour::Lighting,
    maps::MapKind,
    recipe::{Edges, Limits, Method, Recipe},
};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Degrees clockwise from north.
    pub sun_bearing: f64,
    /// Degrees above the horizon.
    pub sun_height: f64,
    /// Heights are drawn this many times taller.
    pub exaggeration: f64,
    /// Whether to go on subdividing near the camera, past the recipe's size.
    pub refines: bool,
    /// Whether the land runs to the horizon. Unless told, endless land does and wrapped land does not.
    pub horizon: Option<bool>,
    /// Metres between contour lines, or 0 for none.
    pub contours: f64,
    pub hides_rivers: bool,
    pub shows_legend: bool,
    pub flies: bool,
    pub tints_levels: bool,
    pub wireframe: bool,
    pub finish: Finish,
    /// A second method, shown beside the recipe's own.
    pub beside: Option<Method>,
    /// A flat map, shown in place of the 3D view.
    pub flat: Option<MapKind>,
    /// Whether plasma's colours keep turning.
    pub cycles: bool,
}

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
            sun_bearing: 270.0,
            sun_height: 29.0,
            exaggeration: 1.0,
            refines: false,
            horizon: None,
            contours: 0.0,
            hides_rivers: false,
            shows_legend: false,
            flies: false,
            tints_levels: false,
            wireframe: false,
            finish: Finish::Natural,
            beside: None,
            flat: None,
            cycles: false,
        }
    }
}

impl Look {
    pub const SUN_HEIGHTS: Limits = Limits(1.0, 90.0);
    pub const EXAGGERATIONS: Limits = Limits(0.01, 100.0);
    pub const CONTOURS: Limits = Limits(0.0, 1e5);

    pub fn shows_horizon(&self, recipe: &Recipe) -> bool {
        let edges = recipe.in_effect().edges;
        edges != Edges::Bounded && self.horizon.unwrap_or(edges == Edges::Endless)
    }

    pub fn refines(&self, recipe: &Recipe) -> bool {
        self.refines && recipe.in_effect().method != Method::Fourier
    }

    pub fn lighting(&self) -> Lighting {
        Lighting { sun_bearing: self.sun_bearing, exaggeration: self.exaggeration }
    }

    pub fn toward_sun(&self) -> DVec3 {
        super::camera::direction(self.sun_bearing, self.sun_height)
    }
}
