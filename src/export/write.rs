//! Carrying an export out.

use super::{Engine, Export, Planned, Summary, options::RANGE, plan::georeference};
use crate::{
    Error, Progress, Result,
    colour::Ramp,
    document::Document,
    draft::{Drafts, check_writable},
    formats::{Model, Out, Sheet, Writer, png},
    grid::{Ground, HeightRange},
    lesson::{Partial, octaves},
    maps::{MapKind, MapPainter},
    mesh::simplify,
    message::message,
    recipe::Method,
    terrain::Terrain,
};
use std::{
    fs::File,
    io::{self, Write},
    sync::{Arc, Mutex},
};

/// A simplified mesh keeps within this share of its error. The rest is left for the rounding of a text format's digits.
const ERROR_SHARE: f32 = 0.999;

/// An export under way.
struct Job<'a> {
    export: &'a Export,
    document: &'a Document,
    terrain: &'a Terrain,
    partial: Option<&'a Partial>,
    ramp: Ramp,
    /// The heights of 0 and 65535, the same for all files.
    range: HeightRange,
}

impl Export {
    /// Writes all of the files or, on any failure, none. What still holds of `earlier` is not built again.
    pub fn run(&self, document: &Document, earlier: Option<&Terrain>, progress: &Progress) -> Result<Summary> {
        let files = self.plan(&document.recipe)?;
        for output in self.outputs.iter().filter(|output| !output.is_standard()) {
            check_writable(&output.path)?;
        }
        let (recipe, _) = self.shown(&document.recipe);
        let by_octave = recipe.method == Method::Fourier;
        let terrain = Arc::new(match &self.lesson {
            Some(moment) if by_octave => octaves::terrain(&recipe, moment)?,
            _ => Terrain::grow(&recipe, earlier, progress)?,
        });
        let moment = self.lesson.clone().filter(|_| !by_octave);
        let partial = moment.map(|moment| Partial { terrain: terrain.clone(), moment });
        let ground: &dyn Ground = if let Some(partial) = &partial { partial } else { &*terrain };

        // Where no file needs the range beforehand, it is gathered as they are written.
        let seen = Mutex::new(HeightRange::EMPTY);
        let gathers = self.range.is_none() && files.iter().all(Planned::holds_plain_metres);
        // Otherwise each point is made once for the range, and a mesh then has both vertices and triangles.
        let passes = |file: &Planned| usize::from(!gathers) + if file.output.format.is_mesh() { 2 } else { 1 };
        progress.begin(files.iter().map(|file| file.points() * passes(file)).sum());
        let with_sheet = |file: Planned| {
            let georeference = georeference(&recipe, file.output.format);
            (file.clone(), Sheet { ground, cut: file.cut, georeference, progress, seen: gathers.then_some(&seen) })
        };
        let files: Vec<_> = files.into_iter().map(with_sheet).collect();
        let range_of = |sheet: &Sheet| if gathers { Ok(HeightRange::EMPTY) } else { sheet.range() };
        let own_ranges: io::Result<Vec<_>> = files.iter().map(|(_, sheet)| range_of(sheet)).collect();
        let own_ranges = own_ranges.map_err(|_| Error::Cancelled)?;
        let range = self.range_holding(&own_ranges)?;

        let job =
            Job { export: self, document, terrain: &terrain, partial: partial.as_ref(), ramp: terrain.ramp(), range };
        let mut last_triangles = None;
        let mut drafts = Drafts::default();
        for ((file, sheet), own_range) in files.iter().zip(own_ranges) {
            let path = &file.output.path;
            let triangles = match file.output.is_standard() {
                true => job.stream(file, *sheet, own_range, &mut io::stdout()).map_err(Error::writing(path)),
                false => drafts.write(path, |draft| job.write(file, *sheet, own_range, draft)),
            };
            // A writer that was cancelled fails too, but that is not the cause.
            progress.advance(0)?;
            last_triangles = triangles?.or(last_triangles);
            if let Some((path, text)) = &file.prj {
                drafts.write(path, |draft| draft.write_all(text.as_bytes()))?;
            }
        }
        drafts.publish()?;
        let range = range.union(*seen.lock().expect("nothing panics while it holds the lock"));
        let summary = Summary::new(self, &recipe, &files, range, job.ramp.altitudes.sea_level);
        Ok(Summary { triangles: last_triangles, ..summary })
    }

    /// The heights of 0 and 65535, which must hold every file's own range.
    fn range_holding(&self, own_ranges: &[HeightRange]) -> Result<HeightRange> {
        let written = own_ranges.iter().copied().fold(HeightRange::EMPTY, HeightRange::union);
        let range = self.range.unwrap_or(written);
        if range.union(written) == range {
            return Ok(range);
        }
        let needed = format!("from {} to {} m", written.low.floor(), written.high.ceil());
        let reason = message!("{},{} would clip the heights; it must reach at least {needed}", range.low, range.high);
        Err(reason.about(RANGE.name).into())
    }
}

impl Job<'_> {
    /// Returns a mesh's number of triangles.
    fn write(
        &self,
        file: &Planned,
        sheet: Sheet,
        own_range: HeightRange,
        draft: &mut File,
    ) -> io::Result<Option<usize>> {
        match file.output.format.writer {
            Writer::Seeking(write) => write(&sheet, draft).map(|()| None),
            _ => self.stream(file, sheet, own_range, draft),
        }
    }

    /// For the formats that are written from start to end.
    fn stream(&self, file: &Planned, sheet: Sheet, own_range: HeightRange, out: Out) -> io::Result<Option<usize>> {
        let mut triangles = None;
        let mut model = || self.model(sheet, own_range).inspect(|model| triangles = Some(model.triangle_count()));
        match file.output.format.writer {
            _ if file.map != MapKind::Height => self.write_map(file.map, &sheet, out),
            Writer::Mesh(write) => write(&model()?, out),
            Writer::Solid(write) => write(&model()?, self.range, self.export.print, out),
            Writer::Shades(write) | Writer::SquareCells { write, .. } => write(&sheet, self.range, out),
            Writer::Metres(write) => write(&sheet, out),
            Writer::Recipe => out.write_all(self.document.to_text(&file.output.path).as_bytes()),
            Writer::Seeking(_) => unreachable!("the plan sends this format to a file"),
        }?;
        out.flush()?;
        Ok(triangles)
    }

    fn write_map(&self, kind: MapKind, sheet: &Sheet, out: Out) -> io::Result<()> {
        let mut painter = MapPainter::new(kind, self.terrain, 0.0);
        painter.green_is_south = self.export.engine == Some(Engine::Unreal);
        png::write_map(
            &Sheet { ground: painter.source(sheet.ground), ..*sheet },
            kind.channels(),
            |heights, band, bytes| painter.paint(heights, band, sheet.cell(), bytes),
            out,
        )
    }

    fn model<'a>(&'a self, sheet: Sheet<'a>, range: HeightRange) -> io::Result<Model<'a>> {
        let max_error = self.export.max_error;
        let irregular = match max_error {
            Some(metres) => {
                Some(simplify(&sheet.whole(), metres as f32 * ERROR_SHARE, sheet.progress).map_err(io::Error::other)?)
            }
            None => self.partial.filter(|partial| sheet.cut.region == partial.map()).and_then(Partial::irregular),
        };
        Ok(Model { sheet, ramp: &self.ramp, range, irregular, max_error })
    }
}
