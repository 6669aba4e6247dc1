//! How each kind of point is marked, on screen and on paper.

use super::StepKind;
use std::f32::consts::TAU;

impl StepKind {
    /// sRGB. Orange and sky blue stay distinct in every kind of colour blindness.
    pub fn colour(self) -> [u8; 3] {
        match self {
            Self::Corner => [0xf0, 0xf0, 0xf0],
            Self::Diamond => [0xff, 0xa8, 0x1e],
            Self::Square => [0x56, 0xb4, 0xe9],
        }
    }

    /// A circle, a diamond or a square, about the origin and about 1 in radius.
    pub fn outline(self) -> Vec<[f32; 2]> {
        // Fewer corners enclose less, so those shapes are larger to look as heavy as the circle.
        let polygon = match self {
            Self::Corner => Polygon { corners: 16, radius: 1.0, turn: 0.0 },
            Self::Diamond => Polygon { corners: 4, radius: 1.3, turn: 0.0 },
            Self::Square => Polygon { corners: 4, radius: 1.25, turn: 0.5 },
        };
        (0..polygon.corners).map(|i| polygon.corner(i)).collect()
    }
}

/// A regular polygon about the origin.
struct Polygon {
    corners: u8,
    /// From the origin to a corner.
    radius: f32,
    /// How far the first corner is turned from the x axis, as a share of the angle to the next.
    turn: f32,
}

impl Polygon {
    fn corner(&self, i: u8) -> [f32; 2] {
        let angle = (f32::from(i) + self.turn) * TAU / f32::from(self.corners);
        [self.radius * angle.cos(), self.radius * angle.sin()]
    }
}
