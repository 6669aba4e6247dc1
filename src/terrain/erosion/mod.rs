//! Erosion by rivers and by sliding scree, on one whole grid.
//!
//! A river cuts its bed at a rate of √area × slope: the stream power law, solved from the sea upward
//! so that any rate is stable (Braun and Willett, 2013). Lengths are in cells and rates in passes, so
//! the result does not depend on the map's extent or its height.

mod basins;
mod blur;
mod descent;
mod drainage;
mod padded;
mod rivers;
mod simulation;

pub use rivers::Rivers;
pub use simulation::{Eroded, Erosion, LEVEL};
