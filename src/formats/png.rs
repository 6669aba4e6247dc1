//! Writing PNG: 16-bit grey for heights, and 8 bits a channel for maps and pictures.

use super::{Format, Out, Sheet, Writer, raw::sixteen_bits};
use crate::{
    Error, Result,
    draft::write_whole,
    grid::{HeightRange, Heightmap, Region},
};
use png::{BitDepth, ColorType, Compression, Encoder};
use std::{
    io::{self, BufWriter, Write},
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

/// `paint` appends the pixels of a band, given its heights with a margin of one point, and its first point's ground position.
pub(crate) fn write_map(
    sheet: &Sheet,
    channels: Channels,
    paint: impl Fn(&Heightmap, Region, &mut Vec<u8>) + Sync,
    out: Out,
) -> io::Result<()> {
    let encode = |rows: Range<usize>, heights: &mut Heightmap, bytes: &mut Vec<u8>| {
        let band = sheet.fill(rows, 1, heights);
        paint(heights, band, bytes);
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
