//! File formats, one a file, each reader beside its writer. `tables.rs` lists them all.

pub mod asc;
mod cut;
mod digits;
pub mod exr;
mod format;
pub mod glb;
mod hgt;
mod model;
pub mod obj;
pub mod png;
mod print;
mod raster;
pub mod raw;
mod sheet;
pub mod stl;
mod tables;
pub mod ter;
pub mod tiff;

pub use cut::Cut;
pub use format::{Format, RECIPE};
pub(crate) use format::{Out, Reader, Writer};
pub(crate) use model::{Model, Placed};
pub use print::Print;
pub(crate) use raster::fault;
pub use raster::{Raster, Scale};
pub(crate) use sheet::{Sheet, Sink};
pub use tables::{FORMATS, is_heightmap, read_heightmap, readable};
