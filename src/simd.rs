//! Working on sixteen heights at once, with whichever vector instructions the processor has.
//! Rust never fuses a multiplication with an addition, so all of them give the same bits.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{f32x16, prelude::*};

/// Compiles a call once for each instruction set, and picks the widest at run time.
/// The function must be `#[inline(always)]`, or it is compiled only once, for the narrowest.
/// `simd => call` also names the instruction set, for a function that makes its own vectors.
macro_rules! vectorised {
    ($simd:tt => $call:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => {
            // This makes the compiler align the stack. Otherwise a vector that it keeps there can
            // straddle two pages, by luck, and the loop then takes up to three times as long.
            let mut aligned = std::mem::MaybeUninit::<$crate::simd::Block>::uninit();
            std::hint::black_box(&mut aligned);
            $call
        })
    };
    ($call:expr) => {
        $crate::simd::vectorised!(_ => $call)
    };
}
pub(crate) use vectorised;

/// The heights in a vector: one AVX-512 register, two of AVX2 or four of NEON.
pub const LANES: usize = 16;

/// Sixteen heights in registers.
pub type Vector<S> = f32x16<S>;

/// Sixteen heights in memory, where they fill exactly one line of the processor's cache.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Block(pub [f32; LANES]);

impl Block {
    /// Brings the heights into registers.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::load_array(simd, self.0)
    }
}

/// The heights that lie `cells` east of the middle vector's, from −2 to 1.
#[inline(always)]
pub fn shifted<S: Simd>([west, middle, east]: [Vector<S>; 3], cells: i64) -> Vector<S> {
    match cells {
        -2 => west.slide::<{ LANES - 2 }>(middle),
        -1 => west.slide::<{ LANES - 1 }>(middle),
        0 => middle,
        _ => middle.slide::<1>(east),
    }
}

/// A share from 0 to 1, in the low byte of a word. This vectorises, and `as` does not.
#[inline(always)]
pub fn byte(share: f32) -> u32 {
    /// 2^23. Adding it leaves a small number, rounded, in the float's low bits.
    const ROUNDER: f32 = 8_388_608.0;
    (share * 255.0 + ROUNDER).to_bits() & 0xff
}
