//! Work that the window does not wait for.

use super::sleep;
use orogen::Progress;
use std::{
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

/// A task on a thread of its own, so that a long one never holds up a short one. Dropping it
/// cancels it.
pub struct Background<T> {
    progress: Arc<Progress>,
    result: Arc<Mutex<Option<thread::Result<T>>>>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Background<T> {
    pub fn start(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Arc::new(Progress::default());
        let result = Arc::new(Mutex::new(None));
        let their_progress = progress.clone();
        let their_result = result.clone();
        let thread = thread::spawn(move || {
            let result = catch_unwind(AssertUnwindSafe(|| work(&their_progress)));
            *their_result.lock().expect("no thread panics with the lock") = Some(result);
            sleep::wake();
        });
        Self { progress, result, thread: Some(thread) }
    }

    /// With a pool of threads of its own, so that building chunks never queues behind it.
    pub fn start_long(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        Self::start(|progress| {
            rayon::ThreadPoolBuilder::new().build().expect("threads can start").install(|| work(progress))
        })
    }

    /// Takes the result, if it is ready.
    pub fn result(&self) -> Option<T> {
        let result = self.result.lock().expect("no thread panics with the lock").take()?;
        Some(result.unwrap_or_else(|bug| resume_unwind(bug)))
    }

    /// Takes the result of the task in `slot` if it is ready, and empties the slot.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Background<T> {
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Waits until the task has ended, but no longer than `patience`.
    pub fn wait(&self, patience: Duration) {
        let start = Instant::now();
        while start.elapsed() < patience && self.thread.as_ref().is_some_and(|thread| !thread.is_finished()) {
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Cancels the task, and waits while it cleans up.
    pub fn stop(&mut self) {
        self.progress.cancel();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
