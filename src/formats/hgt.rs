//! SRTM: big-endian metres over one degree, whose south-west corner is in the file's name.

use super::{
    Description, Input, Raster, Reader, fault,
    raster::north_up,
    raw,
    sample::{Kind, Sample},
};
use crate::earth::Crs;
use glam::DVec2;
use std::io;

pub static READER: Reader = Reader { extensions: &["hgt"], encodings: &[], most_bytes_a_point: 2, read };

/// Far from the equator, a tile has half as many columns as rows.
const NARROW: [usize; 2] = [1801, 3601];

fn read(input: &Input) -> io::Result<Raster> {
    let sample = Sample::new(Kind::Signed, 2, true).expect("there is such a number");
    let is_narrow = input.length()? == (NARROW[0] * NARROW[1] * sample.bytes) as u64;
    let [columns, rows] = if is_narrow { NARROW } else { raw::size(input, sample.bytes)? };
    let south_west = input.stem().as_bytes().array_windows().find_map(corner);
    let south_west = south_west
        .ok_or_else(|| fault("its name must say where it is, as N40W106.hgt does, since that gives its width"))?;
    let cell = 1.0 / DVec2::new(columns as f64 - 1.0, rows as f64 - 1.0);
    let description = Description {
        transform: Some(north_up(south_west + DVec2::Y, cell)),
        crs: Some(Crs::from_epsg(Crs::WGS_84)),
        no_data: Some(i16::MIN.into()),
        height_unit: Some(1.0),
        rescale: None,
    };
    Ok(Raster { columns, samples: sample.read_grid(input, columns, rows)?, description, ..Raster::default() })
}

/// The longitude and latitude in a name such as `n40w106`.
fn corner(name: &[u8; 7]) -> Option<DVec2> {
    let degrees = |part: &[u8], [ahead, behind]: [u8; 2]| {
        let size = f64::from(str::from_utf8(&part[1..]).ok()?.parse::<u8>().ok()?);
        (part[0] == ahead).then_some(size).or((part[0] == behind).then_some(-size))
    };
    Some(DVec2::new(degrees(&name[3..], *b"ew")?, degrees(&name[..3], *b"ns")?))
}
