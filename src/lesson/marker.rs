//! How each kind of point is marked, on screen and on paper.

use super::StepKind;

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
        let (corners, radius, turn) = match self {
            Self::Corner => (16, 1.0, 0.0),
            Self::Diamond => (4, 1.3, 0.0),
            Self::Square => (4, 1.25, 0.5),
        };
        let angles = (0..corners).map(|i| (i as f32 + turn) * std::f32::consts::TAU / corners as f32);
        angles.map(|angle| [radius * angle.cos(), radius * angle.sin()]).collect()
    }
}
