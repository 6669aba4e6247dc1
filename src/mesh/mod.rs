//! From heights to triangles. The window and the exporters share this code.
//!
//! Metres, with Y up, X east and Z south. Faces are counter-clockwise seen from above.

mod candidate;
mod delaunay;
mod irregular;
mod queue;
mod simplify;
mod triangles;
mod vertices;

pub use irregular::Irregular;
pub use simplify::simplify;
pub use triangles::{Triangle, cell_triangles, diagonal_falls, midway_ends};
pub use vertices::{Vertex, fill_vertices};
