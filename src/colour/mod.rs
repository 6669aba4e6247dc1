//! Colours: palettes as data, and the tables that meshes, maps and the shader all read.

mod cover;
mod palette;
mod ramp;
mod relief;

pub use cover::Cover;
pub use palette::{Colour, Palette, PaletteName};
pub use ramp::{Altitudes, Ramp};
pub use relief::{Lighting, Relief};
