//! The stages, one a file. `list.rs` puts them in order.

mod beds;
mod draw;
mod dunes;
mod erode;
mod features;
mod fractal;
mod gullies;
mod island;
mod list;
mod peaks;
mod plateau;
mod remember;
mod shore;
mod sounding;
mod strata;
mod synthesis;
mod valleys;
mod volcano;

pub(super) use draw::looks_around;
pub(super) use erode::trace_waters;
pub use list::Stages;
