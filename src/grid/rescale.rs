//! From a file's samples to metres.

/// Metres = offset + sample × factor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rescale {
    /// The metres of sample 0.
    pub offset: f64,
    /// The metres from one whole sample to the next.
    pub factor: f64,
}

impl Rescale {
    /// For samples that are metres already.
    pub const NONE: Self = Self { offset: 0.0, factor: 1.0 };

    /// One sample, in metres.
    #[inline]
    pub fn metres(self, sample: f32) -> f32 {
        (self.offset + f64::from(sample) * self.factor) as f32
    }

    /// Turns samples into metres, in place.
    pub fn apply(self, samples: &mut [f32]) {
        if self != Self::NONE {
            for sample in samples {
                *sample = self.metres(*sample);
            }
        }
    }
}
