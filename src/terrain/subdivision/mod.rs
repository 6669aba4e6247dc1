//! What every subdivision method shares: start from a root lattice, and iterate.

mod chain;
mod iteration;
mod pipeline;
mod root;

pub use chain::Subdivision;
pub use iteration::{Iteration, Stencil};
pub use root::{Root, Source};
