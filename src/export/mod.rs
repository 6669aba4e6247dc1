//! Writing terrain to files. The panel and the command line both come through [`Export`].

mod destination;
mod model;
mod sheet;

pub use destination::{Draft, write_whole};
pub(crate) use model::{Model, Placed};
pub(crate) use sheet::Sheet;

use crate::{
    Error, Progress, Result,
    colour::Ramp,
    error::refuse,
    formats::{Format, obj, raw},
    recipe::{Recipe, Size},
    terrain::{Ground, Region},
};
use serde::Serialize;
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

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
}

#[derive(Clone, Debug, Default)]
pub struct Export {
    pub outputs: Vec<Output>,
}

/// What was written.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub files: Vec<String>,
    pub columns: usize,
    pub rows: usize,
    /// Metres.
    pub range: [f64; 2],
    pub sea_level: f64,
    /// Metres from west to east.
    pub width: f64,
    /// Metres from north to south.
    pub length: f64,
}

impl Export {
    /// Refuses what cannot be written, before any work.
    pub fn check(&self, map: Region) -> Result<()> {
        let (points, most) = (map.columns.max(map.rows), Size::LARGEST_MESH);
        for Output { path, format } in &self.outputs {
            if format.is_mesh() && points > most.points() {
                refuse!(
                    "{}: a mesh holds at most {most} points a side, not {points}; use --size {most}",
                    path.display()
                );
            }
        }
        Ok(())
    }

    /// Writes all of the outputs or, on any failure, none.
    pub fn run(&self, recipe: &Recipe, ground: &dyn Ground, progress: &Progress) -> Result<Summary> {
        let sheet = Sheet { ground, region: ground.map(), progress };
        self.check(sheet.region)?;
        let ramp = Ramp::new(recipe, ground.terrain());
        let passes = self.outputs.iter().map(|output| if output.format.is_mesh() { 2 } else { 1 }).sum::<usize>();
        progress.begin(sheet.region.points() * (passes + 1));

        let mut drafts = Vec::new();
        for output in &self.outputs {
            let write = |out: &mut (dyn Write + Send)| {
                match output.format {
                    Format::Obj => obj::write(&Model { sheet, ramp: &ramp, irregular: ground.irregular() }, out),
                    Format::R32 => raw::write_r32(&sheet, out),
                }?;
                out.flush()
            };
            let written = if output.is_standard() {
                write(&mut io::stdout())
            } else {
                let (draft, mut file) = Draft::create(&output.path)?;
                drafts.push(draft);
                write(&mut file)
            };
            progress.advance(0)?;
            written.map_err(|cause| Error::Write { path: output.path.clone(), cause })?;
        }
        let range = ground.range(sheet.region, progress)?;
        drafts.into_iter().try_for_each(Draft::publish)?;
        Ok(Summary {
            files: self.outputs.iter().map(|output| output.path.display().to_string()).collect(),
            columns: sheet.columns(),
            rows: sheet.rows(),
            range: [range.low.into(), range.high.into()],
            sea_level: ramp.altitudes.sea_level.into(),
            width: sheet.metres().x,
            length: sheet.metres().y,
        })
    }
}
