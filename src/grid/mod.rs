//! Rectangles of heights, and where they lie. Nothing here knows how the heights were made.

mod curvature;
mod ground;
mod heightmap;
mod layout;
mod region;
mod rescale;
mod slopes;

pub use curvature::curvature;
pub(crate) use curvature::{bends, share_of_mean_square};
pub use ground::Ground;
pub use heightmap::{HeightRange, Heightmap};
pub use layout::Layout;
pub use region::{MAX_LEVEL, Region};
pub use rescale::Rescale;
pub use slopes::Slopes;
