//! Erosion by rivers and by sliding scree, on one coarse grid. `wear.rs` has the steps in order.
//!
//! A river cuts its bed at a rate of √area × slope: the stream power law, solved from the sea upward
//! so that any rate is stable (Braun and Willett, 2013). Lengths are in cells and rates in passes, so
//! the result does not depend on the map's extent or its height.

mod basins;
mod blur;
mod country;
mod deposits;
mod descent;
mod drainage;
mod drawn;
mod lakes;
mod padded;
mod rivers;
mod simulation;
mod site;
mod watershed;
mod wear;
mod winding;
mod windows;

pub use country::Country;
pub use drawn::Drawn;
pub use lakes::DRY;
pub use rivers::Reach;
pub use site::{Outlet, Setting, Site};
pub use watershed::{Field, MOST_RUGGEDNESS};
pub use wear::Wear;
pub use windows::Windows;
