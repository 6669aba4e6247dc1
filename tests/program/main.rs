//! Tests of the `orogen` program, run as a user runs it.

mod command_line;
#[cfg(all(feature = "viewer", target_os = "linux"))]
mod drawing;
#[cfg(all(feature = "viewer", target_os = "linux"))]
mod keeping;
#[cfg(all(feature = "viewer", target_os = "linux"))]
mod monkey;
mod support;
#[cfg(all(feature = "viewer", target_os = "linux"))]
mod window;
