//! File formats, one a file, each reader beside its writer.

pub(crate) mod asc;
mod digits;
pub(crate) mod exr;
pub(crate) mod glb;
mod hgt;
pub(crate) mod obj;
pub mod png;
mod raster;
pub(crate) mod raw;
pub(crate) mod stl;
pub(crate) mod ter;
pub(crate) mod tiff;

pub use raster::{Raster, Scale};

use crate::{Error, Result, recipe::Choice};
use std::{io, path::Path};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// What Orogen writes. Each one's name is its extension.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    /// Mesh with normals and colours, as text.
    #[default]
    Obj,
    /// Mesh with normals and colours, as binary glTF.
    Glb,
    /// Watertight solid for printing, in millimetres.
    Stl,
    /// 16-bit heightmap, or a splat, colour or other map.
    Png,
    /// Heightmap of bare 16-bit numbers.
    R16,
    /// The same, under the name that Unity uses.
    Raw,
    /// Heightmap of bare 32-bit floats, in metres.
    R32,
    /// Heightmap as a TIFF of 32-bit floats, in metres.
    Tif,
    /// Heightmap as OpenEXR, in metres.
    Exr,
    /// Heightmap as an Esri ASCII grid.
    Asc,
    /// Heightmap for Terragen.
    Ter,
    /// The recipe.
    Toml,
}

/// The extensions of the heightmaps that Orogen reads.
pub const READABLE: [&str; 10] = ["png", "tif", "tiff", "exr", "r16", "raw", "r32", "asc", "hgt", "ter"];

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase().replace("tiff", "tif")
}

impl Format {
    /// By the file's extension, in any letter case.
    pub fn of(path: &Path) -> Result<Self> {
        let mut format = Self::Obj;
        format.choose(&extension(path)).map_err(|_| {
            let known: Vec<_> = Self::VARIANTS.iter().map(|format| format!(".{}", format.name())).collect();
            Error::Usage(format!("{}: unknown format; end the name in one of {}", path.display(), known.join(", ")))
        })?;
        Ok(format)
    }

    pub fn is_mesh(self) -> bool {
        matches!(self, Self::Obj | Self::Glb | Self::Stl)
    }
}

pub fn is_heightmap(path: &Path) -> bool {
    READABLE.contains(&extension(path).as_str())
}

pub fn read_heightmap(path: &Path) -> io::Result<Raster> {
    let raster = match extension(path).as_str() {
        "png" => png::read(path),
        "tif" => tiff::read(path),
        "exr" => exr::read(path),
        "r16" | "raw" => raw::read_r16(path),
        "r32" => raw::read_r32(path),
        "asc" => asc::read(path),
        "hgt" => hgt::read(path),
        "ter" => ter::read(path),
        _ => Err(fault(format!("it is not a kind of heightmap that Orogen reads: .{}", READABLE.join(", .")))),
    };
    raster.map_err(
        |cause| if cause.kind() == io::ErrorKind::UnexpectedEof { fault("the file is cut off") } else { cause },
    )
}

/// What is wrong with a file.
fn fault(cause: impl std::fmt::Display) -> io::Error {
    io::Error::other(cause.to_string())
}
