//! The recipes in `assets/presets`.

use super::{Recipe, file};
use std::path::Path;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    /// Plain diamond-square, as the lesson teaches it.
    Textbook,
    /// Sharp, snowy ridges over deep valleys.
    Alps,
    /// A mountainous island with bays and rivers.
    Island,
    /// Worn green uplands and lochs.
    Highlands,
    /// Dry red mountains, cut by gullies.
    Desert,
    /// Smooth, green hills.
    RollingHills,
    /// An open swell.
    Ocean,
    /// Mountains and seas to the horizon.
    Endless,
}

/// Both files of each preset, in the order of the variants.
macro_rules! files {
    ($($name:literal),*) => {
        [$((include_str!(concat!("../../assets/presets/", $name, ".toml")), include_bytes!(concat!("../../assets/presets/", $name, ".png")) as &[u8])),*]
    };
}

static FILES: [(&str, &[u8]); Preset::VARIANTS.len()] =
    files!("textbook", "alps", "island", "highlands", "desert", "rolling-hills", "ocean", "endless");

impl Preset {
    pub fn recipe(self) -> Recipe {
        file::parse(FILES[self as usize].0, Path::new("")).expect("the built-in presets are valid")
    }

    /// A PNG, made by `scripts/pictures`.
    pub fn thumbnail(self) -> &'static [u8] {
        FILES[self as usize].1
    }
}
