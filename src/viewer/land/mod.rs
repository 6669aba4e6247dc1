//! The land on screen: a terrain and those of its chunks that have been built.

mod build;
mod chunk;
mod extent;
mod light;
mod select;
mod subject;

pub use build::Order;
pub use chunk::{Chunk, Grid, Key};
pub use select::{HORIZON, Selection, Side};
pub use subject::Subject;

use super::look::Finish;
use bevy::platform::collections::HashMap;
use orogen::{
    colour::{Cover, Ramp, Relief},
    grid::{HeightRange, Layout},
    lesson::Partial,
    terrain::{Ground, Terrain},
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
    /// Of the whole map at its full size, and how long generating all those heights took.
    pub census: Option<(HeightRange, Duration)>,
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
