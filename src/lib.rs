//! Terrain by diamond-square and its relatives: heights, meshes and files. No part of the library
//! knows of a window.
//!
//! ```
//! use orogen::{recipe::Recipe, terrain::Terrain};
//!
//! let terrain = Terrain::new(&Recipe { seed: 7, ..Recipe::default() })?;
//! let whole = terrain.heights(terrain.map());
//! assert_eq!(whole.heights().len(), 513 * 513);
//!
//! // Any rectangle can be computed alone.
//! let strip = terrain.heights(terrain.map().band(100..110));
//! assert_eq!(strip.at(40, 105), whole.at(40, 105));
//! # Ok::<(), orogen::Error>(())
//! ```

/// Compiles a function once for each instruction set, and picks the widest at run time.
/// Rust never fuses a multiply with an add, so all of them give the same bits.
macro_rules! vectorised {
    ($function:item) => {
        #[multiversion::multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
        $function
    };
}

pub mod analysis;
mod batches;
pub mod colour;
mod error;
pub mod export;
pub mod formats;
pub mod lesson;
pub mod mesh;
mod progress;
pub mod recipe;
pub mod terrain;

pub use error::{Error, Result};
pub use progress::Progress;

/// Rises smoothly from 0 at `from` to 1 at `to`.
#[inline(always)]
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
