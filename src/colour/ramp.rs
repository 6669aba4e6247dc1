//! Colours by altitude.

use super::{Altitudes, Palette};

/// A palette stretched over one terrain, as a look-up table.
#[derive(Clone, Debug, PartialEq)]
pub struct Ramp {
    /// Which height is which altitude.
    pub altitudes: Altitudes,
    colours: Box<[u32; Self::STEPS]>,
}

impl Ramp {
    /// Entries from altitude −1 to 1.
    pub const STEPS: usize = 1024;

    /// `palette`, over land that has these `altitudes`.
    pub fn new(palette: &Palette, altitudes: Altitudes) -> Self {
        let colour = |step| u32::from_ne_bytes(palette.at(Self::altitude_of_step(step)).bytes());
        Self { altitudes, colours: Box::new(std::array::from_fn(colour)) }
    }

    pub(super) fn altitude_of_step(step: usize) -> f32 {
        (step as f32 + 0.5) / (Self::STEPS / 2) as f32 - 1.0
    }

    /// The entry for an altitude.
    #[inline(always)]
    pub fn step_of_altitude(altitude: f32) -> usize {
        // Adding 2^23 leaves the rounded step in the float's low bits, which vectorises; `as` does not.
        let step = ((altitude + 1.0) * (Self::STEPS / 2) as f32 - 0.499).clamp(0.0, (Self::STEPS - 1) as f32);
        (step + 8_388_608.0).to_bits() as usize % Self::STEPS
    }

    /// An entry's colour: sRGB, opaque.
    #[inline(always)]
    pub fn colour(&self, step: usize) -> [u8; 4] {
        self.colours[step % Self::STEPS].to_ne_bytes()
    }
}
