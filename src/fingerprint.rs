//! Telling whether a file has changed.

use std::{fmt, str::FromStr};

/// A hash of some contents, shown as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Of plain bytes.
    pub fn of(bytes: &[u8]) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(bytes))
    }

    /// Of a grid's samples, and of how they are cut into rows.
    pub fn of_grid(samples: &[f32], columns: usize) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64_with_seed(bytemuck::cast_slice(samples), columns as u64))
    }
}

impl FromStr for Fingerprint {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let hash = u64::from_str_radix(text.trim(), 16);
        hash.map(Self).map_err(|_| format!("{text:?} is not a fingerprint; delete the line"))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
