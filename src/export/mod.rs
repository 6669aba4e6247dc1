//! Writing terrain to files. The panel and the command line both come through [`Export`].

mod engine;
pub mod options;
mod plan;
mod request;
mod summary;
mod tile;
mod write;

pub use engine::Engine;
pub use plan::Planned;
pub use request::{Export, Output};
pub use summary::Summary;
pub use tile::Tile;
