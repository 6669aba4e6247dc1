//! What the land on screen holds.

use super::{Chunk, Key, Subject};
use bevy::platform::collections::HashMap;
use orogen::{
    colour::{Cover, Ramp, Relief},
    document::Finish,
    grid::{Ground, HeightRange, Layout},
    lesson::Partial,
    terrain::Terrain,
};
use std::{sync::Arc, time::Duration};

/// How the ground is shaded. In upper case, each is a switch in the shaders.
#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Style {
    /// Ground cover, water, shadows and haze.
    Landscape,
    /// The ground itself is water.
    Ocean,
    Clay,
    Curvature,
    /// Flat facets in the mesh's own colours, so that every triangle can be seen.
    Facets,
}

/// Cheap to clone: the background task takes a copy, and hands back a better one.
#[derive(Clone)]
pub struct Land {
    pub subject: Subject,
    pub terrain: Arc<Terrain>,
    pub partial: Option<Arc<Partial>>,
    pub ramp: Arc<Ramp>,
    pub cover: Arc<Cover>,
    /// The finest level to draw.
    pub deepest: u8,
    /// How long the terrain took to get ready, before any height was asked of it.
    pub setup_time: Duration,
    /// A wide one and a close one.
    pub reliefs: [Option<Arc<Relief>>; 2],
    pub chunks: HashMap<Key, Arc<Chunk>>,
    /// Once every height of the map has been generated.
    pub measured: Option<Measured>,
    /// Whether the camera was saved on this recipe's finished land, which may still be on its way.
    pub fits_camera: bool,
}

/// The whole map, at its full size.
#[derive(Clone, Copy)]
pub struct Measured {
    pub range: HeightRange,
    /// How long generating all its heights took.
    pub took: Duration,
}

impl Land {
    pub fn ground(&self) -> Arc<dyn Ground> {
        self.partial.clone().map_or(self.terrain.clone() as Arc<dyn Ground>, |partial| partial)
    }

    pub fn layout(&self) -> &Layout {
        self.terrain.layout()
    }

    pub fn style(&self) -> Style {
        match self.subject.finish {
            _ if self.subject.lesson.is_some() => Style::Facets,
            Finish::Clay => Style::Clay,
            Finish::Curvature => Style::Curvature,
            Finish::Natural if self.subject.recipe.is_ocean() => Style::Ocean,
            Finish::Natural => Style::Landscape,
        }
    }

    /// The height of the water in scene space, if there is any.
    pub fn water(&self) -> Option<f64> {
        let altitudes = self.ramp.altitudes;
        (altitudes.has_sea && self.style() == Style::Landscape).then(|| self.scene_height(altitudes.sea_level))
    }

    pub fn scene_height(&self, metres: impl Into<f64>) -> f64 {
        metres.into() * self.subject.lighting.exaggeration
    }
}
