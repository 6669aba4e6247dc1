//! Colours: palettes as data, and the tables that meshes, maps and the shader all read.

mod altitudes;
mod cover;
mod palette;
mod ramp;
mod relief;

pub use altitudes::Altitudes;
pub use cover::Cover;
pub use palette::{Colour, Palette, PaletteName};
pub use ramp::Ramp;
pub use relief::{Lighting, Relief};
