//! Esri's lines of `key value`, at the top of an `.asc` or in an `.hdr`.

use super::{
    fault,
    numbers::{Commas, is_gap, number},
    raster::north_up,
};
use glam::{DAffine2, DVec2};
use std::{collections::HashMap, io};

#[derive(Default)]
pub struct Header {
    /// Each key's value and line, in lower case.
    entries: HashMap<String, (String, usize)>,
}

impl Header {
    /// Returns the line's key, unless it is blank.
    pub fn add(&mut self, line: &str, line_number: usize) -> Option<String> {
        let key = Commas::Separate.words(line).next()?.split('=').next()?;
        let value = line.split_once(key)?.1.trim_matches(|letter| is_gap(letter) || ",=".contains(letter));
        self.entries.insert(key.to_lowercase(), (value.to_lowercase(), line_number));
        Some(key.to_lowercase())
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        Some(&self.entries.get(key)?.0)
    }

    /// The value of the first of `keys` that it has.
    pub fn number(&self, keys: &[&str]) -> io::Result<Option<f64>> {
        let Some((key, (value, line))) = keys.iter().find_map(|&key| self.entries.get_key_value(key)) else {
            return Ok(None);
        };
        number(value).map(Some).ok_or_else(|| fault(format!("line {line} of its header: {key} needs a number")))
    }

    pub fn need(&self, keys: &[&str]) -> io::Result<f64> {
        self.number(keys)?.ok_or_else(|| fault(format!("its header has no {}", keys[0])))
    }

    pub fn no_data(&self) -> io::Result<Option<f32>> {
        Ok(self.number(&["nodata_value", "nodata"])?.map(|sample| sample as f32))
    }

    /// Where a grid of so many `rows` lies, if the header gives the size of its cells.
    pub fn transform(&self, rows: f64) -> io::Result<Option<DAffine2>> {
        let Some(width) = self.number(&["cellsize", "dx", "xdim"])? else { return Ok(None) };
        let cell = DVec2::new(width, self.need(&["cellsize", "dy", "ydim"])?);
        if cell.min_element() <= 0.0 {
            return Err(fault("its cell size makes no sense"));
        }
        let first_point = |centres: &[&str], corner: &str, cell: f64| -> io::Result<f64> {
            Ok(self.number(centres)?.or(self.number(&[corner])?.map(|corner| corner + cell / 2.0)).unwrap_or(0.0))
        };
        let west = first_point(&["ulxmap", "xllcenter"], "xllcorner", cell.x)?;
        let south = first_point(&["yllcenter"], "yllcorner", cell.y)?;
        let north = self.number(&["ulymap"])?.unwrap_or(south + (rows - 1.0) * cell.y);
        Ok(Some(north_up(DVec2::new(west, north), cell)))
    }
}
