//! USGS DEM: text in fields of fixed width. After a header come profiles, which are columns from south to north.

use super::{Description, Input, Raster, Reader, bil, fault, input::beside, raster::north_up};
use crate::earth::{Crs, MapUnit, length_named};
use glam::DVec2;
use std::io;

pub static READER: Reader = Reader { extensions: &["dem"], encodings: &[], most_bytes_a_point: 8, read };

// Where the header's fields start.
const SYSTEM: usize = 156;
const UNITS: usize = 528;
const CORNERS: usize = 546;
const SPACING: usize = 816;
const PROFILE_COUNT: usize = 858;
const DATUM: usize = 890;
/// Where the first profile can start. The oldest files have the shortest header.
const HEADER_LENGTHS: [usize; 3] = [864, 1024, 893];

// The widths of fields.
const WHOLE: usize = 6;
const SINGLE: usize = 12;
const DOUBLE: usize = 24;

const NO_DATA: i64 = -32767;
const FEET: i64 = 1;
const ARCSECONDS: i64 = 3;

fn read(input: &Input) -> io::Result<Raster> {
    // GTOPO30 gives its binary grids the same extension.
    if beside(input.path, "hdr").is_some() {
        return bil::read(input);
    }
    let bytes = input.bytes()?;
    let at = |start: usize| Fields(bytes.get(start..).unwrap_or_default());
    let header = Header::read(at).map_err(|_| fault("it does not have the header of a USGS DEM"))?;
    let Header { columns, cell, south, north, .. } = header;
    let rows = ((north - south) / cell.y + 1.5) as usize;
    let mut samples = vec![f32::NAN; Raster::check_size(columns as u64, rows as u64)?];

    let starts_a_profile = |&start: &usize| matches!(at(start).wholes(), Ok([1, 0 | 1]));
    let mut fields = at(HEADER_LENGTHS.into_iter().find(starts_a_profile).ok_or_else(|| fault("it has no heights"))?);
    let mut west = None;
    input.progress.begin(columns);
    for column in 0..columns {
        let [_, _, count, _] = fields.wholes()?;
        let [x, y, datum, _, _] = fields.reals(DOUBLE)?;
        west.get_or_insert(x);
        let first_row = ((north - y) / cell.y).round();
        for step in 0..count {
            let [sample] = fields.wholes()?;
            let row = first_row - step as f64;
            if sample > NO_DATA && (0.0..rows as f64).contains(&row) {
                samples[row as usize * columns + column] = (datum + sample as f64 * header.height_step) as f32;
            }
        }
        input.advance(1)?;
    }
    let description = Description {
        transform: Some(north_up(DVec2::new(west.unwrap_or(0.0), north) * header.to_map, cell * header.to_map)),
        crs: Some(header.crs),
        height_unit: header.height_unit,
        ..Description::default()
    };
    Ok(Raster { columns, samples, description, ..Raster::default() })
}

struct Header {
    columns: usize,
    cell: DVec2,
    south: f64,
    north: f64,
    /// From the file's coordinates to those of `crs`.
    to_map: f64,
    crs: Crs,
    height_step: f64,
    height_unit: Option<f64>,
}

impl Header {
    fn read<'a>(at: impl Fn(usize) -> Fields<'a>) -> io::Result<Self> {
        let [system, zone] = at(SYSTEM).reals(WHOLE)?;
        let [unit, height_unit] = at(UNITS).wholes()?;
        let [_, south_west, _, north_west, _, north_east, _, south_east] = at(CORNERS).reals(DOUBLE)?;
        let [width, depth, height_step] = at(SPACING).reals(SINGLE)?;
        let [columns] = at(PROFILE_COUNT).reals(WHOLE)?;
        let (datum, geographic_code) = match at(DATUM).0.get(..2).map(<[u8]>::trim_ascii) {
            Some(b"2") => ("wgs72", 4322),
            Some(b"3") => ("wgs84", Crs::WGS_84),
            Some(b"4") => ("nad83", 4269),
            _ => ("nad27", 4267),
        };
        let mut south = south_west.min(south_east);
        let mut north = north_west.max(north_east);
        if unit != ARCSECONDS {
            // A quadrangle lies askew on a projection, and its corners fall between points.
            south = (south / depth).floor() * depth;
            north = (north / depth).ceil() * depth;
        }
        let crs = match unit {
            ARCSECONDS => Crs::from_epsg(geographic_code),
            FEET => Crs::local(MapUnit::Metres(length_named("US survey foot").unwrap_or(1.0))),
            _ if system == 1.0 => Crs::utm(datum, zone as i16),
            _ => Crs::local(MapUnit::Metres(1.0)),
        };
        Ok(Self {
            columns: columns as usize,
            cell: DVec2::new(width, depth),
            south,
            north,
            to_map: if unit == ARCSECONDS { 1.0 / 3600.0 } else { 1.0 },
            crs,
            height_step,
            height_unit: length_named(if height_unit == FEET { "foot" } else { "metre" }),
        })
    }
}

/// What is left to read.
struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    /// Whole numbers, after any blanks. One that fills its field starts right after the last, with its sign.
    fn wholes<const N: usize>(&mut self) -> io::Result<[i64; N]> {
        let mut numbers = [0; N];
        for number in &mut numbers {
            self.0 = self.0.trim_ascii_start();
            let digits = self.0.iter().skip(1).take_while(|byte| byte.is_ascii_digit()).count();
            *number =
                self.take(1 + digits)?.parse().map_err(|_| fault("it has text where a whole number should be"))?;
        }
        Ok(numbers)
    }

    /// Numbers as Fortran writes them, such as `0.5D+03`. A blank one is 0.
    fn reals<const N: usize>(&mut self, width: usize) -> io::Result<[f64; N]> {
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            let text = self.take(width)?.trim().replace(['D', 'd'], "e");
            if !text.is_empty() {
                *number = text.parse().map_err(|_| fault("it has text where a number should be"))?;
            }
        }
        Ok(numbers)
    }

    fn take(&mut self, length: usize) -> io::Result<&str> {
        let field = self.0.split_off(..length).ok_or(io::ErrorKind::UnexpectedEof)?;
        str::from_utf8(field).map_err(|_| fault("it is not text"))
    }
}
