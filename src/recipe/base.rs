//! What a recipe knows of the heightmap that it starts from. The heights stay in the file, and in
//! [`import`](crate::import)'s cache.

use crate::{
    Fingerprint, Message,
    formats::Scale,
    grid::{HeightRange, Layout, Region, Rescale},
    message::message,
};
use glam::DVec2;
use std::{path::PathBuf, sync::Arc};

/// A heightmap's file, and how to take it.
#[derive(Clone, Debug, PartialEq)]
pub struct Base {
    /// Absolute, with no links in it.
    pub path: PathBuf,
    /// The metres of black and white, for a file that stores none.
    pub range: Option<[f64; 2]>,
    /// What was found in it.
    pub facts: Arc<BaseFacts>,
}

/// What reading a heightmap found.
#[derive(Debug, PartialEq)]
pub struct BaseFacts {
    /// Of its samples.
    pub fingerprint: Fingerprint,
    /// Its points, in the north-west of the smallest square lattice that holds them.
    pub map: Region,
    /// The size of a cell, if the file gives it.
    pub scale: Option<Scale>,
    /// The metres of black and white until others are given, for a file that stores none.
    pub usual_range: Option<[f64; 2]>,
    /// The lowest and the highest sample.
    pub samples: HeightRange,
    /// In the samples' own unit.
    pub texture: Texture,
    /// How many points had no data.
    pub filled: usize,
}

/// What carries a ground's own finest detail on to the next level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Texture {
    /// 1 − h.
    pub roughness: f64,
    /// The next level's largest offset.
    pub amplitude: f64,
}

impl Base {
    /// From the file's samples to metres.
    pub fn rescale(&self) -> Rescale {
        self.range.map_or(Rescale::NONE, |[black, white]| Rescale { offset: black, factor: white - black })
    }

    fn cells(&self) -> DVec2 {
        DVec2::from(self.facts.map.last().map(|last| last as f64))
    }

    /// The map's width in metres, if the file gives it.
    pub fn own_extent(&self) -> Option<f64> {
        Some(self.facts.scale?.metres().x * self.cells().x)
    }

    /// How its points lie on a map that is `extent` metres wide.
    pub fn layout(&self, extent: f64) -> Layout {
        let map = self.facts.map;
        let own = self.facts.scale.map_or(DVec2::ONE, Scale::metres) * self.cells();
        let metres = DVec2::new(extent, extent * (own.y / own.x));
        Layout { level: map.level, cells: map.last(), metres, bounded: true }
    }

    /// The file's name, without its folder.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    /// What was taken from the file, and what was assumed.
    pub fn describe(&self, extent: f64) -> Message {
        let BaseFacts { map, scale, samples, filled, .. } = *self.facts;
        let cell = self.layout(extent).cell(map.level);
        let [low, high] = [samples.low, samples.high].map(|sample| self.rescale().metres(sample));
        let cell_source = match scale {
            None => "assumed, since the file has no scale".into(),
            _ if Some(extent) != self.own_extent() => "by the extent given".into(),
            Some(Scale::Degrees { latitude, .. }) => format!("from the file's degrees, at latitude {latitude:.1}°"),
            Some(Scale::Metres(_)) => "from the file".into(),
        };
        let height_source = match self.range {
            Some([black, white]) => format!("with black taken as {black} m and white as {white} m"),
            None => "from the file".into(),
        };
        let mut message = message!("{}: {} × {} points", self.name(), map.columns, map.rows);
        if filled > 0 {
            message.text += &format!(", of which {filled} had no data and were filled from their neighbours");
        }
        message.text += &format!(". Cells are {:.2} × {:.2} m, {cell_source}", cell.x, cell.y);
        message.text += &format!(". Heights run from {low:.2} to {high:.2} m, {height_source}");
        message.see.extend(scale.is_none().then_some("extent"));
        message.see.extend(self.range.map(|_| "base-range"));
        message
    }
}
