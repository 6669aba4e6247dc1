//! Heights. There is one operation: [`Terrain::fill`] gives any rectangle of any level.
//!
//! Every height is a pure function of the recipe and a position. So a larger size holds the smaller
//! one's heights, a rectangle computed alone matches its neighbours, and threads change nothing.

mod colouring;
mod engine;
pub mod erosion;
mod grown;
mod methods;
mod offsets;
mod plan;
mod rule;
mod spare;
mod stack;
mod stage;
mod stages;
mod subdivision;
mod survey;

pub use grown::Terrain;
pub use methods::fourier;
pub use rule::Way;
pub use stages::Stages;
pub use survey::Survey;
