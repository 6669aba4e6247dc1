//! Esri's binary grids: bare samples, which an `.hdr` beside them describes. The heights are the first band.

use super::{
    Description, Input, Raster, Reader, fault,
    header::Header,
    input::{beside, extension, short_text},
    numbers::lines,
    sample::{Kind, Sample},
};
use std::io::{self, Read};

pub static READER: Reader =
    Reader { extensions: &["bil", "bip", "bsq", "flt"], encodings: &[], most_bytes_a_point: 16, read };

const MOST_BANDS: f64 = 1000.0;

pub fn read(input: &Input) -> io::Result<Raster> {
    let path = beside(input.path, "hdr").ok_or_else(|| fault("it needs the .hdr file of the same name beside it"))?;
    let mut header = Header::default();
    for (line, line_number) in lines(&short_text(&path)?) {
        header.add(line, line_number);
    }
    if header.text("envi").is_some() {
        return Err(fault("its .hdr is ENVI's and not Esri's; save it as a GeoTIFF"));
    }
    let columns = header.need(&["ncols"])? as usize;
    let rows = header.need(&["nrows"])? as usize;
    let points = Raster::check_size(columns as u64, rows as u64)?;
    let bands = header.number(&["nbands"])?.unwrap_or(1.0).clamp(1.0, MOST_BANDS) as usize;
    let skipped = header.number(&["skipbytes"])?.unwrap_or(0.0) as u64;
    let length = input.length()?.saturating_sub(skipped);
    let sample = sample(input, &header, length / (points * bands) as u64)?;
    if length < (points * bands * sample.bytes) as u64 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }

    // The bands take turns by line, by pixel or not at all.
    let layout = header.text("layout").map_or_else(|| extension(input.path), str::to_owned);
    let mut stored = vec![0.0; if layout == "bsq" { columns } else { columns * bands }];
    let step = if layout == "bip" { bands } else { 1 };
    let mut bytes = vec![0; stored.len() * sample.bytes];
    let mut samples = Vec::with_capacity(points);
    let mut file = input.open()?;
    file.seek_relative(skipped as i64)?;
    for _ in 0..rows {
        file.read_exact(&mut bytes)?;
        sample.decode(&bytes, &mut stored);
        samples.extend(stored.iter().step_by(step).take(columns));
    }
    let description =
        Description { transform: header.transform(rows as f64)?, no_data: header.no_data()?, ..Description::default() };
    Ok(Raster { columns, samples, white: sample.white(), description, ..Raster::default() })
}

/// `bytes_by_length` is what the file's length leaves for each sample.
fn sample(input: &Input, header: &Header, bytes_by_length: u64) -> io::Result<Sample> {
    let bits = header.number(&["nbits"])?.map_or(8 * bytes_by_length as usize, |bits| bits as usize);
    let kind = match header.text("pixeltype").and_then(|name| name.chars().next()) {
        Some('f') => Kind::Float,
        Some('s') => Kind::Signed,
        Some('u') => Kind::Unsigned,
        _ if extension(input.path) == "flt" => Kind::Float,
        _ if header.no_data()?.is_some_and(|mark| mark < 0.0) => Kind::Signed,
        _ => Kind::Unsigned,
    };
    // Motorola's order, or `MSBFIRST`, is also what GDAL takes a silent header to mean.
    let is_big_endian = header.text("byteorder").is_none_or(|order| order.starts_with('m'));
    let sample = Sample::new(kind, bits / 8, is_big_endian).filter(|_| bits.is_multiple_of(8));
    sample.ok_or_else(|| fault(format!("its samples have {bits} bits; save it with 8, 16 or 32")))
}
