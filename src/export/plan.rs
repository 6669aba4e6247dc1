//! From what was asked to a list of files. Whatever cannot be written is refused here, before any work.

use super::{
    Export, Output,
    options::{MAP, RANGE},
};
use crate::{
    Result,
    earth::{Crs, Georeference},
    formats::{Cut, Format, RECIPE, Writer, asc},
    grid::Region,
    import,
    lesson::{self, octaves},
    maps::MapKind,
    message::message,
    recipe::{Method, Recipe, Resolved, Size},
    value::Choice,
};
use std::path::PathBuf;

const MOST_PARTS: usize = 256;
/// About the length of a recipe's file.
const RECIPE_BYTES: u64 = 400;

/// One file that will be written.
#[derive(Clone, Debug)]
pub struct Planned {
    /// Its name and format.
    pub output: Output,
    /// Its points.
    pub cut: Cut,
    /// What a PNG holds.
    pub map: MapKind,
    /// The path and the text of a `.prj` to go beside it.
    pub prj: Option<(PathBuf, String)>,
}

impl Planned {
    /// Its own, and that of any file beside it.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.output.path].into_iter().chain(self.prj.as_ref().map(|(path, _)| path))
    }

    /// Whether its heights are shares of a range.
    pub fn needs_range(&self) -> bool {
        (RANGE.suits)(self.output.format, self.map)
    }

    /// Whether it holds the terrain's own points, in a format that needs to know nothing of them beforehand.
    pub(super) fn holds_plain_metres(&self) -> bool {
        matches!(self.output.format.writer, Writer::Metres(_) | Writer::Seeking(_)) && !self.cut.is_resampled()
    }

    pub(super) fn is_recipe(&self) -> bool {
        *self.output.format == RECIPE
    }

    pub(super) fn points(&self) -> usize {
        self.cut.size().iter().product()
    }

    /// Roughly. A mesh is taken not to be simplified.
    pub fn bytes(&self) -> u64 {
        if self.is_recipe() { RECIPE_BYTES } else { (self.output.format.bytes_a_point * self.points() as f64) as u64 }
    }
}

impl Export {
    /// The files that it would write of `recipe`.
    pub fn plan(&self, recipe: &Recipe) -> Result<Vec<Planned>> {
        self.refuse_idle_options()?;
        let (shown, map) = self.shown(recipe);
        let whole = self.tile.map_or(Ok(map), |tile| tile.region(&shown, map))?;
        let mut files = Vec::new();
        for output in &self.outputs {
            for (output, region) in self.parts(output, whole)? {
                import::spare_base(recipe, &output.path)?;
                files.push(self.plan_file(&shown, output, region)?);
            }
        }
        if self.tile.is_some() && self.range.is_none() && files.iter().any(Planned::needs_range) {
            let reason = message!("a 16-bit format needs a range, the same for every tile, or they would not match");
            return Err(reason.about("tile").see(RANGE.name).into());
        }
        Ok(files)
    }

    /// The recipe of the ground to be written, and all of that ground's points.
    pub(super) fn shown(&self, recipe: &Recipe) -> (Resolved, Region) {
        let size = Size::from_level(recipe.size.level().saturating_sub(self.coarser));
        let recipe = Recipe { size, refine: recipe.refine.saturating_sub(self.coarser), ..recipe.clone() };
        let Some(moment) = &self.lesson else { return (recipe.resolve(), recipe.map()) };
        let shown = lesson::recipe_for(&recipe);
        let map = match shown.method {
            Method::Fourier => octaves::recipe_at(&shown, moment).map(),
            _ => shown.layout().map(moment.step.level()),
        };
        (shown, map)
    }

    /// The files that `output` is split into, each with its share of `whole`.
    fn parts(&self, output: &Output, whole: Region) -> Result<Vec<(Output, Region)>> {
        let parts = if *output.format == RECIPE { 1 } else { self.split.max(1) as usize };
        let cells = [whole.columns - 1, whole.rows - 1];
        if cells.iter().any(|cells| cells % parts != 0) || parts > MOST_PARTS {
            let [across, down] = cells;
            let reason =
                message!("{parts} must divide the map's {across} × {down} cells evenly, and be at most {MOST_PARTS}");
            return Err(reason.about("split").into());
        }
        if output.is_standard() && (parts > 1 || matches!(output.format.writer, Writer::Seeking(_))) {
            return Err(message!("standard output cannot take several parts, tif or exr; give a file's name").into());
        }
        let [across, down] = cells.map(|cells| (cells / parts) as i64);
        let part = |[x, y]: [i64; 2]| {
            let first = [whole.x + x * across, whole.y + y * down];
            let region = Region::spanning(whole.level, first, [first[0] + across, first[1] + down]);
            (if parts > 1 { output.part(x, y) } else { output.clone() }, region)
        };
        Ok(Region::spanning(0, [0, 0], [parts as i64 - 1; 2]).places().map(part).collect())
    }

    fn plan_file(&self, recipe: &Resolved, output: Output, region: Region) -> Result<Planned> {
        let format = output.format;
        let map = if (MAP.suits)(format, self.map) { self.map } else { MapKind::Height };
        let whole = Cut::of(region);
        let cut = match (self.engine, &format.writer) {
            (_, Writer::Recipe) => return Ok(Planned { output, cut: whole, map, prj: None }),
            (Some(engine), _) if engine.formats().contains(&format) || map != MapKind::Height => {
                engine.adapt(whole, recipe.base.is_some())?
            }
            (Some(engine), _) => {
                let [best, other] = engine.formats().map(|format| format.name);
                let reason = message!("{} takes a heightmap as .{best} or .{other}, or a map as .png", engine.name());
                return Err(reason.within(output.path.display()).about("for").into());
            }
            (None, &Writer::SquareCells { south_first, .. }) => {
                let place = georeference(recipe, format).filter(|_| *format == asc::FORMAT);
                let cell = place.map_or(recipe.layout().cell(region.level), Georeference::steps);
                Cut { south_first, ..whole.with_square_cells(cell) }
            }
            (None, _) => Cut { drops_last: map.is_texture() && recipe.wraps(), ..whole },
        };
        let points = cut.size()[0].max(cut.size()[1]);
        let most = if format.is_mesh() { Size::LARGEST_MESH } else { Size::LARGEST };
        if points > most.points() {
            let reason =
                message!("this format holds at most {most} points a side, not {points}; use fewer, or split it");
            return Err(reason.within(output.path.display()).see("split").into());
        }
        Ok(Planned { prj: prj(recipe, &output)?, output, cut, map })
    }
}

/// The place on Earth that a file of `format` can keep.
pub(super) fn georeference<'a>(recipe: &'a Recipe, format: &Format) -> Option<&'a Georeference> {
    recipe.georeference().filter(|place| *format != asc::FORMAT || !place.is_turned())
}

/// An `.asc` has no room for its coordinate system.
fn prj(recipe: &Recipe, output: &Output) -> Result<Option<(PathBuf, String)>> {
    if *output.format != asc::FORMAT || output.is_standard() {
        return Ok(None);
    }
    let path = output.path.with_extension("prj");
    let text = match georeference(recipe, output.format).map(|place| &place.crs) {
        Some(crs) if crs.to_geokeys().is_some() => crs.to_prj(),
        // That of the file which is being replaced would put this one in the wrong place.
        _ if path.exists() && output.path.exists() => Crs::default().to_prj(),
        _ => return Ok(None),
    };
    import::spare_base(recipe, &path)?;
    Ok(Some((path, text)))
}
