//! The land as a flat picture, a pixel a point. The 2D view and the exported maps share this code.

mod kind;
mod painter;
mod wetness;

pub use kind::MapKind;
pub use painter::MapPainter;
