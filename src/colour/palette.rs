//! The palettes in `assets/palettes`.

use glam::Vec3;
use serde::Deserialize;
use std::sync::LazyLock;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// The built-in palettes, as a recipe names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PaletteName {
    /// Meadow, forest and moor, with snow on the summits.
    Temperate,
    /// Dark forest, grey rock and deep snow.
    Alpine,
    /// Grass and heather, with no snow.
    Moorland,
    /// Fields and woods, for low country.
    Pasture,
    /// Rainforest, white sand and a clear sea.
    Tropical,
    /// Sand and red rock.
    Desert,
    /// Tundra and ice.
    Arctic,
    /// Jungle on black ash.
    Volcanic,
    /// Lightness rises steadily with height. Safe for colour-blind viewers.
    Scientific,
}

impl PaletteName {
    /// Its colours. The files are built into the program, and parsed once.
    pub fn palette(self) -> &'static Palette {
        // In the order of the variants.
        const FILES: [&str; PaletteName::VARIANTS.len()] = [
            include_str!("../../assets/palettes/temperate.toml"),
            include_str!("../../assets/palettes/alpine.toml"),
            include_str!("../../assets/palettes/moorland.toml"),
            include_str!("../../assets/palettes/pasture.toml"),
            include_str!("../../assets/palettes/tropical.toml"),
            include_str!("../../assets/palettes/desert.toml"),
            include_str!("../../assets/palettes/arctic.toml"),
            include_str!("../../assets/palettes/volcanic.toml"),
            include_str!("../../assets/palettes/scientific.toml"),
        ];
        static PALETTES: LazyLock<[Palette; FILES.len()]> =
            LazyLock::new(|| FILES.map(|file| toml::from_str(file).expect("the built-in palettes are valid")));
        &PALETTES[self as usize]
    }
}

/// The colours of one kind of landscape, as its file gives them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Palette {
    /// Colours by altitude, which is −1 at the lowest point, 0 at the shore and 1 at the highest.
    pub stops: Vec<(f32, Colour)>,
    /// What lies on top of those. A palette that must show altitude alone has none.
    pub cover: Option<Materials>,
}

/// The colours of the ground where no plants grow.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Materials {
    /// Along the shore.
    pub sand: Colour,
    /// On steep slopes.
    pub rock: Colour,
    /// Above the snow line.
    pub snow: Colour,
    /// The altitude from which snow lies on flat ground.
    pub snow_line: f32,
}

impl Palette {
    /// Interpolates between the stops. Beyond them, it is the nearest.
    pub fn at(&self, altitude: f32) -> Colour {
        let stops_below = self.stops.partition_point(|&(stop, _)| stop <= altitude);
        let above = stops_below.clamp(1, self.stops.len() - 1);
        let (low, low_colour) = self.stops[above - 1];
        let (high, high_colour) = self.stops[above];
        let share = (altitude - low) / (high - low);
        low_colour.mixed(high_colour, share.clamp(0.0, 1.0))
    }
}

/// Red, green and blue in sRGB, from 0 to 1.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(from = "u32")]
pub struct Colour(pub Vec3);

impl From<u32> for Colour {
    /// From `0xRRGGBB`.
    fn from(code: u32) -> Self {
        let [_, channels @ ..] = code.to_be_bytes();
        Self(Vec3::from(channels.map(f32::from)) / 255.0)
    }
}

impl Colour {
    /// This colour at a `share` of 0, and `other` at 1. It blends in sRGB, not in linear light.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self(self.0.lerp(other.0, share))
    }

    /// Opaque RGBA.
    pub fn bytes(self) -> [u8; 4] {
        self.0.extend(1.0).to_array().map(|channel| (channel * 255.0 + 0.5) as u8)
    }
}
