//! Terrain by diamond-square and its relatives: heights, meshes and files. No part of the library
//! knows of a window. To see how the algorithm works, read [`textbook`] first.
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

pub mod analysis;
mod batches;
pub mod colour;
pub mod document;
pub mod draft;
pub mod earth;
mod error;
pub mod export;
mod fingerprint;
pub mod formats;
pub mod grid;
pub mod import;
pub mod lesson;
pub mod maps;
mod maths;
pub mod mesh;
mod message;
mod progress;
pub mod recipe;
mod simd;
pub mod terrain;
pub mod textbook;
pub mod value;

pub use error::{Error, Result};
pub use fingerprint::Fingerprint;
pub use maths::smoothstep;
pub use message::Message;
pub use progress::Progress;
