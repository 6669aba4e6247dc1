//! The size of a printed solid.

use crate::value::{Limits, Number, Unit};

/// In millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Print {
    /// From west to east.
    pub width: f64,
    /// The thickness under the lowest point.
    pub base: f64,
}

impl Print {
    /// What the width can be.
    pub const WIDTH: Number = Number::new(Limits(1.0, 10_000.0), Unit::Millimetres).usually(Limits(30.0, 300.0));
    /// What the base can be.
    pub const BASE: Number = Number::new(Limits(0.1, 1000.0), Unit::Millimetres).usually(Limits(1.0, 14.0));
}

impl Default for Print {
    fn default() -> Self {
        Self { width: 100.0, base: 3.0 }
    }
}
