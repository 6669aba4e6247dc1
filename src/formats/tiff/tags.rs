//! What a TIFF's tags say of its samples.

use crate::{
    earth::{Crs, GeoKeyTags, GeoKeys},
    formats::{Description, numbers::number, raster::from_corners, sidecars::band_description},
    grid::Rescale,
};
use glam::{DAffine2, DVec2};
use tiff_reader::Ifd;

const PIXEL_SCALE: u16 = 33550;
const TIE_POINT: u16 = 33922;
const TRANSFORMATION: u16 = 34264;
const KEY_DIRECTORY: u16 = 34735;
const KEY_DOUBLES: u16 = 34736;
const KEY_TEXT: u16 = 34737;
pub const GDAL_METADATA: u16 = 42112;
const GDAL_NO_DATA: u16 = 42113;

pub fn describe(image: &Ifd) -> Description {
    let keys = GeoKeys::unpack(&GeoKeyTags {
        directory: image.tag(KEY_DIRECTORY).and_then(|tag| tag.value.as_u16_slice()).unwrap_or_default().to_vec(),
        doubles: numbers(image, KEY_DOUBLES),
        text: text(image, KEY_TEXT).unwrap_or_default().to_owned(),
    });
    let transform =
        transform(image).map(|transform| if keys.ties_centres() { transform } else { from_corners(transform) });
    let has_system = transform.is_some() || keys != GeoKeys::default();

    let metadata = text(image, GDAL_METADATA).and_then(|text| roxmltree::Document::parse(text).ok());
    let item = |role| {
        let is_wanted =
            |node: &roxmltree::Node| node.attribute("role") == Some(role) && node.attribute("sample") == Some("0");
        metadata.as_ref()?.descendants().find(is_wanted)?.text()
    };
    let crs = has_system.then(|| Crs::from_geokeys(keys));
    let has_height_system = crs.as_ref().is_some_and(|crs| crs.height_unit.is_some());
    let band = band_description(item("scale"), item("offset"), item("unittype"));
    Description {
        transform,
        crs,
        rescale: band.rescale.or(height_tie(image).filter(|_| has_height_system)),
        no_data: text(image, GDAL_NO_DATA).and_then(number::<f64>).map(|sample| sample as f32),
        ..band
    }
}

/// The scale and the tie point have a third number, for heights. GDAL heeds it if the file has a vertical system.
fn height_tie(image: &Ifd) -> Option<Rescale> {
    let factor = numbers(image, PIXEL_SCALE).get(2).copied().filter(|&factor| factor != 0.0)?;
    let [_, _, sample, _, _, height, ..] = numbers(image, TIE_POINT)[..] else { return None };
    Some(Rescale { offset: height - sample * factor, factor })
}

fn transform(image: &Ifd) -> Option<DAffine2> {
    if let [width, depth, ..] = numbers(image, PIXEL_SCALE)[..]
        && width != 0.0
        && depth != 0.0
    {
        // Some writers give the depth a minus sign that they do not mean, so GDAL drops it too.
        let steps = DVec2::new(width, -depth.abs());
        let origin = match numbers(image, TIE_POINT)[..] {
            [column, row, _, x, y, ..] => DVec2::new(x, y) - DVec2::new(column, row) * steps,
            _ => DVec2::ZERO,
        };
        return Some(DAffine2::from_cols(steps * DVec2::X, steps * DVec2::Y, origin));
    }
    match numbers(image, TRANSFORMATION)[..] {
        [x_by_column, x_by_row, _, x, y_by_column, y_by_row, _, y, ..] => {
            Some(DAffine2::from_cols_array(&[x_by_column, y_by_column, x_by_row, y_by_row, x, y]))
        }
        _ => None,
    }
}

fn numbers(image: &Ifd, tag: u16) -> Vec<f64> {
    image.tag(tag).and_then(|tag| tag.value.as_f64_vec()).unwrap_or_default()
}

fn text(image: &Ifd, tag: u16) -> Option<&str> {
    image.tag(tag)?.value.as_str()
}
