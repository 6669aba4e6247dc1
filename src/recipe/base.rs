//! What a recipe knows of the heightmap that it starts from. The heights stay in the file, and in
//! [`import`](crate::import)'s cache.

use crate::{
    Fingerprint, Message,
    earth::{CellSource, Georeference, length_name},
    formats::Encoding,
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
    /// How it stores its heights, if the user had to say.
    pub format: Option<Encoding>,
    /// The metres of black and white, if its samples are taken as shades.
    pub range: Option<[f64; 2]>,
    /// Its heights are multiplied by this.
    pub scale: f64,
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
    /// Its place and the size of its cells, if the file gives them.
    pub georeference: Option<Georeference>,
    /// What its samples were taken to be.
    pub meaning: Meaning,
    /// The sample that is white, if they can be taken as shades.
    pub white: Option<f32>,
    /// The lowest and the highest sample.
    pub samples: HeightRange,
    /// Half of the samples lie under this one.
    pub median: f32,
    /// In the samples' own unit.
    pub texture: Texture,
    /// How many points had no data.
    pub filled: usize,
}

/// What a file's samples were taken to be. All but shades have been turned into metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// From black to white.
    Shades,
    /// Heights, in a unit of so many metres.
    Heights(f64),
    /// Heights in no stated unit, so in that of the cells, which is so many metres.
    HeightsLikeCells(f64),
}

/// What carries a ground's own finest detail on to the next level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Texture {
    /// 1 − h.
    pub roughness: f64,
    /// The next level's largest offset.
    pub amplitude: f64,
}

impl BaseFacts {
    /// The metres of black and white until others are given, if the samples are shades.
    pub fn usual_range(&self) -> Option<[f64; 2]> {
        (self.meaning == Meaning::Shades).then_some([0.0, 1000.0])
    }
}

impl Base {
    /// With nothing changed by the user.
    pub fn as_found(self) -> Self {
        Self { range: self.facts.usual_range(), scale: 1.0, ..self }
    }

    /// From the file's samples to metres.
    pub fn rescale(&self) -> Rescale {
        let Some(([black, white], white_sample)) = self.range.zip(self.facts.white) else {
            return Rescale { offset: 0.0, factor: self.scale };
        };
        Rescale { offset: black * self.scale, factor: (white - black) * self.scale / f64::from(white_sample) }
    }

    fn cells(&self) -> DVec2 {
        DVec2::from(self.facts.map.last().map(|last| last as f64))
    }

    /// The map's width in metres, if the file gives it.
    pub fn own_extent(&self) -> Option<f64> {
        Some(self.facts.georeference.as_ref()?.cell.x * self.cells().x)
    }

    /// Its place on Earth, unless `extent` makes the land another size than it is there.
    pub fn georeference(&self, extent: f64) -> Option<&Georeference> {
        const SAME_SIZE: f64 = 1e-3;
        self.facts
            .georeference
            .as_ref()
            .filter(|_| self.own_extent().is_some_and(|own| (extent / own - 1.0).abs() < SAME_SIZE))
    }

    /// How its points lie on a map that is `extent` metres wide.
    pub fn layout(&self, extent: f64) -> Layout {
        let map = self.facts.map;
        let own = self.facts.georeference.as_ref().map_or(DVec2::ONE, |place| place.cell) * self.cells();
        let metres = DVec2::new(extent, extent * (own.y / own.x));
        Layout { level: map.level, cells: map.last(), metres, bounded: true }
    }

    /// The file's name, without its folder.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    /// What was taken from the file, and what was assumed.
    pub fn describe(&self, extent: f64) -> Message {
        let BaseFacts { map, ref georeference, filled, .. } = *self.facts;
        let mut message = message!("{}: {} × {} points", self.name(), map.columns, map.rows);
        if let Some(name) = georeference.as_ref().and_then(|place| place.crs.name.as_ref()) {
            message.text += &format!(" in {name:.80}");
        }
        if filled > 0 {
            message.text += &format!(", of which {filled} had no data and were filled from their neighbours");
        }
        for part in [self.describe_cells(extent), self.describe_heights()] {
            message.text += &format!(". {}", part.text);
            message.see.extend(part.see);
        }
        message
    }

    fn describe_cells(&self, extent: f64) -> Message {
        let source = match self.facts.georeference.as_ref().map(|place| place.source) {
            None => message!("assumed, since the file has no scale").see("extent"),
            _ if self.georeference(extent).is_none() => message!("by the extent given"),
            Some(CellSource::Lengths(1.0)) => message!("from the file"),
            Some(CellSource::Lengths(metres)) => message!("from the file's {}", length_name(metres)),
            Some(CellSource::Stretched(times)) => {
                message!("on the ground, which its projection draws {times:.2} times as wide")
            }
            Some(CellSource::Degrees(latitude)) => message!("from the file's degrees, at latitude {latitude:.1}°"),
            Some(CellSource::GuessedDegrees(latitude)) => {
                message!("assuming that the file counts in degrees, at latitude {latitude:.1}°").see("extent")
            }
            Some(CellSource::GuessedMetres) => message!("assuming that the file counts in metres").see("extent"),
        };
        let cell = self.layout(extent).cell(self.facts.map.level);
        Message { text: format!("Cells are {:.2} × {:.2} m, {}", cell.x, cell.y, source.text), ..source }
    }

    fn describe_heights(&self) -> Message {
        let mut source = match (self.range, self.facts.meaning) {
            (Some([black, white]), _) => {
                message!("with black taken as {black} m and white as {white} m").see("base-range")
            }
            (_, Meaning::Shades | Meaning::Heights(1.0) | Meaning::HeightsLikeCells(1.0)) => message!("from the file"),
            (_, Meaning::Heights(metres)) => message!("from the file's {}", length_name(metres)),
            (_, Meaning::HeightsLikeCells(metres)) => {
                message!("assuming that they are in {}, as the cells are", length_name(metres)).see("base-scale")
            }
        };
        if self.scale != 1.0 {
            source.text += &format!(", times {}", self.scale);
        }
        let HeightRange { low, high } = HeightRange::of(
            &[self.facts.samples.low, self.facts.samples.high].map(|sample| self.rescale().metres(sample)),
        );
        Message { text: format!("Heights run from {low:.2} to {high:.2} m, {}", source.text), ..source }
    }
}
