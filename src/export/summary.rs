//! Saying what was written.

use super::{Engine, Export, Planned};
use crate::{
    formats::{Print, Sheet, Writer, asc, tiff},
    grid::HeightRange,
    maps::MapKind,
    recipe::Recipe,
};
use serde::Serialize;
use std::fmt;

/// Lengths are in metres, and sizes are those of one file.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// Their names.
    pub files: Vec<String>,
    /// Points from west to east.
    pub columns: usize,
    /// Points from north to south.
    pub rows: usize,
    /// The heights of 0 and 65535.
    pub range: [f64; 2],
    /// The height of the water.
    pub sea_level: f64,
    /// From west to east.
    pub width: f64,
    /// From north to south.
    pub length: f64,
    /// Of the last mesh.
    pub triangles: Option<usize>,
    /// What to type into the engine's import dialog.
    pub settings: Vec<(&'static str, String)>,
    /// Whatever else an importer needs to know.
    pub notes: Vec<String>,
}

impl Summary {
    pub(super) fn new(
        export: &Export,
        recipe: &Recipe,
        files: &[(Planned, Sheet)],
        range: HeightRange,
        sea_level: f32,
    ) -> Self {
        let rank = |(file, _): &&(Planned, Sheet)| (file.is_recipe(), file.map != MapKind::Height);
        let (main, sheet) = files.iter().min_by_key(rank).expect("an export has an output");
        let engine = export.engine.filter(|_| main.map == MapKind::Height);
        let settings = engine.map(|engine| engine.settings(sheet.columns(), sheet.cell(), range, !main.needs_range()));
        let notes = [
            resampling(files),
            place(recipe, files),
            channels(export),
            flipping(files),
            print_size(export.print, files, range),
        ];
        Self {
            files: files.iter().map(|(file, _)| file.output.path.display().to_string()).collect(),
            columns: sheet.columns(),
            rows: sheet.rows(),
            range: [range.low.into(), range.high.into()],
            sea_level: sea_level.into(),
            width: sheet.metres().x,
            length: sheet.metres().y,
            triangles: None,
            settings: settings.unwrap_or_default(),
            notes: notes.into_iter().flatten().collect(),
        }
    }
}

fn resampling(files: &[(Planned, Sheet)]) -> Option<String> {
    let (Planned { cut, .. }, sheet) = files.iter().find(|(file, _)| file.cut.is_resampled())?;
    let from = format!("{} × {}", cut.region.columns, cut.region.rows);
    let [columns, rows] = cut.points;
    let cell = sheet.cell().as_vec2();
    Some(format!("Resampled from {from} to {columns} × {rows} points, which are {} by {} m apart.", cell.x, cell.y))
}

fn place(recipe: &Recipe, files: &[(Planned, Sheet)]) -> Option<String> {
    let own = recipe.base.as_ref()?.facts.georeference.as_ref().filter(|place| place.crs.is_on_earth())?;
    let can_keep_it = |(file, _): &&(Planned, Sheet)| [&asc::FORMAT, &tiff::FORMAT].contains(&file.output.format);
    let (file, sheet) = files.iter().filter(can_keep_it).min_by_key(|(_, sheet)| sheet.georeference.is_some())?;
    let system = own.crs.name.as_deref().unwrap_or("degrees");
    Some(match (sheet.georeference, &file.prj) {
        (Some(_), Some((path, _))) => {
            format!("It keeps its place on Earth, in {system}. Keep {} with it.", path.display())
        }
        (Some(_), None) => format!("It keeps its place on Earth, in {system}."),
        (None, _) if recipe.georeference().is_some() => {
            "An .asc cannot lie askew, so it has lost its place on Earth. A .tif keeps it.".into()
        }
        (None, _) => "It has lost its place on Earth, since its extent is not the base's own.".into(),
    })
}

fn channels(export: &Export) -> Option<String> {
    let green = if export.engine == Some(Engine::Unreal) { "south (DirectX)" } else { "north (OpenGL)" };
    match export.map {
        MapKind::Normal => Some(format!("In the normal map, red points east and green {green}.")),
        MapKind::Splat => Some("In the splat map, red is plants, green rock, blue sand and alpha snow.".into()),
        _ => None,
    }
}

fn flipping(files: &[(Planned, Sheet)]) -> Option<String> {
    let is_flipped = files.iter().any(|(file, _)| file.map != MapKind::Height && file.cut.south_first);
    is_flipped
        .then(|| "Like the heightmap, the picture has its south row first. Flip it to use it as a texture.".into())
}

fn print_size(Print { width, base }: Print, files: &[(Planned, Sheet)], range: HeightRange) -> Option<String> {
    let (_, sheet) = files.iter().find(|(file, _)| matches!(file.output.format.writer, Writer::Solid(_)))?;
    let per_metre = width / sheet.metres().x;
    let depth = sheet.metres().y * per_metre;
    let height = f64::from(range.span()) * per_metre + base;
    Some(format!("The print is {width} mm wide, {depth:.1} mm deep and {height:.1} mm high."))
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const MOST_NAMED: usize = 4;
        match self.files.len() {
            ..=MOST_NAMED => write!(f, "Wrote {}", self.files.join(", "))?,
            count => write!(f, "Wrote {count} files, from {}", self.files[0])?,
        }
        write!(f, ": {} × {} points", self.columns, self.rows)?;
        if let Some(triangles) = self.triangles {
            write!(f, ", {triangles} triangles")?;
        }
        let [width, length, low, high] =
            [self.width, self.length, self.range[0], self.range[1]].map(|metres| metres as f32);
        write!(f, ", {width} × {length} m, with a height range of {low} to {high} m.")?;
        for note in &self.notes {
            write!(f, "\n{note}")?;
        }
        for (name, value) in &self.settings {
            write!(f, "\n  {name}: {value}")?;
        }
        Ok(())
    }
}
