//! PNG: 16-bit grey for heights, and 8 bits a channel for maps and pictures.

use super::{Format, Out, Raster, Reader, Sheet, Writer, fault, raw::sixteen_bits};
use crate::{
    Error, Result,
    colour::Ramp,
    draft::write_whole,
    grid::{HeightRange, Heightmap, Region},
    mesh::{Vertex, fill_vertices},
};
use glam::DVec2;
use png::{BitDepth, ColorType, Compression, Encoder, Transformations};
use std::{
    fs::File,
    io::{self, BufReader, BufWriter, Write},
    ops::Range,
    path::Path,
};

pub use png::ColorType as Channels;

/// `.png`
pub static FORMAT: Format = Format {
    name: "png",
    help: "16-bit heightmap, or a splat, colour or other map.",
    bytes_a_point: 1.6,
    writer: Writer::Shades(write_heights),
};

pub(super) static READER: Reader = Reader { extensions: &["png"], read };

/// The crate turns what the system said into text, which would hide that a pipe was only closed.
struct Witness<'a> {
    out: Out<'a>,
    failure: Option<io::Error>,
}

impl Witness<'_> {
    fn note(&mut self, failure: io::Error) -> io::Error {
        self.failure.get_or_insert(failure).kind().into()
    }
}

impl Write for Witness<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write_all(bytes).map(|()| bytes.len()).map_err(|failure| self.note(failure))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|failure| self.note(failure))
    }
}

/// `rows` writes the pixels, row after row.
fn write(
    sheet: &Sheet,
    channels: Channels,
    depth: BitDepth,
    out: Out,
    rows: impl FnOnce(Out) -> io::Result<()> + Send,
) -> io::Result<()> {
    let mut witness = Witness { out, failure: None };
    let mut encoder = Encoder::new(BufWriter::new(&mut witness), sheet.columns() as u32, sheet.rows() as u32);
    encoder.set_color(channels);
    encoder.set_depth(depth);
    encoder.set_compression(Compression::Fast);
    let outcome = encoder.write_header().and_then(|mut file| {
        let mut stream = file.stream_writer_with_size(1 << 18)?;
        rows(&mut stream)?;
        stream.finish()?;
        file.finish()
    });
    witness.failure.map_or(outcome.map_err(io::Error::from), Err)
}

fn write_heights(sheet: &Sheet, range: HeightRange, out: Out) -> io::Result<()> {
    let sample = sixteen_bits(range);
    write(sheet, Channels::Grayscale, BitDepth::Sixteen, out, |out| {
        sheet.stream_samples(move |height| sample(height).to_be_bytes(), |bytes: &[u8]| out.write_all(bytes))
    })
}

/// `pixel` gives the colour of a vertex at a ground position.
pub(crate) fn write_map(
    sheet: &Sheet,
    ramp: &Ramp,
    channels: Channels,
    pixel: impl Fn(&Vertex, DVec2) -> [u8; 4] + Sync,
    out: Out,
) -> io::Result<()> {
    let cell = sheet.cell();
    let corner = sheet.ground.layout().ground_from_lattice(sheet.cut.region.level, sheet.cut.region.first());
    let encode = |rows: Range<usize>, (heights, vertices): &mut (Heightmap, Vec<Vertex>), bytes: &mut Vec<u8>| {
        let band = sheet.fill(rows.clone(), 1, heights);
        fill_vertices(heights, band, sheet.cell(), ramp, vertices);
        let places = Region { x: 0, y: rows.start as i64, ..band }.places();
        for (vertex, [x, y]) in vertices.iter().zip(places) {
            bytes.extend(pixel(vertex, corner + cell * DVec2::new(x as f64, y as f64)));
            bytes.truncate(bytes.len() - 4 + channels.samples());
        }
    };
    write(sheet, channels, BitDepth::Eight, out, |out| {
        sheet.stream(sheet.strip_rows(), encode, |bytes: &[u8]| out.write_all(bytes))
    })
}

/// Saves a picture of sRGB pixels with alpha, which is dropped.
pub fn save_picture(path: &Path, [width, height]: [u32; 2], pixels: &[[u8; 4]]) -> Result<()> {
    let rgb: Vec<u8> = pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width, height);
    encoder.set_color(ColorType::Rgb);
    let encoded = encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb));
    encoded.map_err(io::Error::from).map_err(Error::writing(path))?;
    write_whole(path, &bytes)
}

/// Gamma and alpha are ignored: the samples are heights, not light.
fn read(path: &Path) -> io::Result<Raster> {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
    decoder.set_transformations(Transformations::EXPAND);
    let (columns, rows) = decoder.read_header_info()?.size();
    Raster::check_size(columns.into(), rows.into())?;
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or_else(|| fault("it is too large for this computer"))?];
    let frame = reader.next_frame(&mut bytes)?;
    let samples = match frame.bit_depth {
        BitDepth::Sixteen => {
            bytes.as_chunks().0.iter().map(|&pair| f32::from(u16::from_be_bytes(pair)) / 65535.0).collect()
        }
        _ => bytes.iter().map(|&byte| f32::from(byte) / 255.0).collect(),
    };
    Ok(Raster {
        columns: columns as usize,
        heights: Raster::grey(samples, frame.color_type.samples())?,
        ..Raster::default()
    })
}
