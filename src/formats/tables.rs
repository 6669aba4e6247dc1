//! Every format. A new one is a file, and an entry here.

use super::{Format, RECIPE, Raster, Reader, asc, exr, fault, glb, hgt, obj, png, raw, stl, ter, tiff};
use crate::{Result, message::message};
use std::{io, path::Path};

/// What Orogen writes, in the order of the panel's list.
pub static FORMATS: &[&Format] = &[
    &obj::FORMAT,
    &glb::FORMAT,
    &stl::FORMAT,
    &png::FORMAT,
    &raw::R16,
    &raw::RAW,
    &raw::R32,
    &tiff::FORMAT,
    &exr::FORMAT,
    &asc::FORMAT,
    &ter::FORMAT,
    &RECIPE,
];

static READERS: &[&Reader] = &[
    &png::READER,
    &tiff::READER,
    &exr::READER,
    &raw::R16_READER,
    &raw::R32_READER,
    &asc::READER,
    &hgt::READER,
    &ter::READER,
];

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

impl Format {
    /// By its name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.to_lowercase().replace("tiff", "tif");
        FORMATS.iter().copied().find(|format| format.name == name)
    }

    /// By the file's extension.
    pub fn of(path: &Path) -> Result<&'static Self> {
        Self::named(&extension(path)).ok_or_else(|| {
            let known: Vec<_> = FORMATS.iter().map(|format| format!(".{}", format.name)).collect();
            message!("{}: unknown format; end the name in one of {}", path.display(), known.join(", ")).into()
        })
    }
}

fn reader(path: &Path) -> Option<&'static Reader> {
    READERS.iter().copied().find(|reader| reader.extensions.contains(&extension(path).as_str()))
}

/// The extensions of the heightmaps that Orogen reads, as a list for people.
pub fn readable() -> String {
    let extensions = READERS.iter().flat_map(|reader| reader.extensions);
    extensions.map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(", ")
}

/// Whether `path` is named as a heightmap is.
pub fn is_heightmap(path: &Path) -> bool {
    reader(path).is_some()
}

/// Reads the file by its extension.
pub fn read_heightmap(path: &Path) -> io::Result<Raster> {
    let unknown = || fault(format!("it is not a kind of heightmap that Orogen reads: {}", readable()));
    let raster = (reader(path).ok_or_else(unknown)?.read)(path);
    raster.map_err(
        |cause| if cause.kind() == io::ErrorKind::UnexpectedEof { fault("the file is cut off") } else { cause },
    )
}
