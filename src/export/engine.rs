//! What each game engine wants of a heightmap.

use crate::{
    Result,
    formats::{Cut, Format, exr, png, raw},
    grid::HeightRange,
    message::message,
};
use glam::DVec2;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// A game engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Engine {
    /// A .raw of 33 to 4097 points, south row first.
    Unity,
    /// A .png or .r16, resampled to the nearest landscape size.
    Unreal,
    /// An .exr or .r16 of 2^n points, for Terrain3D.
    Godot,
}

impl Engine {
    /// The heightmaps that it reads, the best first.
    pub fn formats(self) -> [&'static Format; 2] {
        match self {
            Self::Unity => [&raw::RAW, &raw::R16],
            Self::Unreal => [&png::FORMAT, &raw::R16],
            Self::Godot => [&exr::FORMAT, &raw::R16],
        }
    }

    /// A grid from a file `may_be_any_size`, and is resampled where a generated one is refused.
    pub(super) fn adapt(self, cut: Cut, may_be_any_size: bool) -> Result<Cut> {
        let points = cut.points[0].max(cut.points[1]);
        let nearest =
            |sizes: Vec<usize>| [sizes.into_iter().min_by_key(|size| size.abs_diff(points)).unwrap_or(points); 2];
        let powers = |levels: std::ops::RangeInclusive<u8>| nearest(levels.map(|level| (1 << level) + 1).collect());
        Ok(match self {
            Self::Unity if !may_be_any_size && !(33..=4097).contains(&points) => {
                return Err(message!("Unity takes 33 to 4097 points a side, not {points}")
                    .see("size")
                    .see("split")
                    .into());
            }
            Self::Unity => Cut { points: powers(5..=12), south_first: true, ..cut },
            Self::Unreal => Cut { points: nearest(vec![127, 253, 505, 1009, 2017, 4033, 8129]), ..cut },
            Self::Godot => Cut { points: powers(1..=15), drops_last: true, ..cut },
        })
    }

    /// What to type into its import dialog. `cell` is in metres.
    pub(super) fn settings(
        self,
        points: usize,
        cell: DVec2,
        range: HeightRange,
        is_in_metres: bool,
    ) -> Vec<(&'static str, String)> {
        let number = |number: f64| (number as f32).to_string();
        let low = f64::from(range.low);
        let span = f64::from(range.span());
        let size = cell * (points - 1) as f64;
        match self {
            Self::Unity => vec![
                ("Depth", "16 bit".into()),
                ("Resolution", points.to_string()),
                ("Byte order", "Windows (little-endian)".into()),
                ("Flip vertically", "off".into()),
                ("Width (X)", number(size.x)),
                ("Height (Y)", number(span)),
                ("Length (Z)", number(size.y)),
                ("Position Y", number(low)),
            ],
            // It counts in centimetres. A Z scale of 100 spans 512 m, with sample 32768 at the actor's height.
            Self::Unreal => vec![
                ("Resolution", format!("{points} × {points}")),
                ("Scale X", number(cell.x * 100.0)),
                ("Scale Y", number(cell.y * 100.0)),
                ("Scale Z", number(span * 100.0 / 512.0)),
                ("Location Z", number((low + span * 32768.0 / 65535.0) * 100.0)),
            ],
            Self::Godot => {
                let mut settings = vec![("Size", format!("{points} × {points}")), ("Vertex spacing", number(cell.x))];
                settings.extend((cell.x != cell.y).then(|| ("Vertex spacing, north to south", number(cell.y))));
                settings.extend((!is_in_metres).then(|| ("R16 range", format!("{} to {}", range.low, range.high))));
                settings
            }
        }
    }
}
