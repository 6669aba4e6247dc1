//! The random offsets. Each is a hash of the seed and its own position, so it can be computed
//! alone, in any order, and stays the same when a slider moves.

use crate::{
    grid::MAX_LEVEL,
    simd::{LANES, Vector},
};
use fearless_simd::{i32x16, prelude::*, u32x16};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// 2^31: a random `i32` is within ± this.
const I32_RANGE: f32 = 2_147_483_648.0;

/// One random key for each level.
#[derive(Clone, Debug)]
pub struct Keys([u64; MAX_LEVEL as usize + 1]);

impl Keys {
    /// The same seed gives the same keys on every platform.
    pub fn new(seed: u64) -> Self {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self(std::array::from_fn(|_| generator.random()))
    }

    /// A level's offsets, uniform within ± `range` metres. Wrapped, they repeat with the map.
    pub fn offsets(&self, level: u8, range: f64, wraps: bool) -> Offsets {
        Offsets {
            key: self.0[usize::from(level)],
            range: range as f32,
            mask: if wraps { (1 << level) - 1 } else { -1 },
        }
    }
}

/// The offset at every point of one level.
#[derive(Clone, Copy, Debug)]
pub struct Offsets {
    key: u64,
    range: f32,
    /// The bits of a coordinate that count.
    mask: i64,
}

impl Offsets {
    /// No offset is larger than this, in metres.
    pub fn range(&self) -> f32 {
        self.range
    }

    /// The same random numbers, within the range of `other`.
    #[inline(always)]
    pub fn as_large_as(self, other: Self) -> Self {
        Self { range: other.range, ..self }
    }

    /// The offset of one point, in metres. Along a row, [`OffsetRow`] is quicker.
    pub fn at(&self, x: i64, y: i64) -> f32 {
        self.row(y).at(self.column(x))
    }

    /// A random word for the whole column. The costly mixing happens here and in [`row`](Self::row),
    /// once a line, which leaves one multiplication for each point.
    #[inline(always)]
    pub fn column(&self, x: i64) -> u32 {
        // Columns take the sequence's even numbers, and rows its odd ones.
        (mix(self.key, 2 * (x & self.mask)) >> 32) as u32
    }

    /// The words of `first` and of the columns after it, `step` apart.
    #[inline(always)]
    pub fn columns<S: Simd>(&self, simd: S, first: i64, step: i64) -> u32x16<S> {
        u32x16::from_fn(
            simd,
            #[inline(always)]
            |lane| self.column(first + step * lane as i64),
        )
    }

    /// What turns the word of each column into its offset in row `y`.
    #[inline(always)]
    pub fn row(&self, y: i64) -> OffsetRow {
        let bits = mix(self.key, 2 * (y & self.mask) + 1);
        OffsetRow { flips: bits as u32, multiplier: (bits >> 32) as u32 | 1, scale: self.range / I32_RANGE }
    }
}

/// The offsets of one row, given the words of their columns.
#[derive(Clone, Copy)]
pub struct OffsetRow {
    /// The bits of a column's word to invert.
    flips: u32,
    /// Odd, so that no two words give the same product.
    multiplier: u32,
    /// Metres for each unit of that product, read as an `i32`.
    scale: f32,
}

impl OffsetRow {
    /// Each row shuffles the columns' words in a way of its own. A product's high bits depend on
    /// all of its factors' bits, and a float keeps only the high ones.
    #[inline(always)]
    pub fn at(&self, column: u32) -> f32 {
        let bits = (column ^ self.flips).wrapping_mul(self.multiplier) as i32;
        bits as f32 * self.scale
    }

    /// [`at`](Self::at), for a vector of columns.
    #[inline(always)]
    pub fn along<S: Simd>(&self, simd: S, columns: [u32; LANES]) -> Vector<S> {
        let columns = u32x16::load_array(simd, columns);
        let bits: i32x16<S> = ((columns ^ self.flips) * self.multiplier).bitcast();
        bits.to_float::<Vector<S>>() * self.scale
    }
}

/// Number `index` of the SplitMix64 sequence that starts from `key`. The constants are that generator's own.
#[inline(always)]
fn mix(key: u64, index: i64) -> u64 {
    let mut bits = key.wrapping_add((index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Region;

    #[test]
    fn offsets_fill_their_range_and_repeat_only_when_wrapped() {
        let keys = Keys::new(7);
        let endless = keys.offsets(4, 10.0, false);
        let wrapped = keys.offsets(4, 10.0, true);
        let mut largest = 0f32;
        for [x, y] in Region::map(4).places() {
            assert_eq!(wrapped.at(x, y), wrapped.at(x + 16, y - 16));
            assert_ne!(endless.at(x, y), endless.at(x + 16, y - 16));
            largest = largest.max(endless.at(x, y).abs());
        }
        assert!((9.5..=10.0).contains(&largest), "{largest}");
    }
}
