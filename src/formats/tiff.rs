//! TIFF, with GeoTIFF's tags for the size of a cell and GDAL's for missing data.

use super::{Format, Raster, Reader, Scale, Sheet, Writer, fault};
use glam::DVec2;
use std::{
    fs::File,
    io::{self, BufReader, BufWriter, Write},
    path::Path,
};
use tiff::{
    ColorType, TiffError, TiffResult,
    decoder::{Decoder, DecodingResult, Limits},
    encoder::{TiffEncoder, TiffKind, colortype::Gray32Float},
    tags::Tag,
};

/// `.tif`
pub static FORMAT: Format = Format {
    name: "tif",
    help: "Heightmap as a TIFF of 32-bit floats, in metres.",
    bytes_a_point: 4.0,
    writer: Writer::Seeking(write),
};

pub(super) static READER: Reader = Reader { extensions: &["tif", "tiff"], read };

fn plain(error: TiffError) -> io::Error {
    match error {
        TiffError::IoError(cause) => cause,
        TiffError::UnsupportedError(cause) => fault(format!("{cause}; save it uncompressed, or with LZW or Deflate")),
        _ => fault(error),
    }
}

fn write(sheet: &Sheet, file: &mut File) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    // A plain TIFF's offsets have 32 bits.
    match sheet.columns() * sheet.rows() {
        1_000_000_000.. => TiffEncoder::new_big(&mut out).and_then(|encoder| write_image(sheet, encoder)),
        _ => TiffEncoder::new(&mut out).and_then(|encoder| write_image(sheet, encoder)),
    }
    .map_err(plain)?;
    out.flush()
}

fn write_image<Kind: TiffKind<OffsetType: Send> + Send>(
    sheet: &Sheet,
    mut encoder: TiffEncoder<&mut BufWriter<&mut File>, Kind>,
) -> TiffResult<()> {
    let mut image = encoder.new_image::<Gray32Float>(sheet.columns() as u32, sheet.rows() as u32)?;
    let cell = sheet.cell();
    let corner = sheet.north_west() + sheet.cell() * DVec2::new(-0.5, 0.5);
    image.encoder().write_tag(Tag::ModelPixelScaleTag, &[cell.x, cell.y, 0.0][..])?;
    image.encoder().write_tag(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, corner.x, corner.y, 0.0][..])?;
    image.rows_per_strip(sheet.strip_rows() as u32)?;
    sheet.stream_heights(
        |heights, bytes| bytes.extend(bytemuck::cast_slice(heights)),
        |bytes: &[u8]| image.write_strip(&bytemuck::pod_collect_to_vec(bytes)).map_err(plain),
    )?;
    image.finish()
}

fn read(path: &Path) -> io::Result<Raster> {
    decode(BufReader::new(File::open(path)?)).map_err(plain)
}

fn decode(file: BufReader<File>) -> TiffResult<Raster> {
    let mut limits = Limits::default();
    (limits.decoding_buffer_size, limits.intermediate_buffer_size) = (1 << 32, 1 << 32);
    let mut decoder = Decoder::new(file)?.with_limits(limits);
    let (columns, rows) = decoder.dimensions()?;
    let points = Raster::check_size(columns.into(), rows.into())?;
    let scale = scale(&mut decoder, rows)?;
    let no_data = decoder.get_tag_ascii_string(Tag::GdalNodata).ok().and_then(|text| text.trim().parse::<f64>().ok());
    if !matches!(
        decoder.colortype()?,
        ColorType::Gray(8..) | ColorType::GrayA(8..) | ColorType::RGB(8..) | ColorType::RGBA(8..)
    ) {
        return Err(
            fault("it has a palette, several bands or under 8 bits, and a heightmap has one band of grey").into()
        );
    }

    fn floats<T>(samples: Vec<T>, float: impl Fn(T) -> f32) -> Vec<f32> {
        samples.into_iter().map(float).collect()
    }
    // Unsigned samples are shades of grey, unless a GIS wrote them.
    let (samples, white) = match decoder.read_image()? {
        DecodingResult::U8(samples) => (floats(samples, f32::from), Some(255.0)),
        DecodingResult::U16(samples) => (floats(samples, f32::from), Some(65535.0)),
        DecodingResult::U32(samples) => (floats(samples, |sample| sample as f32), Some(u32::MAX as f32)),
        DecodingResult::I16(samples) => (floats(samples, f32::from), None),
        DecodingResult::I32(samples) => (floats(samples, |sample| sample as f32), None),
        DecodingResult::F16(samples) => (floats(samples, f32::from), None),
        DecodingResult::F32(samples) => (samples, None),
        DecodingResult::F64(samples) => (floats(samples, |sample| sample as f32), None),
        _ => {
            return Err(
                fault("its samples are of a kind that heightmaps do not use; save it as 16-bit or as floats").into()
            );
        }
    };
    let channels = samples.len() / points;
    let white = white.filter(|_| scale.is_none());
    let raster = Raster {
        columns: columns as usize,
        heights: Raster::grey(samples, channels)?,
        is_in_metres: white.is_none(),
        scale,
    };
    let mut raster = raster.forget(no_data.map(|value| value as f32));
    raster.heights.iter_mut().for_each(|height| *height /= white.unwrap_or(1.0));
    Ok(raster)
}

fn scale(decoder: &mut Decoder<BufReader<File>>, rows: u32) -> TiffResult<Option<Scale>> {
    const MODEL_KEY: u16 = 1024;
    const GEOGRAPHIC: u16 = 2;
    const UNIT_KEY: u16 = 3076;
    const FEET: [u16; 2] = [9002, 9003];
    let Ok(&[width, depth, ..]) = decoder.get_tag_f64_vec(Tag::ModelPixelScaleTag).as_deref() else { return Ok(None) };
    let cell = DVec2::new(width, depth).abs();
    let keys = decoder.get_tag_u16_vec(Tag::GeoKeyDirectoryTag).unwrap_or_default();
    let key = |wanted| keys.as_chunks::<4>().0.iter().skip(1).find(|entry| entry[0] == wanted).map(|entry| entry[3]);
    Ok(Some(match decoder.get_tag_f64_vec(Tag::ModelTiepointTag).as_deref() {
        Ok(&[_, row, _, _, north, ..]) if key(MODEL_KEY) == Some(GEOGRAPHIC) => {
            Scale::Degrees { cell, latitude: north + (row - f64::from(rows) / 2.0) * depth }
        }
        _ if key(UNIT_KEY).is_some_and(|unit| FEET.contains(&unit)) => Scale::Metres(cell * 0.3048),
        _ => Scale::Metres(cell),
    }))
}
