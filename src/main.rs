//! The `orogen` program: the command line and, with the `viewer` feature, the window.

mod cli;
#[cfg(feature = "viewer")]
mod viewer;

use std::process::ExitCode;

/// The system's allocator keeps much of what each short task frees, so a long sitting would grow.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Err(error) = cli::run() else { return ExitCode::SUCCESS };
    eprintln!("orogen: {error:#}");
    ExitCode::from(if let Some(orogen::Error::Usage(_)) = error.downcast_ref() { 2 } else { 1 })
}
