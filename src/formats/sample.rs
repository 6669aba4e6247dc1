//! The kinds of number that binary files hold.

use super::Input;
use exr::prelude::f16;
use std::io::{self, Read};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Unsigned,
    Signed,
    Float,
}

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    kind: Kind,
    pub bytes: usize,
    is_big_endian: bool,
}

impl Sample {
    /// Nothing, if there is no such number.
    pub fn new(kind: Kind, bytes: usize, is_big_endian: bool) -> Option<Self> {
        let exists = matches!(bytes, 2 | 4 | 8) || bytes == 1 && kind != Kind::Float;
        exists.then_some(Self { kind, bytes, is_big_endian })
    }

    /// The largest, if it is a whole number with no sign.
    pub fn white(self) -> Option<f32> {
        (self.kind == Kind::Unsigned).then(|| (u64::MAX >> (64 - 8 * self.bytes)) as f32)
    }

    /// Fills `samples` from the start of `bytes`.
    pub fn decode(self, bytes: &[u8], samples: &mut [f32]) {
        match (self.kind, self.bytes) {
            (Kind::Unsigned, 1) => self.each(bytes, samples, |bytes| u8::from_le_bytes(bytes).into()),
            (Kind::Unsigned, 2) => self.each(bytes, samples, |bytes| u16::from_le_bytes(bytes).into()),
            (Kind::Unsigned, 4) => self.each(bytes, samples, |bytes| u32::from_le_bytes(bytes) as f32),
            (Kind::Unsigned, _) => self.each(bytes, samples, |bytes| u64::from_le_bytes(bytes) as f32),
            (Kind::Signed, 1) => self.each(bytes, samples, |bytes| i8::from_le_bytes(bytes).into()),
            (Kind::Signed, 2) => self.each(bytes, samples, |bytes| i16::from_le_bytes(bytes).into()),
            (Kind::Signed, 4) => self.each(bytes, samples, |bytes| i32::from_le_bytes(bytes) as f32),
            (Kind::Signed, _) => self.each(bytes, samples, |bytes| i64::from_le_bytes(bytes) as f32),
            (Kind::Float, 2) => self.each(bytes, samples, |bytes| f16::from_le_bytes(bytes).into()),
            (Kind::Float, 4) => self.each(bytes, samples, f32::from_le_bytes),
            (Kind::Float, _) => self.each(bytes, samples, |bytes| f64::from_le_bytes(bytes) as f32),
        }
    }

    fn each<const BYTES: usize>(
        self,
        bytes: &[u8],
        samples: &mut [f32],
        from_little_endian: impl Fn([u8; BYTES]) -> f32,
    ) {
        for (sample, &(mut bytes)) in samples.iter_mut().zip(bytes.as_chunks().0) {
            if self.is_big_endian {
                bytes.reverse();
            }
            *sample = from_little_endian(bytes);
        }
    }

    /// Reads a file that is nothing but a grid of these.
    pub fn read_grid(self, input: &Input, columns: usize, rows: usize) -> io::Result<Vec<f32>> {
        let mut file = input.open()?;
        let mut samples = vec![0.0; columns * rows];
        let mut bytes = vec![0; columns * self.bytes];
        for row in samples.chunks_exact_mut(columns) {
            file.read_exact(&mut bytes)?;
            self.decode(&bytes, row);
        }
        Ok(samples)
    }
}
