//! File formats, one a file.

mod digits;
pub(crate) mod obj;
pub mod png;
pub(crate) mod raw;

use crate::{Error, Result, recipe::Choice};
use std::path::Path;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    /// Mesh with normals and colours, as text.
    Obj,
    /// Heightmap of raw 32-bit floats, in metres.
    R32,
}

impl Format {
    /// By the file's extension, in any letter case.
    pub fn of(path: &Path) -> Result<Self> {
        let mut format = Self::Obj;
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        format.choose(&extension).map_err(|_| {
            let known: Vec<_> = Self::VARIANTS.iter().map(|format| format!(".{}", format.name())).collect();
            Error::Usage(format!("{}: unknown format; end the name in one of {}", path.display(), known.join(", ")))
        })?;
        Ok(format)
    }

    pub fn is_mesh(self) -> bool {
        self == Self::Obj
    }
}
