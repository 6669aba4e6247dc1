//! The kinds of value in a recipe. Each reads and writes the text that a flag takes.

use std::{fmt, str::FromStr};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// The numbers that a parameter accepts, both ends included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits(pub f64, pub f64);

impl Limits {
    /// For any height.
    pub const HEIGHT: Self = Self(-1e6, 1e6);

    pub fn check(self, number: f64) -> Result<f64, String> {
        if (self.0..=self.1).contains(&number) {
            Ok(number)
        } else {
            Err(format!("{number} is out of range; use {} to {}", self.0, self.1))
        }
    }

    pub fn parse(self, text: &str) -> Result<f64, String> {
        match text.trim().parse::<f64>() {
            Ok(number) if number.is_finite() => self.check(number),
            _ => Err(format!("{text:?} is not a number; use {} to {}", self.0, self.1)),
        }
    }
}

/// Reads numbers with commas between them. `form` shows what is wanted, such as `MIN,MAX`.
pub fn parse_list<const N: usize>(text: &str, form: &str, limits: [Limits; N]) -> Result<[f64; N], String> {
    let parts: Vec<_> = text.split(',').collect();
    if parts.len() != N {
        return Err(format!("{text:?} is not {N} numbers with commas between them; use {form}"));
    }
    let mut numbers = [0.0; N];
    for ((number, part), limits) in numbers.iter_mut().zip(parts).zip(limits) {
        *number = limits.parse(part)?;
    }
    Ok(numbers)
}

/// Reads two heights, the lower first.
pub fn parse_range(text: &str) -> Result<[f64; 2], String> {
    match parse_list(text, "MIN,MAX in metres", [Limits::HEIGHT; 2])? {
        [low, high] if low < high => Ok([low, high]),
        _ => Err(format!("{text:?} is not a range; MIN must be less than MAX")),
    }
}

/// Points a side: 2^level + 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size(u8);

impl Size {
    pub const SMALLEST: Self = Self(1);
    pub const LARGEST_MESH: Self = Self(12);
    pub const LARGEST_IN_WINDOW: Self = Self(13);
    pub const LARGEST: Self = Self(15);

    /// The nearest size that there is.
    pub fn from_level(level: u8) -> Self {
        Self(level).clamp(Self::SMALLEST, Self::LARGEST)
    }

    pub const fn level(self) -> u8 {
        self.0
    }

    pub const fn points(self) -> usize {
        (1 << self.0) + 1
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (smallest, largest) = (Self::SMALLEST, Self::LARGEST);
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
    pub const NAMES: [&str; 4] = ["NW", "NE", "SW", "SE"];

    pub fn are_equal(&self) -> bool {
        self.0.iter().all(|&corner| corner == self.0[0])
    }
}

impl FromStr for Corners {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        parse_list(text, "NW,NE,SW,SE in metres", [Limits::HEIGHT; 4]).map(Self)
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
    Metres(f64),
}

impl FromStr for Sea {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(percent) = text.trim().strip_suffix('%') {
            Limits(0.0, 100.0).parse(percent).map(Self::Percent)
        } else if let Some(metres) = text.trim().strip_suffix(['m', 'M']) {
            Limits::HEIGHT.parse(metres).map(Self::Metres)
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

/// One of a few named options. An option's doc comment is its help text.
pub trait Choice {
    /// Every option's name and help text.
    fn options(&self) -> Vec<(&'static str, &'static str)>;
    fn name(&self) -> &'static str;
    /// Takes a name in any letter case.
    fn choose(&mut self, name: &str) -> Result<(), String>;
}

impl<T: VariantArray + EnumMessage + Copy + Into<&'static str>> Choice for T {
    fn options(&self) -> Vec<(&'static str, &'static str)> {
        T::VARIANTS.iter().map(|option| (option.name(), option.get_documentation().unwrap_or(""))).collect()
    }

    fn name(&self) -> &'static str {
        (*self).into()
    }

    fn choose(&mut self, name: &str) -> Result<(), String> {
        let wanted = name.trim().replace([' ', '_'], "-");
        *self = *T::VARIANTS.iter().find(|option| option.name().eq_ignore_ascii_case(&wanted)).ok_or_else(|| {
            let names: Vec<_> = T::VARIANTS.iter().map(Choice::name).collect();
            format!("there is no {name:?}; use one of {}", names.join(", "))
        })?;
        Ok(())
    }
}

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
