//! Where a grid lies on Earth: coordinate systems and units, as GIS files state them.

mod crs;
mod geokeys;
mod georeference;
mod keyed_crs;
mod prj;
mod projection;
mod units;
mod user_defined;
mod wkt;

pub use crs::{Crs, MapUnit};
pub use geokeys::{GeoKeyTags, GeoKeys};
pub use georeference::{CellSource, Georeference};
pub use units::{length_name, length_named};
