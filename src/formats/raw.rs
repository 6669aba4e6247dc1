//! Bare little-endian samples, with no header.

use super::{Format, Out, Raster, Reader, Sheet, Writer, fault};
use crate::grid::HeightRange;
use std::{
    fs,
    io::{self, Read},
    path::Path,
};

/// `.r16`
pub static R16: Format = Format {
    name: "r16",
    help: "Heightmap of bare 16-bit numbers.",
    bytes_a_point: 2.0,
    writer: Writer::Shades(write_r16),
};

/// `.raw`
pub static RAW: Format = Format {
    name: "raw",
    help: "The same, under the name that Unity uses.",
    bytes_a_point: 2.0,
    writer: Writer::Shades(write_r16),
};

/// `.r32`
pub static R32: Format = Format {
    name: "r32",
    help: "Heightmap of bare 32-bit floats, in metres.",
    bytes_a_point: 4.0,
    writer: Writer::Metres(write_r32),
};

pub(super) static R16_READER: Reader = Reader { extensions: &["r16", "raw"], read: read_r16 };

pub(super) static R32_READER: Reader = Reader { extensions: &["r32"], read: read_r32 };

fn write_r32(sheet: &Sheet, out: Out) -> io::Result<()> {
    sheet.stream_heights(
        |heights, bytes| bytes.extend(bytemuck::cast_slice(heights)),
        |bytes: &[u8]| out.write_all(bytes),
    )
}

fn write_r16(sheet: &Sheet, range: HeightRange, out: Out) -> io::Result<()> {
    let sample = sixteen_bits(range);
    sheet.stream_samples(move |height| sample(height).to_le_bytes(), |bytes: &[u8]| out.write_all(bytes))
}

/// Turns a height into the nearest of 0 to 65535. A flat map is all 0.
pub(super) fn sixteen_bits(range: HeightRange) -> impl Fn(f32) -> u16 + Copy {
    let low = f64::from(range.low);
    let span = f64::from(range.high) - f64::from(range.low);
    let per_metre = if span > 0.0 { 65535.0 / span } else { 0.0 };
    // Adding 2^52 leaves the rounded number in the float's low bits, which vectorises.
    move |height| ((f64::from(height) - low) * per_metre + (1u64 << 52) as f64).to_bits() as u16
}

fn read_r32(path: &Path) -> io::Result<Raster> {
    Ok(Raster { is_in_metres: true, ..read(path, f32::from_le_bytes)? })
}

fn read_r16(path: &Path) -> io::Result<Raster> {
    read(path, |bytes| f32::from(u16::from_le_bytes(bytes)) / 65535.0)
}

/// The grid is square, unless the file's name has its size, as `lake_640x480.r16` does.
pub(super) fn read<const BYTES: usize>(path: &Path, height: impl Fn([u8; BYTES]) -> f32) -> io::Result<Raster> {
    let length = fs::metadata(path)?.len();
    let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let size_in =
        |word: &str| word.split_once('x').and_then(|(columns, rows)| columns.parse().ok().zip(rows.parse().ok()));
    let named = name.split(|c: char| !c.is_ascii_digit() && c != 'x').filter_map(size_in);
    let side = (length / BYTES as u64).isqrt();
    let fits = |&(columns, rows): &(u64, u64)| columns.saturating_mul(rows).saturating_mul(BYTES as u64) == length;
    let (columns, rows) = named.chain([(side, side)]).find(fits).ok_or_else(|| {
        fault(format!("its {length} bytes are not a square of {BYTES}-byte samples. It is cut off, or needs its size in its name, as in lake_640x480.r16"))
    })?;
    let mut heights = Vec::with_capacity(Raster::check_size(columns, rows)?);
    let mut file = fs::File::open(path)?;
    let mut row = vec![[0; BYTES]; columns as usize];
    for _ in 0..rows {
        file.read_exact(row.as_flattened_mut())?;
        heights.extend(row.iter().copied().map(&height));
    }
    Ok(Raster { columns: columns as usize, heights, ..Raster::default() })
}
