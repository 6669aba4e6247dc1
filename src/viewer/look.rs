//! How the land is shown. None of it changes a height or an exported file.

use bevy::{math::DVec3, prelude::*};
use orogen::colour::Lighting;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Degrees clockwise from north.
    pub sun_bearing: f64,
    /// Degrees above the horizon.
    pub sun_height: f64,
    /// Heights are drawn this many times taller.
    pub exaggeration: f64,
    pub wireframe: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { sun_bearing: 270.0, sun_height: 29.0, exaggeration: 1.0, wireframe: false }
    }
}

impl Look {
    pub fn lighting(&self) -> Lighting {
        Lighting { sun_bearing: self.sun_bearing, exaggeration: self.exaggeration }
    }

    pub fn toward_sun(&self) -> DVec3 {
        super::camera::direction(self.sun_bearing, self.sun_height)
    }
}
