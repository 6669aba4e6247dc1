//! Progress, Ctrl+C and standard output.

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use orogen::Progress;
use std::{
    io::{self, Write},
    sync::{
        Arc,
        mpsc::{RecvTimeoutError, channel},
    },
    thread,
    time::Duration,
};

/// Runs `work` so that Ctrl+C cancels it cleanly. If it takes a while, a terminal shows a bar.
pub fn with_progress<T, E: Into<anyhow::Error>>(work: impl FnOnce(&Progress) -> Result<T, E>) -> anyhow::Result<T> {
    let progress = Arc::new(Progress::default());
    let interrupted = progress.clone();
    ctrlc::set_handler(move || {
        // Work that is stuck, as on a pipe that nobody reads, stops at the second request.
        if interrupted.is_cancelled() {
            std::process::exit(1);
        }
        interrupted.cancel();
    })?;
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%")?;
    let (working, finished) = channel::<()>();
    thread::scope(|scope| {
        let progress = &*progress;
        scope.spawn(move || {
            let bar = ProgressBar::new(1000).with_style(style);
            while finished.recv_timeout(Duration::from_millis(200)) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((progress.share_done() * 1000.0) as u64);
            }
            bar.finish_and_clear();
        });
        let _until_done = working;
        work(progress).map_err(Into::into)
    })
}

/// Like `println!`, but a closed pipe is an error and not a panic.
pub fn print(text: impl std::fmt::Display) -> anyhow::Result<()> {
    writeln!(io::stdout(), "{text}").context("cannot write to standard output")
}
