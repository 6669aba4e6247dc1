//! The `orogen` program: the command line and, with the `viewer` feature, the window.

mod cli;
#[cfg(feature = "viewer")]
mod viewer;

use std::process::ExitCode;

fn main() -> ExitCode {
    let Err(error) = cli::run() else { return ExitCode::SUCCESS };
    eprintln!("orogen: {error:#}");
    ExitCode::from(if let Some(orogen::Error::Usage(_)) = error.downcast_ref() { 2 } else { 1 })
}
