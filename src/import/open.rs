//! Reading a base.

use super::{cache, gaps, meaning, orientation, texture};
use crate::{
    Error, Fingerprint, Message, Progress, Result,
    earth::Georeference,
    formats::{self, Description, Encoding, Raster},
    grid::{Heightmap, Region},
    message::message,
    recipe::{Base, BaseFacts, Recipe},
};
use glam::DVec2;
use std::{fs, path::Path, sync::Arc};

/// The median is that of about so many points a side.
const MEDIAN_POINTS: usize = 128;

/// Reads the heightmap at `path`. `format` is for one that does not say how it stores its heights.
pub fn open(path: &Path, format: Option<Encoding>, progress: &Progress) -> Result<Base> {
    Ok(read(path, format, progress)?.0)
}

/// The base's samples, with no gaps. The file is read again only if the cache has let them go.
pub fn samples(base: &Base) -> Result<Arc<Heightmap>> {
    if let Some(samples) = cache::find(base.facts.fingerprint) {
        return Ok(samples);
    }
    let cause = match read(&base.path, base.format, &Progress::default()) {
        Ok((again, samples)) if again.facts.fingerprint == base.facts.fingerprint => return Ok(samples),
        Err(Error::Read { cause, .. }) => cause,
        _ => Message::new("it has changed since it was opened; open it again"),
    };
    Err(Error::Base { path: base.path.clone(), cause })
}

/// Refuses to write a file at `path`, if that is the recipe's own base or the `.prj` that goes with it.
pub fn spare_base(recipe: &Recipe, path: &Path) -> Result<()> {
    let Some((base, real)) = recipe.base.as_ref().zip(fs::canonicalize(path).ok()) else { return Ok(()) };
    let relation = match real {
        _ if real == base.path => "is",
        _ if real == base.path.with_extension("prj") => "belongs to",
        _ => return Ok(()),
    };
    Err(message!("{} {relation} this terrain's base heightmap; write to another name", path.display()).into())
}

fn read(path: &Path, format: Option<Encoding>, progress: &Progress) -> Result<(Base, Arc<Heightmap>)> {
    let faulty = |cause: &str| Error::Read { path: path.to_owned(), cause: Message::new(cause) };
    let mut raster = formats::read_heightmap(path, format, progress)?;
    orientation::put_north_first(&mut raster);
    let meaning = meaning::settle(&mut raster);
    let Raster { columns, mut samples, white, description: Description { transform, crs, .. }, .. } = raster;

    let rows = samples.len() / columns;
    let last = DVec2::new(columns as f64, rows as f64) - 1.0;
    let georeference = transform.map(|transform| Georeference::new(transform, crs, last));
    if !georeference.as_ref().is_none_or(makes_sense) {
        return Err(faulty("its cell size makes no sense"));
    }
    let filled = gaps::fill(&mut samples, columns, progress)?;
    if filled == samples.len() {
        return Err(faulty("every point is marked as having no data"));
    }

    let level = (columns.max(rows) - 1).next_power_of_two().ilog2() as u8;
    let map = Region { level, x: 0, y: 0, columns, rows };
    let samples = Arc::new(Heightmap::from_heights(map, samples));
    let is_real = georeference.as_ref().is_some_and(|place| place.crs.is_on_earth());
    let measure = || (meaning::range_of(samples.heights()), texture::measure(&samples, is_real));
    let (fingerprint, (range, texture)) = rayon::join(|| Fingerprint::of_grid(samples.heights(), columns), measure);
    cache::keep(fingerprint, samples.clone());

    let facts = BaseFacts {
        fingerprint,
        map,
        georeference,
        meaning,
        white,
        samples: range,
        median: median(&samples),
        texture,
        filled,
    };
    let path = fs::canonicalize(path).map_err(Error::reading(path))?;
    Ok((Base { path, format, range: facts.usual_range(), scale: 1.0, facts: Arc::new(facts) }, samples))
}

fn makes_sense(Georeference { cell, transform, .. }: &Georeference) -> bool {
    transform.is_finite() && (1e-9..1e9).contains(&cell.x) && (0.001..1000.0).contains(&(cell.y / cell.x))
}

fn median(samples: &Heightmap) -> f32 {
    let Region { columns, rows, .. } = samples.region();
    let some_rows = samples.heights().chunks(columns).step_by(rows.div_ceil(MEDIAN_POINTS));
    let mut some: Vec<_> =
        some_rows.flat_map(|row| row.iter().step_by(columns.div_ceil(MEDIAN_POINTS))).copied().collect();
    let middle = some.len() / 2;
    *some.select_nth_unstable_by(middle, f32::total_cmp).1
}
