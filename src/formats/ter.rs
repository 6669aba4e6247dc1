//! Terragen: little-endian chunks, south row first.
//! Metres = scale × (base + sample × stretch / 65536), with `base`, `sample` and `stretch` all `i16`.

use super::{Description, Format, Input, Out, Raster, Reader, Sheet, Writer, fault, raster::north_up};
use crate::{
    earth::{Crs, MapUnit},
    grid::HeightRange,
};
use glam::DVec2;
use std::io::{self, Read};

/// `.ter`
pub static FORMAT: Format = Format {
    name: "ter",
    help: "Heightmap for Terragen.",
    bytes_a_point: 2.0,
    writer: Writer::SquareCells { write, south_first: true },
};

pub(super) static READER: Reader = Reader { extensions: &["ter"], encodings: &[], most_bytes_a_point: 2, read };

const MAGIC: &[u8; 16] = b"TERRAGENTERRAIN ";

fn write(sheet: &Sheet, range: HeightRange, out: Out) -> io::Result<()> {
    // Terragen and GDAL expect one scale for all three axes. It gives way only if the heights would not fit.
    let cell = sheet.cell().x as f32;
    let scale = f64::from(cell.max(range.low.abs().max(range.high.abs()) / 16_000.0));
    let low = f64::from(range.low) / scale;
    let high = f64::from(range.high) / scale;
    let base = low.midpoint(high).round();
    let stretch = ((high - base).max(base - low) * 65536.0 / 32767.0).ceil().max(1.0);

    let mut header = MAGIC.to_vec();
    for (tag, count) in
        [(b"SIZE", sheet.columns().min(sheet.rows()) - 1), (b"XPTS", sheet.columns()), (b"YPTS", sheet.rows())]
    {
        header.extend(tag.iter().chain(&(count as u32).to_le_bytes()));
    }
    header.extend(b"SCAL".iter().chain(bytemuck::bytes_of(&[cell, cell, scale as f32])));
    header.extend(b"ALTW".iter().chain(bytemuck::bytes_of(&[stretch as i16, base as i16])));
    out.write_all(&header)?;
    let sample =
        |height: f32| (((f64::from(height) / scale - base) * 65536.0 / stretch + 32768.5) as i32 - 32768) as i16;
    sheet.stream_samples(|height| sample(height).to_le_bytes(), |bytes: &[u8]| out.write_all(bytes))?;
    out.write_all(if sheet.columns() * sheet.rows() % 2 == 1 { b"\0\0EOF " } else { b"EOF " })
}

fn read(input: &Input) -> io::Result<Raster> {
    let mut file = input.open()?;
    let mut word = || {
        let mut word = [0; 4];
        file.read_exact(&mut word).map(|()| word)
    };
    if [word()?, word()?, word()?, word()?].as_flattened() != MAGIC {
        return Err(fault("it is not a Terragen terrain"));
    }
    let mut size = [0; 2];
    let mut scale = [30.0; 3];
    let count = |[low, high, ..]: [u8; 4]| u64::from(u16::from_le_bytes([low, high]));
    let [stretch, base] = loop {
        match &word()? {
            b"SIZE" => size = [count(word()?) + 1; 2],
            b"XPTS" => size[0] = count(word()?),
            b"YPTS" => size[1] = count(word()?),
            b"SCAL" => scale = [word()?, word()?, word()?].map(|bytes| f32::from_le_bytes(bytes).into()),
            b"CRAD" | b"CRVM" => _ = word()?,
            b"ALTW" => break bytemuck::cast::<_, [i16; 2]>(word()?).map(f64::from),
            other => return Err(fault(format!("it has an unknown chunk, {}", other.escape_ascii()))),
        }
    };
    let mut samples = vec![0i16; Raster::check_size(size[0], size[1])?];
    file.read_exact(bytemuck::cast_slice_mut(&mut samples))?;
    let metres = |&sample: &i16| (scale[2] * (base + f64::from(sample) * stretch / 65536.0)) as f32;
    let columns = size[0] as usize;
    let cell = DVec2::new(scale[0], scale[1]);
    let description = Description {
        transform: Some(north_up(DVec2::Y * cell.y * (size[1] - 1) as f64, cell)),
        crs: Some(Crs::local(MapUnit::Metres(1.0))),
        ..Description::default()
    };
    let samples = samples.rchunks(columns).flatten().map(metres).collect();
    Ok(Raster { columns, samples, description, ..Raster::default() })
}
