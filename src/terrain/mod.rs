//! Heights. There is one operation: [`Terrain::fill`] gives any rectangle of any level.
//!
//! Every height is a pure function of the recipe and a position. So a larger size is the same land,
//! a rectangle computed alone matches its neighbours, and threads change nothing.

mod colouring;
mod drawing;
mod engine;
mod erosion;
mod faded;
mod grown;
mod gullies;
mod memo;
mod methods;
mod offsets;
mod plan;
mod redrawing;
mod rule;
mod spare;
mod stack;
mod stage;
mod stages;
mod subdivision;
mod survey;
mod water;

pub use grown::Terrain;
pub use methods::fourier;
pub use redrawing::Changes;
pub use rule::Way;
pub use stages::Stages;
pub use survey::Survey;
pub use water::Waters;
