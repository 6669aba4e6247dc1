//! The kinds of value in a recipe. Each reads and writes the text that a flag takes.

use crate::value::{Limits, Number, parse_list};
use std::{fmt, str::FromStr};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// How wide a map can be, in metres.
pub const EXTENTS: Limits = Limits(0.01, 1e7);
/// How wide a hill or a wave can be, as a share of the map.
pub const FEATURE_SHARES: Limits = Limits(1.0 / 128.0, 0.5);
/// The largest amplitude or feature height, in metres.
pub const MOST_RELIEF: f64 = 1e5;

/// Points a side: 2^level + 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size(u8);

impl Size {
    /// 3 × 3.
    pub const SMALLEST: Self = Self(1);
    /// The largest that one mesh file holds.
    pub const LARGEST_MESH: Self = Self(12);
    /// The largest that the window shows.
    pub const LARGEST_IN_WINDOW: Self = Self(13);
    /// The largest that one heightmap file holds.
    pub const LARGEST: Self = Self(15);

    /// The nearest size that there is.
    pub fn from_level(level: u8) -> Self {
        Self(level).clamp(Self::SMALLEST, Self::LARGEST)
    }

    /// How many iterations it takes.
    pub const fn level(self) -> u8 {
        self.0
    }

    /// Along one side.
    pub const fn points(self) -> usize {
        (1 << self.0) + 1
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let [smallest, largest] = [Self::SMALLEST, Self::LARGEST];
        let points = text.trim().parse().ok().filter(|n| (smallest.points()..=largest.points()).contains(n));
        let Some(points) = points else {
            return Err(format!("{text:?} is not a size; use 2^n + 1, from {smallest} to {largest}"));
        };
        let below = Self((points - 1).ilog2() as u8);
        if below.points() == points {
            Ok(below)
        } else {
            Err(format!("{points} is not 2^n + 1; use {below} or {}", Self(below.0 + 1)))
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.points().fmt(f)
    }
}

/// Heights in metres: north-west, north-east, south-west, south-east.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners(pub [f64; 4]);

impl Corners {
    /// In the same order.
    pub const NAMES: [&str; 4] = ["NW", "NE", "SW", "SE"];

    /// Whether they can be the one corner of a wrapped map.
    pub fn are_equal(&self) -> bool {
        self.0.iter().all(|&corner| corner == self.0[0])
    }
}

impl FromStr for Corners {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        parse_list(text, "NW,NE,SW,SE in metres", [Number::HEIGHT; 4]).map(Self)
    }
}

impl fmt::Display for Corners {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.map(|corner| corner.to_string()).join(","))
    }
}

/// Where the water stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sea {
    /// This share of the map is under water.
    Percent(f64),
    /// At this height.
    Metres(f64),
}

impl FromStr for Sea {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().ends_with('%') {
            Number::PERCENT.parse(text).map(Self::Percent)
        } else if text.trim().ends_with(char::is_alphabetic) {
            Number::HEIGHT.parse(text).map(Self::Metres)
        } else {
            Err(format!("{text:?} needs a unit; use a share such as 30% or a height such as 120m"))
        }
    }
}

impl fmt::Display for Sea {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Percent(percent) => write!(f, "{percent}%"),
            Self::Metres(metres) => write!(f, "{metres}m"),
        }
    }
}

/// What lies beyond the border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Edges {
    /// The land stops at the border.
    Bounded,
    /// Opposite borders match, so copies of the map join without a seam.
    Wrap,
    /// The map is one piece of a world without end.
    Endless,
}

impl Edges {
    /// How many maps an endless world runs on for, each way.
    pub const FURTHEST: i64 = 1_000_000;
}

/// How the land is grown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// The classic: two steps, each a mean of four. It pinches the land at the grid's points.
    DiamondSquare,
    /// Its ancestor: a side is the mean of its two ends. It creases the land along the grid's lines.
    Midpoint,
    /// Subdivision with 16 weighted parents. It hides its grid, and makes hills and waves too.
    Lewis,
    /// A sum of random waves. It has no grid to hide, but always wraps and cannot be refined.
    Fourier,
}

/// What kind of land is grown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Surface {
    /// Detail at every scale.
    Fractal,
    /// Smooth, rolling hills of one size.
    Hills,
    /// An ocean swell.
    Waves,
}

/// A large shape that the land is given, before it is eroded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Landform {
    /// The land as it grew.
    None,
    /// High, level ground, for rivers to cut canyons in.
    Plateau,
    /// A cone with a crater, in the middle of the map.
    Volcano,
    /// Ridges of sand, with a steep side away from the wind.
    Dunes,
}

/// How large the valleys are that erosion cuts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Valleys {
    /// As narrow as a base's own points allow, which is slow on a large one. Otherwise the same as narrow.
    Finest,
    /// Many valleys, as in a whole range.
    Narrow,
    /// Twice as wide.
    Medium,
    /// Four times as wide, as on one mountain.
    Broad,
}
