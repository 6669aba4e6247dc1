//! What to write.

use super::{Engine, Tile};
use crate::{
    Result,
    formats::{Format, Print},
    grid::HeightRange,
    lesson::Moment,
    maps::MapKind,
};
use std::path::{Path, PathBuf};

/// [`plan`](Self::plan) checks it, and [`run`](Self::run) writes it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Export {
    /// At least one.
    pub outputs: Vec<Output>,
    /// What a PNG holds.
    pub map: MapKind,
    /// Whose sizes and order of rows to use.
    pub engine: Option<Engine>,
    /// Simplifies meshes until a grid point would be further than this many metres from them.
    pub max_error: Option<f64>,
    /// The size of a solid.
    pub print: Print,
    /// The heights of 0 and 65535. By default, the lowest and highest that are written.
    pub range: Option<HeightRange>,
    /// If over 1, each output becomes this many files across and down.
    pub split: u32,
    /// A part to write, in place of the whole map.
    pub tile: Option<Tile>,
    /// How many of the recipe's finest levels to leave out.
    pub coarser: u8,
    /// The lesson's part-built ground at this moment, in place of the terrain. A recipe is still written whole.
    pub lesson: Option<Moment>,
}

/// One file that was asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    /// [`Output::STANDARD`] for standard output.
    pub path: PathBuf,
    /// What it is written as.
    pub format: &'static Format,
}

impl Output {
    /// The name that stands for standard output.
    pub const STANDARD: &str = "-";

    /// In the format that its extension names.
    pub fn file(path: impl Into<PathBuf>) -> Result<Self> {
        let path = path.into();
        Ok(Self { format: Format::of(&path)?, path })
    }

    /// Whether it goes to standard output.
    pub fn is_standard(&self) -> bool {
        self.path == Path::new(Self::STANDARD)
    }

    /// `land.png` becomes `land_X0_Y1.png`.
    pub(super) fn part(&self, x: i64, y: i64) -> Self {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("_X{x}_Y{y}."));
        name.push(self.path.extension().unwrap_or_default());
        Self { path: self.path.with_file_name(name), format: self.format }
    }
}
