//! The `orogen` program: the command line and, with the `viewer` feature, the window.

mod cli;
#[cfg(feature = "viewer")]
mod viewer;

use std::process::ExitCode;

/// The system's allocator keeps much of what each short task frees, so a long sitting would grow.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    cli::run().map_or_else(|error| cli::report(&error), |()| ExitCode::SUCCESS)
}
