//! Rectangles of heights, and where they lie. Nothing here knows how the heights were made.

mod curvature;
mod heightmap;
mod layout;
mod region;

pub use curvature::curvature;
pub(crate) use curvature::{bends, share_of_mean_square};
pub use heightmap::{HeightRange, Heightmap};
pub use layout::Layout;
pub use region::{MAX_LEVEL, Region};
