//! The files beside a heightmap that say where it is: a world file, a `.prj`, and GDAL's `.aux.xml`.

use super::{
    Description, fault,
    input::{beside, extension, short_text},
    numbers::{Commas, number},
    raster::from_corners,
};
use crate::{
    earth::{Crs, length_named},
    grid::Rescale,
};
use glam::DAffine2;
use std::{io, path::Path};

pub struct Sidecars {
    /// GDAL's notes, which overrule the file itself.
    pub notes: Description,
    /// The rest, which count only where the file is silent.
    pub others: Description,
}

impl Sidecars {
    pub fn of(path: &Path) -> io::Result<Self> {
        let notes = Some(path.with_added_extension("aux.xml")).filter(|path| path.is_file());
        // That of a `.tif` is a `.tfw`, a `.tifw` or a `.wld`.
        let own = extension(path);
        let ends: String = own.chars().take(1).chain(own.chars().last()).collect();
        let world = [ends + "w", own + "w", "wld".into()].iter().find_map(|extension| beside(path, extension));
        let others = Description {
            transform: parse(world.as_deref(), world_file)?,
            crs: parse(beside(path, "prj").as_deref(), |text| Some(Crs::from_prj(text)))?.flatten(),
            ..Description::default()
        };
        Ok(Self { notes: parse(notes.as_deref(), gdal_notes)?.unwrap_or_default(), others })
    }
}

fn parse<T>(path: Option<&Path>, read: impl Fn(&str) -> Option<T>) -> io::Result<Option<T>> {
    let Some(path) = path else { return Ok(None) };
    let damaged = || fault(format!("{}, which describes it, is damaged; mend or remove that", path.display()));
    read(&short_text(path)?).map(Some).ok_or_else(damaged)
}

/// Six numbers: the steps of a column and of a row, and the first point.
fn world_file(text: &str) -> Option<DAffine2> {
    let numbers: Option<Vec<f64>> = Commas::Decimal.words(text).take(6).map(number).collect();
    Some(DAffine2::from_cols_array(&numbers?.try_into().ok()?))
}

fn gdal_notes(text: &str) -> Option<Description> {
    let document = roxmltree::Document::parse(text).ok()?;
    let root = document.root_element();
    let first_band =
        root.children().find(|node| node.has_tag_name("PAMRasterBand") && node.attribute("band") == Some("1"));
    let value = |name| {
        let mut nodes = root.children().chain(first_band.into_iter().flat_map(|band| band.children()));
        nodes.find(|node| node.has_tag_name(name))?.text().map(str::trim)
    };
    let transform = value("GeoTransform").and_then(|text| {
        let numbers: Option<Vec<f64>> = Commas::Separate.words(text).map(number).collect();
        let [x, x_by_column, x_by_row, y, y_by_column, y_by_row] = numbers?.try_into().ok()?;
        Some(from_corners(DAffine2::from_cols_array(&[x_by_column, y_by_column, x_by_row, y_by_row, x, y])))
    });
    Some(Description {
        transform,
        crs: value("SRS").and_then(Crs::from_wkt),
        no_data: value("NoDataValue").and_then(number),
        ..band_description(value("Scale"), value("Offset"), value("UnitType"))
    })
}

/// From GDAL's words for a band's scale, offset and unit.
pub fn band_description(scale: Option<&str>, offset: Option<&str>, unit: Option<&str>) -> Description {
    let rescale =
        Rescale { factor: scale.and_then(number).unwrap_or(1.0), offset: offset.and_then(number).unwrap_or(0.0) };
    Description {
        rescale: Some(rescale).filter(|rescale| *rescale != Rescale::NONE),
        height_unit: unit.and_then(length_named),
        ..Description::default()
    }
}
