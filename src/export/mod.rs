//! Writing terrain to files. The panel and the command line both come through [`Export`].

mod cut;
mod destination;
mod engine;
mod model;
mod plan;
mod sheet;
mod write;

pub use cut::{Cut, Tile};
pub use destination::{Draft, write_whole};
pub use engine::Engine;
pub(crate) use model::{Model, Placed};
pub use plan::Planned;
pub(crate) use sheet::{Sheet, Sink};

use crate::{Result, formats::Format, grid::HeightRange, maps::MapKind, recipe::Limits};
use serde::Serialize;
use std::{
    fmt,
    path::{Path, PathBuf},
};

/// What to write. [`plan`](Self::plan) checks it, and [`run`](Self::run) writes it.
#[derive(Clone, Debug, Default)]
pub struct Export {
    /// At least one.
    pub outputs: Vec<Output>,
    /// What a PNG holds.
    pub map: MapKind,
    pub engine: Option<Engine>,
    /// Simplifies meshes until a grid point would be further than this many metres from them.
    pub max_error: Option<f64>,
    pub print: Print,
    /// The heights of 0 and 65535. By default, the lowest and highest that are written.
    pub range: Option<HeightRange>,
    /// If over 1, each output becomes this many files across and down.
    pub split: u32,
    pub tile: Option<Tile>,
}

#[derive(Clone, Debug)]
pub struct Output {
    /// [`Output::STANDARD`] for standard output.
    pub path: PathBuf,
    pub format: Format,
}

impl Output {
    pub const STANDARD: &str = "-";

    pub fn file(path: impl Into<PathBuf>) -> Result<Self> {
        let path = path.into();
        Ok(Self { format: Format::of(&path)?, path })
    }

    pub fn is_standard(&self) -> bool {
        self.path == Path::new(Self::STANDARD)
    }

    /// `land.png` becomes `land_X0_Y1.png`.
    fn part(&self, x: i64, y: i64) -> Self {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("_X{x}_Y{y}."));
        name.push(self.path.extension().unwrap_or_default());
        Self { path: self.path.with_file_name(name), format: self.format }
    }
}

/// The size of a printed solid, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Print {
    pub width: f64,
    /// The thickness under the lowest point.
    pub base: f64,
}

impl Print {
    pub const WIDTHS: Limits = Limits(1.0, 10_000.0);
    pub const BASES: Limits = Limits(0.1, 1000.0);
}

impl Default for Print {
    fn default() -> Self {
        Self { width: 100.0, base: 3.0 }
    }
}

/// What was written. Lengths are in metres, and sizes are those of one file.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub files: Vec<String>,
    pub columns: usize,
    pub rows: usize,
    pub range: [f64; 2],
    pub sea_level: f64,
    /// From west to east.
    pub width: f64,
    /// From north to south.
    pub length: f64,
    /// Of the last mesh.
    pub triangles: Option<usize>,
    /// What to type into the engine's import dialog.
    pub settings: Vec<(&'static str, String)>,
    pub notes: Vec<String>,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { files, columns, rows, range: [low, high], .. } = self;
        let files =
            if files.len() > 4 { format!("{} files, from {}", files.len(), files[0]) } else { files.join(", ") };
        write!(f, "Wrote {files}: {columns} × {rows} points")?;
        self.triangles.iter().try_for_each(|triangles| write!(f, ", {triangles} triangles"))?;
        write!(
            f,
            ", {} × {} m, with a height range of {} to {} m.",
            self.width as f32, self.length as f32, *low as f32, *high as f32
        )?;
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))?;
        self.settings.iter().try_for_each(|(name, value)| write!(f, "\n  {name}: {value}"))
    }
}
