//! What a number counts, and the other units that it may be typed in.

/// The unit that a number is kept and shown in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// A part of 1. It may be typed as a percentage.
    Share,
    /// A part of 100.
    Percent,
    /// A length on the ground.
    Metres,
    /// A length on a print.
    Millimetres,
    /// An angle.
    Degrees,
    /// A factor.
    Times,
}

/// Each length's names, and its size in tenths of a millimetre, of which all are a whole number.
const LENGTHS: &[(&[&str], f64)] = &[
    (&["mm", "millimetres", "millimeters"], 10.0),
    (&["cm", "centimetres", "centimeters"], 100.0),
    (&["m", "metre", "metres", "meter", "meters"], 10_000.0),
    (&["km", "kilometre", "kilometres", "kilometer", "kilometers"], 10_000_000.0),
    (&["in", "inch", "inches"], 254.0),
    (&["ft", "foot", "feet"], 3_048.0),
    (&["mi", "mile", "miles"], 16_093_440.0),
];

impl Unit {
    /// What is shown after a number.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Share => "",
            Self::Percent => "%",
            Self::Metres => "m",
            Self::Millimetres => "mm",
            Self::Degrees => "°",
            Self::Times => "×",
        }
    }

    /// `number` of the unit that is called `name`, in this one. Nothing, if they measure different things.
    pub(super) fn convert(self, number: f64, name: &str) -> Option<f64> {
        let size = |name| LENGTHS.iter().find(|(names, _)| names.contains(&name)).map(|&(_, size)| size);
        match (self, name) {
            _ if name.is_empty() || name == self.symbol() => Some(number),
            (Self::Degrees, "deg" | "degrees") | (Self::Times, "x" | "times") => Some(number),
            (Self::Share, "%") => Some(number / 100.0),
            (Self::Metres | Self::Millimetres, _) => Some(number * size(name)? / size(self.symbol())?),
            _ => None,
        }
    }
}
