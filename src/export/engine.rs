//! What each game engine wants of a heightmap.

use crate::{
    Result,
    formats::{Cut, Format, exr, png, raw},
    grid::HeightRange,
    message::message,
};
use glam::DVec2;
use std::ops::RangeInclusive;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// Unity takes 2^level + 1 points a side, for these levels.
const UNITY_LEVELS: RangeInclusive<u8> = 5..=12;
/// The same, in points.
const UNITY_POINTS: RangeInclusive<usize> = 33..=4097;
/// Godot takes 2^level points a side, so the last of each row and column is dropped.
const GODOT_LEVELS: RangeInclusive<u8> = 1..=15;
/// The points a side that Unreal recommends for a landscape.
const UNREAL_SIZES: [usize; 7] = [127, 253, 505, 1009, 2017, 4033, 8129];
/// Unreal counts in centimetres.
const UNREAL_UNITS_A_METRE: f64 = 100.0;
/// The metres that its heights span at a Z scale of 100.
const UNREAL_SPAN: f64 = 512.0;
/// The 16-bit sample that it puts at the actor's height.
const UNREAL_MIDDLE_SAMPLE: f64 = 32768.0;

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
        if self == Self::Unity && !may_be_any_size && !UNITY_POINTS.contains(&points) {
            let refusal = message!("Unity takes 33 to 4097 points a side, not {points}");
            return Err(refusal.see("size").see("split").into());
        }
        let size_of_level = |level: u8| (1 << level) + 1;
        Ok(match self {
            Self::Unity => {
                Cut { points: nearest_square(points, UNITY_LEVELS.map(size_of_level)), south_first: true, ..cut }
            }
            Self::Unreal => Cut { points: nearest_square(points, UNREAL_SIZES), ..cut },
            Self::Godot => {
                Cut { points: nearest_square(points, GODOT_LEVELS.map(size_of_level)), drops_last: true, ..cut }
            }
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
            Self::Unreal => vec![
                ("Resolution", format!("{points} × {points}")),
                ("Scale X", number(cell.x * UNREAL_UNITS_A_METRE)),
                ("Scale Y", number(cell.y * UNREAL_UNITS_A_METRE)),
                ("Scale Z", number(span * UNREAL_UNITS_A_METRE / UNREAL_SPAN)),
                (
                    "Location Z",
                    number((low + span * UNREAL_MIDDLE_SAMPLE / f64::from(u16::MAX)) * UNREAL_UNITS_A_METRE),
                ),
            ],
            Self::Godot => {
                let mut settings = vec![("Size", format!("{points} × {points}")), ("Vertex spacing", number(cell.x))];
                if cell.x != cell.y {
                    settings.push(("Vertex spacing, north to south", number(cell.y)));
                }
                if !is_in_metres {
                    settings.push(("R16 range", format!("{} to {}", range.low, range.high)));
                }
                settings
            }
        }
    }
}

/// The columns and rows of a square whose side is the one of `sizes` that is nearest to `points`.
fn nearest_square(points: usize, sizes: impl IntoIterator<Item = usize>) -> [usize; 2] {
    let side = sizes.into_iter().min_by_key(|size| size.abs_diff(points)).unwrap_or(points);
    [side; 2]
}
