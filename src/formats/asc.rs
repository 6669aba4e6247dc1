//! Esri ASCII grid: a few lines of `key value`, and then the heights, north row first.

use super::{
    Format, Out, Raster, Reader, Scale, Sheet, Writer,
    digits::{Places, Text},
    fault,
};
use crate::grid::HeightRange;
use glam::DVec2;
use std::{collections::HashMap, fs, io, path::Path};

/// `.asc`
pub static FORMAT: Format = Format {
    name: "asc",
    help: "Heightmap as an Esri ASCII grid.",
    bytes_a_point: 8.5,
    writer: Writer::SquareCells { write, south_first: false },
};

pub(super) static READER: Reader = Reader { extensions: &["asc"], read };

/// Heights keep at least the precision that 16 bits would give them.
fn write(sheet: &Sheet, range: HeightRange, out: Out) -> io::Result<()> {
    let corner = sheet.north_west();
    let places = Places::resolving(f64::from(range.span() / 65535.0).clamp(1e-8, 1e-2));
    writeln!(out, "ncols {}\nnrows {}", sheet.columns(), sheet.rows())?;
    writeln!(out, "xllcenter {}\nyllcenter {}\ncellsize {}", corner.x, corner.y - sheet.metres().y, sheet.cell().x)?;
    let encode = |heights: &[f32], bytes: &mut Vec<u8>| {
        for row in heights.chunks(sheet.columns()) {
            Text::append(bytes, 20 * row.len() + 1, |text| {
                row.iter().for_each(|&height| text.decimal(height.into(), places));
                text.literal(b"\n");
            });
        }
    };
    sheet.stream_heights(encode, |bytes: &[u8]| out.write_all(bytes))
}

const KEYS: [&str; 11] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
    "nodata",
];

fn read(path: &Path) -> io::Result<Raster> {
    let bytes = fs::read(path)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut lines = text.split_terminator('\n').flat_map(|line| line.trim_end().split('\r')).zip(1..).peekable();
    let mut header = HashMap::new();
    let is_header = |(line, _): &(&str, _)| words(line, true).next().is_none_or(|word| word.parse::<f32>().is_err());
    while let Some((line, number)) = lines.next_if(is_header) {
        let Some(word) = words(line, true).next() else { continue };
        let key = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word));
        let key = key.ok_or_else(|| fault(format!("line {number}: {word:.30} is not a key of an Esri ASCII grid")))?;
        let value = line.split_once(word).map_or("", |(_, value)| value).trim_matches(|c| is_gap(c) || c == ',');
        let value = value
            .replace(',', ".")
            .parse::<f64>()
            .map_err(|_| fault(format!("line {number}: {key} needs a number")))?;
        header.insert(key, value);
    }
    let any_of = |keys: &[&str]| keys.iter().find_map(|key| header.get(key).copied());
    let need = |keys: &[&str]| any_of(keys).ok_or_else(|| fault(format!("its header has no {}", keys[0])));
    let columns = need(&["ncols"])?;
    let rows = need(&["nrows"])?;
    let cell = DVec2::new(need(&["cellsize", "dx"])?, need(&["cellsize", "dy"])?);
    let points = Raster::check_size(columns as u64, rows as u64)?;
    let corner = DVec2::new(
        any_of(&["xllcorner", "xllcenter"]).unwrap_or(0.0),
        any_of(&["yllcorner", "yllcenter"]).unwrap_or(0.0),
    );

    // Commas part the numbers, unless that makes too many. Then they are decimal commas.
    let count = |commas_part| lines.clone().map(|(line, _)| words(line, commas_part).count()).sum::<usize>();
    let commas_part = !text.contains(',') || count(false) != points;
    let mut heights = Vec::with_capacity(points.min(text.len()));
    let mut commas_may_mark_thousands = !commas_part;
    for (line, number) in lines {
        for word in words(line, commas_part) {
            commas_may_mark_thousands =
                commas_may_mark_thousands && word.rsplit_once(',').is_none_or(|(_, digits)| digits.len() == 3);
            let height = word.parse().or_else(|_| word.replace(',', ".").parse());
            heights.push(height.map_err(|_| fault(format!("line {number}: {word:.30} is not a number")))?);
        }
    }
    if commas_may_mark_thousands && text.split(is_gap).any(|word| word.trim_matches(',').contains(',')) {
        return Err(fault(
            "a comma as in 1,234 could mark decimals or thousands; save the numbers with a decimal point and no commas",
        ));
    }
    if heights.len() != points {
        return Err(fault(format!(
            "its header promises {columns} × {rows} = {points} heights, and it has {}; it may be cut off",
            heights.len()
        )));
    }
    let scale = match is_in_degrees(path, cell, corner) {
        true => Scale::Degrees { cell, latitude: corner.y + rows * cell.y / 2.0 },
        false => Scale::Metres(cell),
    };
    let no_data = any_of(&["nodata_value", "nodata"]).unwrap_or(-9999.0);
    Ok(Raster { columns: columns as usize, heights, is_in_metres: true, scale: Some(scale) }
        .forget(Some(no_data as f32)))
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ';' || c == '"'
}

fn words(line: &str, commas_part: bool) -> impl Iterator<Item = &str> {
    line.split(move |c| is_gap(c) || commas_part && c == ',')
        .map(|word| word.trim_matches(','))
        .filter(|word| !word.is_empty())
}

/// A `.prj` beside the grid says. Without one, tiny cells at a longitude and latitude give it away.
fn is_in_degrees(path: &Path, cell: DVec2, corner: DVec2) -> bool {
    let projection = fs::read_to_string(path.with_extension("prj")).map(|text| text.to_uppercase());
    let looks_so =
        cell.x < 0.2 && corner.x.abs() <= 360.0 && corner.y.abs() <= 90.0 && corner.abs().max_element() > cell.x;
    projection.map_or(looks_so, |text| text.contains("GEOG") && !text.contains("PROJCS") && !text.contains("PROJCRS"))
}
