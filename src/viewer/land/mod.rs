//! The land on screen: a terrain and those of its chunks that have been built.

mod build;
mod chunk;
mod extent;
mod select;
mod subject;

pub use build::Order;
pub use chunk::{Chunk, Grid, Key};
pub use select::{Selection, Side};
pub use subject::Subject;

use bevy::platform::collections::HashMap;
use orogen::{
    colour::{Cover, Ramp, Relief},
    lesson::Partial,
    terrain::{Ground, HeightRange, Layout, Terrain},
};
use std::{sync::Arc, time::Duration};

/// Cheap to clone: the background task takes a copy, and hands back a better one.
#[derive(Clone)]
pub struct Land {
    pub subject: Subject,
    pub terrain: Arc<Terrain>,
    pub partial: Option<Arc<Partial>>,
    pub ramp: Arc<Ramp>,
    pub cover: Arc<Cover>,
    pub relief: Option<Arc<Relief>>,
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

    /// The finest level to draw.
    pub fn deepest(&self) -> u8 {
        self.ground().map().level
    }

    /// The height of the water in scene space, if there is any. A lesson shows none.
    pub fn water(&self) -> Option<f64> {
        let altitudes = self.ramp.altitudes;
        (altitudes.has_sea && self.partial.is_none()).then(|| self.scene_height(altitudes.sea_level))
    }

    pub fn scene_height(&self, metres: impl Into<f64>) -> f64 {
        metres.into() * self.subject.lighting.exaggeration
    }
}
