//! The link between long work and whoever waits for it.

use crate::{Error, Result};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Shared between threads: the worker advances it, and the watcher reads or cancels it.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    /// Starts a stage of `total` units of work.
    pub fn begin(&self, total: usize) {
        self.done.store(0, Relaxed);
        self.total.store(total as u64, Relaxed);
    }

    /// Counts finished work, and fails once the watcher has cancelled.
    pub fn advance(&self, units: usize) -> Result<()> {
        self.done.fetch_add(units as u64, Relaxed);
        if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// How much of the current stage is finished, from 0 to 1.
    pub fn share_done(&self) -> f32 {
        let done = self.done.load(Relaxed);
        let total = self.total.load(Relaxed).max(1);
        (done as f32 / total as f32).min(1.0)
    }

    /// Asks the worker to stop, which it does at its next [`advance`](Self::advance).
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Once true it stays so, through any later stage.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}
