//! Progress, Ctrl+C, standard output and errors.

use indicatif::{ProgressBar, ProgressStyle};
use orogen::{Error, Message, Progress};
use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    process::ExitCode,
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

/// Like `println!`, but a failure is an error and not a panic.
pub fn print(text: impl Display) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{text}").map_err(Error::writing(Path::new("to standard output")))?)
}

/// Like `eprintln!`, but with nobody listening it stays quiet.
pub fn remark(text: impl Display) {
    writeln!(io::stderr(), "{text}").ok();
}

/// The message, with each setting named as its flag.
pub fn worded(message: &Message) -> String {
    message.worded(|setting| format!("--{setting}"))
}

/// Says what went wrong, and gives the exit status for it.
pub fn report(error: &anyhow::Error) -> ExitCode {
    const BAD_USAGE: u8 = 2;
    /// What a shell shows for a program that a closed pipe has stopped.
    const CLOSED_PIPE: u8 = 141;
    match error.downcast_ref() {
        // The reader has all that it wanted, as in `orogen … | head`.
        Some(Error::Write { cause, .. }) if cause.kind() == io::ErrorKind::BrokenPipe => CLOSED_PIPE.into(),
        Some(error) => {
            remark(format_args!("orogen: {}", worded(&error.message())));
            if matches!(error, Error::Refused(_)) { BAD_USAGE.into() } else { ExitCode::FAILURE }
        }
        None => {
            remark(format_args!("orogen: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
