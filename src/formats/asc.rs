//! Esri ASCII grid: a few lines of `key value`, and then the heights, north row first.

use super::{
    Description, Format, Input, Out, Raster, Reader, Sheet, Writer,
    digits::{Places, Text},
    fault,
    header::Header,
    input::beside,
    numbers::{CommaDoubt, Commas, lines, number},
};
use crate::{
    earth::{Crs, MapUnit},
    grid::HeightRange,
};
use std::io;

/// `.asc`
pub static FORMAT: Format = Format {
    name: "asc",
    help: "Heightmap as an Esri ASCII grid.",
    bytes_a_point: 8.5,
    writer: Writer::SquareCells { write, south_first: false },
};

pub(super) static READER: Reader = Reader { extensions: &["asc"], encodings: &[], most_bytes_a_point: 24, read };

const KEYS: &str = "ncols nrows xllcorner yllcorner xllcenter yllcenter cellsize dx dy nodata_value nodata";
const USUAL_NO_DATA: f32 = -9999.0;

/// Heights keep at least the precision that 16 bits would give them.
fn write(sheet: &Sheet, range: HeightRange, out: Out) -> io::Result<()> {
    let places = Places::resolving(f64::from(range.span() / 65535.0).clamp(1e-8, 1e-2));
    let transform = sheet.transform();
    let cell = transform.x_axis.x;
    let south = transform.translation.y + transform.y_axis.y * (sheet.rows() - 1) as f64;
    writeln!(out, "ncols {}\nnrows {}", sheet.columns(), sheet.rows())?;
    writeln!(out, "xllcenter {}\nyllcenter {south}\ncellsize {cell}", transform.translation.x)?;
    let encode = |heights: &[f32], bytes: &mut Vec<u8>| {
        for row in heights.chunks(sheet.columns()) {
            Text::append(bytes, 20 * row.len() + 1, |text| {
                for &height in row {
                    text.decimal(height.into(), places);
                }
                text.literal(b"\n");
            });
        }
    };
    sheet.stream_heights(encode, |bytes: &[u8]| out.write_all(bytes))
}

fn read(input: &Input) -> io::Result<Raster> {
    let bytes = input.bytes()?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut lines = lines(&text).peekable();
    let mut header = Header::default();
    let is_header = |(line, _): &(&str, _)| Commas::Separate.words(line).next().and_then(number::<f32>).is_none();
    while let Some((line, line_number)) = lines.next_if(is_header) {
        if let Some(key) = header.add(line, line_number).filter(|key| !KEYS.split(' ').any(|known| known == key)) {
            return Err(fault(format!("line {line_number}: {key:.30} is not a key of an Esri ASCII grid")));
        }
    }
    let columns = header.need(&["ncols"])?;
    let rows = header.need(&["nrows"])?;
    let points = Raster::check_size(columns as u64, rows as u64)?;
    let transform = header.transform(rows)?.ok_or_else(|| fault("its header has no cellsize"))?;

    // Commas part the numbers, unless that makes too many.
    let count = || lines.clone().map(|(line, _)| Commas::Decimal.words(line).count()).sum::<usize>();
    let commas = if text.contains(',') && count() == points { Commas::Decimal } else { Commas::Separate };
    let mut samples = Vec::with_capacity(points.min(text.len()));
    let mut doubt = CommaDoubt::default();
    input.progress.begin(text.len());
    for (line, line_number) in lines {
        for word in commas.words(line) {
            if commas == Commas::Decimal {
                doubt.see(word);
            }
            samples.push(number(word).ok_or_else(|| fault(format!("line {line_number}: {word:.30} is not a number")))?);
        }
        input.advance(line.len())?;
    }
    doubt.check()?;
    if samples.len() != points {
        let found = samples.len();
        return Err(fault(format!(
            "its header promises {columns} × {rows} = {points} heights, and it has {found}; it may be cut off"
        )));
    }
    let is_own = beside(input.path, "prj").is_none() && is_orogens(&header)?;
    let description = Description {
        transform: Some(transform),
        crs: is_own.then(|| Crs::local(MapUnit::Metres(1.0))),
        no_data: header.no_data()?.or(Some(USUAL_NO_DATA)),
        ..Description::default()
    };
    Ok(Raster { columns: columns as usize, samples, description, ..Raster::default() })
}

/// Small cells would pass for degrees. But a part or a tile of Orogen's own has no mark for gaps, and
/// lies a whole number of its own widths from the origin. So does a grid of arcminutes, which is told by its size.
fn is_orogens(header: &Header) -> io::Result<bool> {
    let cells = [header.need(&["ncols"])? - 1.0, header.need(&["nrows"])? - 1.0];
    let cell = header.number(&["cellsize"])?.unwrap_or(f64::NAN);
    let is_aligned = |key, cells: f64| -> io::Result<bool> {
        let widths = header.number(&[key])?.unwrap_or(f64::NAN) / (cell * cells);
        Ok((widths - widths.round()).abs() < 1e-6)
    };
    let is_of_arcminutes = (cell * cells[0] - 1.0).abs() < 1e-6 && cells[0] % 60.0 == 0.0;
    Ok(is_aligned("xllcenter", cells[0])?
        && is_aligned("yllcenter", cells[1])?
        && header.no_data()?.is_none()
        && !is_of_arcminutes)
}
