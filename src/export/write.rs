//! Carrying an export out.

use super::{Draft, Engine, Export, Model, Planned, Print, Sheet, Summary};
use crate::{
    Error, Progress, Result,
    colour::Ramp,
    error::refuse,
    formats::{Format, asc, exr, glb, obj, png, raw, stl, ter, tiff},
    grid::HeightRange,
    maps::{MapKind, Painter},
    mesh::simplify,
    recipe::{Recipe, file},
    terrain::Ground,
};
use std::{
    fs::File,
    io::{self, Write},
};

/// An export under way.
struct Job<'a> {
    export: &'a Export,
    recipe: &'a Recipe,
    ground: &'a dyn Ground,
    progress: &'a Progress,
    ramp: Ramp,
    /// The heights of 0 and 65535, the same for all files.
    range: HeightRange,
}

impl Export {
    /// Writes all of the files or, on any failure, none.
    pub fn run(&self, recipe: &Recipe, ground: &dyn Ground, progress: &Progress) -> Result<Summary> {
        let files = self.plan(recipe, ground.map())?;
        for output in self.outputs.iter().filter(|output| !output.is_standard() && !output.path.exists()) {
            Draft::create(&output.path)?;
        }
        let passes = |file: &Planned| {
            file.cut.size().iter().product::<usize>() * if file.output.format.is_mesh() { 3 } else { 2 }
        };
        progress.begin(files.iter().map(passes).sum());

        let ranges = files.iter().map(|file| Sheet { ground, cut: file.cut, progress }.range());
        let ranges = ranges.collect::<io::Result<Vec<_>>>().map_err(|_| Error::Cancelled)?;
        let written = ranges.iter().copied().fold(HeightRange::EMPTY, HeightRange::union);
        let range = self.range.unwrap_or(written);
        if range.union(written) != range {
            let [low, high] = [written.low.floor(), written.high.ceil()];
            refuse!(
                "--range {},{} would clip the heights; it must reach at least from {low} to {high} m",
                range.low,
                range.high
            );
        }

        let job = Job { export: self, recipe, ground, progress, ramp: Ramp::new(recipe, ground.terrain()), range };
        let (mut drafts, mut triangles) = (Vec::new(), None);
        for (planned, own_range) in files.iter().zip(ranges) {
            let written = if planned.output.is_standard() {
                job.stream(planned, own_range, &mut io::stdout())
            } else {
                let (draft, mut file) = Draft::create(&planned.output.path)?;
                drafts.push(draft);
                job.write(planned, own_range, &mut file)
            };
            progress.advance(0)?;
            triangles =
                written.map_err(|cause| Error::Write { path: planned.output.path.clone(), cause })?.or(triangles);
        }
        drafts.into_iter().try_for_each(Draft::publish)?;
        Ok(job.summary(&files, triangles))
    }
}

impl Job<'_> {
    fn sheet(&self, planned: &Planned) -> Sheet<'_> {
        Sheet { ground: self.ground, cut: planned.cut, progress: self.progress }
    }

    /// Returns a mesh's number of triangles.
    fn write(&self, planned: &Planned, own_range: HeightRange, file: &mut File) -> io::Result<Option<usize>> {
        match planned.output.format {
            Format::Tif => tiff::write(&self.sheet(planned), file).map(|()| None),
            Format::Exr => exr::write(&self.sheet(planned), file).map(|()| None),
            _ => self.stream(planned, own_range, file),
        }
    }

    /// For the formats that are written from start to end.
    fn stream(
        &self,
        planned: &Planned,
        own_range: HeightRange,
        out: &mut (dyn Write + Send),
    ) -> io::Result<Option<usize>> {
        let (sheet, range, format) = (self.sheet(planned), self.range, planned.output.format);
        let model = format.is_mesh().then(|| self.model(sheet, own_range)).transpose().map_err(io::Error::other)?;
        match (format, &model) {
            (Format::Obj, Some(model)) => obj::write(model, out),
            (Format::Glb, Some(model)) => glb::write(model, out),
            (Format::Stl, Some(model)) => stl::write(model, range, self.export.print, out),
            (Format::Png, _) if planned.map == MapKind::Height => png::write_heights(&sheet, range, out),
            (Format::Png, _) => {
                let mut painter = Painter::new(planned.map, self.recipe, self.ground.terrain(), 0.0);
                painter.green_is_south = self.export.engine == Some(Engine::Unreal);
                png::write_map(&sheet, &painter, out)
            }
            (Format::R16 | Format::Raw, _) => raw::write_r16(&sheet, range, out),
            (Format::R32, _) => raw::write_r32(&sheet, out),
            (Format::Asc, _) => asc::write(&sheet, range, out),
            (Format::Ter, _) => ter::write(&sheet, range, out),
            (Format::Toml, _) => out.write_all(file::to_text(self.recipe, &planned.output.path).as_bytes()),
            _ => unreachable!("the plan sends {format:?} to a file"),
        }?;
        out.flush()?;
        Ok(model.map(|model| model.triangle_count()))
    }

    fn model<'a>(&'a self, sheet: Sheet<'a>, range: HeightRange) -> Result<Model<'a>> {
        let max_error = self.export.max_error;
        let irregular = match max_error {
            // The rest is left for the rounding of a text format's digits.
            Some(metres) => Some(simplify(&sheet.whole(), metres as f32 * 0.999, self.progress)?),
            None => self.ground.irregular().filter(|_| sheet.cut.region == self.ground.map()),
        };
        Ok(Model { sheet, ramp: &self.ramp, range, irregular, max_error })
    }

    fn summary(&self, files: &[Planned], triangles: Option<usize>) -> Summary {
        let main = files
            .iter()
            .min_by_key(|file| (file.output.format == Format::Toml, file.map != MapKind::Height))
            .unwrap_or(&files[0]);
        let (sheet, range) = (self.sheet(main), self.range);
        let resampled = files.iter().find(|file| file.cut.is_resampled()).map(|Planned { cut, .. }| {
            let ([columns, rows], cell) = (cut.points, cut.cell(self.ground.terrain().layout()).as_vec2());
            let from = format!("{} × {}", cut.region.columns, cut.region.rows);
            format!("Resampled from {from} to {columns} × {rows} points, which are {} by {} m apart.", cell.x, cell.y)
        });
        let green = if self.export.engine == Some(Engine::Unreal) { "south (DirectX)" } else { "north (OpenGL)" };
        let about_map = match self.export.map {
            MapKind::Normal => Some(format!("In the normal map, red points east and green {green}.")),
            MapKind::Splat => Some("In the splat map, red is plants, green rock, blue sand and alpha snow.".into()),
            _ => None,
        };
        let is_flipped = files.iter().any(|file| file.map != MapKind::Height && file.cut.south_first);
        let flipped = is_flipped
            .then(|| "Like the heightmap, the picture has its south row first. Flip it to use it as a texture.".into());
        let print = files.iter().find(|file| file.output.format == Format::Stl).map(|file| {
            let (metres, Print { width, base }) = (self.sheet(file).metres(), self.export.print);
            let height = f64::from(range.span()) * width / metres.x + base;
            format!("The print is {width} mm wide, {:.1} mm deep and {height:.1} mm high.", metres.y * width / metres.x)
        });
        let (engine, is_in_metres) = (self.export.engine.filter(|_| main.map == MapKind::Height), !main.needs_range());
        Summary {
            files: files.iter().map(|file| file.output.path.display().to_string()).collect(),
            columns: sheet.columns(),
            rows: sheet.rows(),
            range: [range.low.into(), range.high.into()],
            sea_level: self.ramp.altitudes.sea_level.into(),
            width: sheet.metres().x,
            length: sheet.metres().y,
            triangles,
            settings: engine
                .map(|engine| engine.settings(sheet.columns(), sheet.cell(), range, is_in_metres))
                .unwrap_or_default(),
            notes: [resampled, about_map, flipped, print].into_iter().flatten().collect(),
        }
    }
}
