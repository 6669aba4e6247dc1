//! The samples of the bases that were last used, so that a new terrain or an undo reads no file.

use crate::{Fingerprint, grid::Heightmap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How much is kept besides the newest, which stays whatever its size.
const MOST_SPARE_BYTES: usize = 256 << 20;

type Entry = (Fingerprint, Arc<Heightmap>);

/// The newest first.
fn entries() -> MutexGuard<'static, Vec<Entry>> {
    static ENTRIES: Mutex<Vec<Entry>> = Mutex::new(Vec::new());
    ENTRIES.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn find(wanted: Fingerprint) -> Option<Arc<Heightmap>> {
    let samples = entries().iter().find(|(fingerprint, _)| *fingerprint == wanted)?.1.clone();
    keep(wanted, samples.clone());
    Some(samples)
}

pub fn keep(fingerprint: Fingerprint, samples: Arc<Heightmap>) {
    let mut entries = entries();
    let mut spare_bytes = 0;
    entries.retain(|(other, samples)| {
        if *other == fingerprint {
            return false;
        }
        spare_bytes += size_of_val(samples.heights());
        // Dropping samples that a terrain still holds would free nothing.
        spare_bytes <= MOST_SPARE_BYTES || Arc::strong_count(samples) > 1
    });
    entries.insert(0, (fingerprint, samples));
}
