//! Reading a base.

use super::{cache, gaps, texture};
use crate::{
    Error, Fingerprint, Message, Result,
    formats::{self, Raster, Scale},
    grid::{Heightmap, Region},
    message::message,
    recipe::{Base, BaseFacts, Recipe},
};
use std::{fs, io, path::Path, sync::Arc};

/// The metres of black and white in a file of whole numbers.
const USUAL_RANGE: [f64; 2] = [0.0, 1000.0];

/// Reads the heightmap at `path`.
pub fn open(path: &Path) -> Result<Base> {
    Ok(read(path).map_err(Error::reading(path))?.0)
}

/// The base's samples, with no gaps. The file is read again only if the cache has let them go.
pub fn samples(base: &Base) -> Result<Arc<Heightmap>> {
    if let Some(samples) = cache::find(base.facts.fingerprint) {
        return Ok(samples);
    }
    let cause = match read(&base.path) {
        Ok((again, samples)) if again.facts.fingerprint == base.facts.fingerprint => return Ok(samples),
        Ok(_) => Message::new("it has changed since it was opened; open it again"),
        Err(cause) => message!("{cause}"),
    };
    Err(Error::Base { path: base.path.clone(), cause })
}

/// Refuses to write a file at `path`, if that is the recipe's own base.
pub fn spare_base(recipe: &Recipe, path: &Path) -> Result<()> {
    match &recipe.base {
        Some(base) if fs::canonicalize(path).is_ok_and(|path| path == base.path) => {
            Err(message!("{} is this terrain's base heightmap; write to another name", path.display()).into())
        }
        _ => Ok(()),
    }
}

fn read(path: &Path) -> io::Result<(Base, Arc<Heightmap>)> {
    let Raster { columns, mut heights, is_in_metres, scale } = formats::read_heightmap(path)?;
    if !scale.is_none_or(makes_sense) {
        return Err(io::Error::other("its cell size makes no sense"));
    }
    let filled = gaps::fill(&mut heights, columns);
    let filled = filled.ok_or_else(|| io::Error::other("every point is marked as having no data"))?;

    let rows = heights.len() / columns;
    let level = (columns.max(rows) - 1).next_power_of_two().ilog2() as u8;
    let map = Region { level, x: 0, y: 0, columns, rows };
    let fingerprint = Fingerprint::of_grid(&heights, columns);
    let samples = Arc::new(Heightmap::from_heights(map, heights));
    cache::keep(fingerprint, samples.clone());

    // Some programs save floats from 0 to 1. Those are kept as they are, but can be given a range.
    let range = samples.range();
    let could_be_shades = scale.is_none() && range.low >= 0.0 && range.high <= 1.0;
    let usual_range = if is_in_metres { could_be_shades.then_some([0.0, 1.0]) } else { Some(USUAL_RANGE) };
    let texture = texture::measure(&samples);
    let facts = BaseFacts { fingerprint, map, scale, usual_range, samples: range, texture, filled };
    Ok((Base { path: fs::canonicalize(path)?, range: usual_range, facts: Arc::new(facts) }, samples))
}

fn makes_sense(scale: Scale) -> bool {
    let cell = scale.metres();
    (1e-9..1e9).contains(&cell.x) && (0.001..1000.0).contains(&(cell.y / cell.x))
}
