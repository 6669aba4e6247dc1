//! The command line. Each command has a file.

mod analyze;
#[cfg(feature = "viewer")]
mod animation;
#[cfg(feature = "viewer")]
mod benchmark;
mod commands;
mod explain;
mod export;
mod parsers;
mod recipe;
#[cfg(feature = "viewer")]
mod render;
mod terminal;
#[cfg(feature = "viewer")]
mod view;
#[cfg(feature = "viewer")]
mod window;

pub use commands::run;
pub use terminal::report;
