//! Writing one band of floats.

use super::tags::GDAL_METADATA;
use crate::formats::{Format, Sheet, Writer, fault};
use glam::{DAffine2, DVec2};
use std::{
    fs::File,
    io::{self, BufWriter, Seek, Write},
};
use tiff::{
    TiffError, TiffResult,
    encoder::{DirectoryEncoder, TiffEncoder, TiffKind, colortype::Gray32Float},
    tags::Tag,
};

/// `.tif`
pub static FORMAT: Format = Format {
    name: "tif",
    help: "Heightmap as a TIFF of 32-bit floats, in metres.",
    bytes_a_point: 4.0,
    writer: Writer::Seeking(write),
};

/// Without it, heights would be taken to be in the coordinates' unit.
const HEIGHTS_IN_METRES: &str =
    r#"<GDALMetadata><Item name="UNITTYPE" sample="0" role="unittype">metre</Item></GDALMetadata>"#;

fn plain(error: TiffError) -> io::Error {
    if let TiffError::IoError(cause) = error { cause } else { fault(error) }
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
    write_place(sheet, image.encoder())?;
    image.rows_per_strip(sheet.strip_rows() as u32)?;
    sheet.stream_heights(
        |heights, bytes| bytes.extend(bytemuck::cast_slice(heights)),
        |bytes: &[u8]| image.write_strip(&bytemuck::pod_collect_to_vec(bytes)).map_err(plain),
    )?;
    image.finish()
}

fn write_place<Kind: TiffKind>(sheet: &Sheet, tags: &mut DirectoryEncoder<impl Write + Seek, Kind>) -> TiffResult<()> {
    let from_corner = sheet.transform() * DAffine2::from_translation(DVec2::splat(-0.5));
    let [column, row, corner] = [from_corner.x_axis, from_corner.y_axis, from_corner.translation];
    if column.y == 0.0 && row.x == 0.0 {
        tags.write_tag(Tag::ModelPixelScaleTag, &[column.x, -row.y, 0.0][..])?;
        tags.write_tag(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, corner.x, corner.y, 0.0][..])?;
    } else {
        let matrix =
            [[column.x, row.x, 0.0, corner.x], [column.y, row.y, 0.0, corner.y], [0.0; 4], [0.0, 0.0, 0.0, 1.0]];
        tags.write_tag(Tag::ModelTransformationTag, matrix.as_flattened())?;
    }
    let Some(keys) = sheet.georeference.and_then(|place| place.crs.to_geokeys()) else { return Ok(()) };
    let keys = keys.pack();
    tags.write_tag(Tag::GeoKeyDirectoryTag, &keys.directory[..])?;
    if !keys.doubles.is_empty() {
        tags.write_tag(Tag::GeoDoubleParamsTag, &keys.doubles[..])?;
    }
    if !keys.text.is_empty() {
        tags.write_tag(Tag::GeoAsciiParamsTag, &*keys.text)?;
    }
    tags.write_tag(Tag::Unknown(GDAL_METADATA), HEIGHTS_IN_METRES)
}
