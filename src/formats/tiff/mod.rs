//! TIFF, with GeoTIFF's tags for its place and GDAL's for the meaning of its samples.

mod bands;
mod read;
mod tags;
mod write;

pub(super) use read::READER;
pub use write::FORMAT;
