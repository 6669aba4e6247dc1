//! Small functions that every layer uses.

/// Rises smoothly from 0 at `from` to 1 at `to`.
#[inline(always)]
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

// `f32::max` and its kin must mind NaN, which costs three instructions for one.

/// The larger of two numbers.
#[inline(always)]
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The smaller of two numbers.
#[inline(always)]
pub fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
