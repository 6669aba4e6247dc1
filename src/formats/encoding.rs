//! How heights are stored in a file that does not say.

use crate::{Error, Message, value::Choice};
use std::{io, path::PathBuf};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// The user calls it the base's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Encoding {
    /// Raw shades of 8 bits.
    U8,
    /// Raw shades of 16 bits, the low byte first, as Windows and Unity save them.
    U16,
    /// Raw shades of 16 bits, the high byte first, which is Photoshop's Macintosh order.
    U16Be,
    /// Raw 32-bit floats, in metres.
    F32,
    /// Mapzen's colours: 256 R + G + B / 256 − 32768 metres.
    Terrarium,
    /// Mapbox's colours: (65536 R + 256 G + B) / 10 − 10000 metres.
    #[strum(serialize = "terrain-rgb")]
    TerrainRgb,
}

impl Encoding {
    pub(super) const RAW: &[Self] = &[Self::U16, Self::U16Be, Self::U8, Self::F32];
    pub(super) const COLOURS: &[Self] = &[Self::Terrarium, Self::TerrainRgb];
}

/// A file that could be any of `options`.
pub fn ambiguity(cause: &str, options: &[Encoding]) -> io::Error {
    let formats = options.iter().map(Choice::name).collect();
    io::Error::other(Error::Ambiguous { path: PathBuf::new(), cause: Message::new(cause), formats })
}
