//! Bare little-endian samples, with no header.

use super::{
    Encoding, Format, Input, Out, Raster, Reader, Sheet, Writer,
    encoding::ambiguity,
    fault,
    input::extension,
    sample::{Kind, Sample},
};
use crate::grid::HeightRange;
use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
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

pub(super) static READER: Reader =
    Reader { extensions: &["r16", "raw", "r32"], encodings: Encoding::RAW, most_bytes_a_point: 4, read };

/// Another way of reading a file is taken seriously if it is this many times as smooth as the usual one.
const FAR_SMOOTHER: f32 = 3.0;
/// How many rows are looked at to judge that.
const TRIAL_ROWS: u64 = 16;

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

fn read(input: &Input) -> io::Result<Raster> {
    let encoding = match input.encoding {
        Some(encoding) => encoding,
        None if extension(input.path) == "r32" => Encoding::F32,
        None => expect_16_bits(input)?,
    };
    let sample = sample_of(encoding);
    let [columns, rows] = size(input, sample.bytes)?;
    let samples = sample.read_grid(input, columns, rows)?;
    Ok(Raster { columns, samples, white: sample.white(), is_picture: true, ..Raster::default() })
}

fn sample_of(encoding: Encoding) -> Sample {
    let sample = match encoding {
        Encoding::U8 => Sample::new(Kind::Unsigned, 1, false),
        Encoding::F32 => Sample::new(Kind::Float, 4, false),
        _ => Sample::new(Kind::Unsigned, 2, encoding == Encoding::U16Be),
    };
    sample.expect("there are such numbers")
}

/// The grid is square, unless the file's name has its size, as `lake_640x480.r16` does.
pub(super) fn size(input: &Input, bytes: usize) -> io::Result<[usize; 2]> {
    let length = input.length()?;
    let name = input.stem();
    let size_in =
        |word: &str| word.split_once('x').and_then(|(columns, rows)| Some([columns.parse().ok()?, rows.parse().ok()?]));
    let named = name.split(|letter: char| !letter.is_ascii_digit() && letter != 'x').filter_map(size_in);
    let side = (length / bytes as u64).isqrt();
    let fits = |[columns, rows]: &[u64; 2]| columns.saturating_mul(*rows).saturating_mul(bytes as u64) == length;
    let [columns, rows] = named.chain([[side; 2]]).find(fits).ok_or_else(|| {
        let way_out = "It is cut off, or needs its size in its name, as in lake_640x480.r16";
        fault(format!("its {length} bytes are not a square of {bytes}-byte samples. {way_out}"))
    })?;
    Raster::check_size(columns, rows)?;
    Ok([columns as usize, rows as usize])
}

/// Nothing in the file says what its samples are. They are taken as little-endian and of 16 bits,
/// unless its length or its looks speak against that.
fn expect_16_bits(input: &Input) -> io::Result<Encoding> {
    let mut fitting = Vec::new();
    for &encoding in Encoding::RAW {
        if let Ok(size) = size(input, sample_of(encoding).bytes) {
            fitting.push((encoding, noisiness(input, sample_of(encoding), size)?));
        }
    }
    fitting.sort_by(|a, b| a.1.total_cmp(&b.1));
    let options: Vec<_> = fitting.iter().map(|&(encoding, _)| encoding).collect();
    match (fitting.iter().find(|(encoding, _)| *encoding == Encoding::U16), fitting.first()) {
        (Some((_, usual)), Some((_, least))) if *usual > FAR_SMOOTHER * least => {
            Err(ambiguity("as the usual 16-bit samples, it looks like noise", &options))
        }
        (None, Some(_)) => Err(ambiguity("its length does not fit 16-bit samples", &options)),
        _ => Ok(Encoding::U16),
    }
}

/// How much neighbours differ, for how much all samples do: near 0 for land, and over 1 for noise.
fn noisiness(input: &Input, sample: Sample, [columns, rows]: [usize; 2]) -> io::Result<f32> {
    let mut file = File::open(input.path)?;
    let mut bytes = vec![0; columns * sample.bytes];
    let mut samples = vec![0.0; columns * TRIAL_ROWS as usize];
    for (trial, row) in (0..).zip(samples.chunks_exact_mut(columns)) {
        file.seek(SeekFrom::Start(trial * rows as u64 / TRIAL_ROWS * bytes.len() as u64))?;
        file.read_exact(&mut bytes)?;
        sample.decode(&bytes, row);
    }
    let mean = samples.iter().sum::<f32>() / samples.len() as f32;
    let spread: f32 = samples.iter().map(|sample| (sample - mean).abs()).sum();
    let steps: f32 = samples.chunks(columns).flat_map(<[f32]>::array_windows).map(|[a, b]| (a - b).abs()).sum();
    let noisiness = if spread == 0.0 { 0.0 } else { steps / spread };
    Ok(if noisiness.is_finite() { noisiness } else { f32::MAX })
}
