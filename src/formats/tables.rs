//! Every format. A new one is a file, and an entry here.

use super::{
    Encoding, Format, Input, RECIPE, Raster, Reader, archive, asc, bil, dem, exr, fault, glb, hgt, input::extension,
    obj, picture, png, raw, sidecars::Sidecars, stl, ter, tiff, xyz,
};
use crate::{Error, Progress, Result, message::message, value::Choice};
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
    &tiff::READER,
    &picture::READER,
    &exr::READER,
    &raw::READER,
    &asc::READER,
    &hgt::READER,
    &bil::READER,
    &dem::READER,
    &xyz::READER,
    &ter::READER,
];

/// It can hold any of those.
const ARCHIVE: &str = "zip";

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
    let extensions = READERS.iter().flat_map(|reader| reader.extensions).chain([&ARCHIVE]);
    extensions.map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(", ")
}

/// Whether `path` is named as a heightmap is.
pub fn is_heightmap(path: &Path) -> bool {
    reader(path).is_some() || extension(path) == ARCHIVE
}

/// Reads the file by its extension. `encoding` is for one that does not say how it stores its heights.
pub fn read_heightmap(path: &Path, encoding: Option<Encoding>, progress: &Progress) -> Result<Raster> {
    let read_archive = || {
        let folder = tempfile::tempdir()?;
        read_file(&archive::unpack(path, folder.path(), reader, progress)?, encoding, progress)
    };
    let raster = if extension(path) == ARCHIVE { read_archive() } else { read_file(path, encoding, progress) };
    // A decoder that was cancelled fails too, but that is not the cause.
    progress.advance(0)?;
    let plain = |cause: io::Error| {
        if cause.kind() == io::ErrorKind::UnexpectedEof { fault("the file is cut off") } else { cause }
    };
    raster.map_err(plain).map_err(Error::reading(path))
}

fn read_file(path: &Path, encoding: Option<Encoding>, progress: &Progress) -> io::Result<Raster> {
    let unknown = || fault(format!("it is not a kind of heightmap that Orogen reads: {}", readable()));
    let reader = reader(path).ok_or_else(unknown)?;
    if let Some(encoding) = encoding.filter(|encoding| !reader.encodings.contains(encoding)) {
        let reason = message!("{} does not apply to a .{} file", encoding.name(), extension(path));
        return Err(io::Error::other(Error::from(reason.about("base-format"))));
    }
    let Sidecars { notes, others } = Sidecars::of(path)?;
    let input = Input { path, encoding, is_placed: notes.transform.or(others.transform).is_some(), progress };
    reader.check_length(input.length()?)?;
    let raster = (reader.read)(&input)?;
    Ok(Raster { description: notes.or(raster.description).or(others), ..raster })
}
