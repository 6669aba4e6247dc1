//! Heights from red, green and blue.

use super::{Encoding, encoding::ambiguity, fault};
use std::io;

/// How to take the pixels of one file.
#[derive(Clone, Copy)]
pub struct Colours {
    encoding: Option<Encoding>,
    has_8_bits: bool,
    /// How far a grey pixel's channels may differ, after lossy compression.
    tolerance: f32,
}

impl Colours {
    pub fn new(encoding: Option<Encoding>, channels: usize, white: Option<f32>, is_lossy: bool) -> io::Result<Self> {
        let has_8_bits = white == Some(u8::MAX.into());
        if encoding.is_some() && (channels < 3 || !has_8_bits) {
            return Err(fault(
                "heights can be packed only in red, green and blue of 8 bits each, which it does not have",
            ));
        }
        Ok(Self { encoding, has_8_bits, tolerance: if is_lossy { 8.0 } else { 0.0 } })
    }

    /// The metres that a pixel encodes or, unless told that it does, its grey or its red alone.
    #[inline]
    pub fn sample(self, [red, green, blue]: [f32; 3]) -> io::Result<f32> {
        let packed = || (f64::from(red) * 256.0 + f64::from(green)) * 256.0 + f64::from(blue);
        let differs = |other: f32| (other - red).abs() > self.tolerance;
        match self.encoding {
            Some(Encoding::Terrarium) => Ok((packed() / 256.0 - 32768.0) as f32),
            Some(_) => Ok((packed() / 10.0 - 10_000.0) as f32),
            None if !differs(green) && !differs(blue) || green == 0.0 && blue == 0.0 => Ok(red),
            None if self.has_8_bits => Err(ambiguity(
                "it is a colour picture, so it must be made grey unless its colours encode heights",
                Encoding::COLOURS,
            )),
            None => Err(not_grey()),
        }
    }
}

pub fn not_grey() -> io::Error {
    fault("it is a colour picture, and a heightmap must be grey")
}
