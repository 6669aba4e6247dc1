//! The recipes in `assets/presets`.

use super::{Document, text::current_entries};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// A built-in document.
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
    /// Banded cliffs, cut deep into a plateau.
    Canyon,
    /// Steep valleys that the sea has drowned.
    Fjord,
    /// A furrowed cone with a lake in its crater.
    Volcano,
    /// A sea of sand.
    Dunes,
    /// Low green country, with streams in wide valleys.
    RollingHills,
    /// An open swell.
    Ocean,
    /// Mountains, rivers and seas to the horizon.
    Endless,
    /// Calm, low ground to draw on.
    Blank,
}

/// A preset's recipe and its picture.
struct Files {
    text: &'static str,
    thumbnail: &'static [u8],
}

macro_rules! files {
    ($($name:literal),*) => {
        [$(Files {
            text: include_str!(concat!("../../assets/presets/", $name, ".toml")),
            thumbnail: include_bytes!(concat!("../../assets/presets/", $name, ".png")),
        }),*]
    };
}

/// In the order of the variants.
static FILES: [Files; Preset::VARIANTS.len()] = files!(
    "textbook",
    "alps",
    "island",
    "highlands",
    "desert",
    "canyon",
    "fjord",
    "volcano",
    "dunes",
    "rolling-hills",
    "ocean",
    "endless",
    "blank"
);

impl Preset {
    /// A new piece of work that starts from it.
    pub fn document(self) -> Document {
        let entries = current_entries(FILES[self as usize].text);
        entries.and_then(|entries| Document::from_entries(&entries, None)).expect("the built-in presets are valid")
    }

    /// A PNG, made by `scripts/pictures`.
    pub fn thumbnail(self) -> &'static [u8] {
        FILES[self as usize].thumbnail
    }
}
