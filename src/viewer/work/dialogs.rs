//! The system's file dialog.

use crate::viewer::{state::Errand, system::Background};
use bevy::prelude::Resource;
use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

/// A missing dialog looks like one that was cancelled, but nobody cancels so fast.
const QUICKEST_CANCEL: Duration = Duration::from_millis(250);

#[derive(Resource, Default)]
pub struct Dialogs {
    asking: Option<Background<Answer>>,
    answer: Option<Answer>,
    /// Whether this desktop turned out to have none.
    pub are_missing: bool,
}

struct Answer {
    errand: Errand,
    path: Option<PathBuf>,
    took: Duration,
}

impl Dialogs {
    pub fn is_open(&self) -> bool {
        self.asking.is_some()
    }

    pub(super) fn start(&mut self, errand: Errand, start: &Path) {
        let dialog = rfd::FileDialog::new()
            .set_directory(start.parent().unwrap_or(start))
            .set_file_name(start.file_name().unwrap_or_default().to_string_lossy());
        self.asking = Some(Background::start(move |_| {
            let opened = Instant::now();
            let path = match errand {
                Errand::SaveAs | Errand::Export => dialog.save_file(),
                Errand::Open | Errand::ChangeBase | Errand::LocateBase => dialog.pick_file(),
            };
            Answer { errand, path, took: opened.elapsed() }
        }));
    }

    /// An answer lasts one frame, so one for a panel that has been closed is dropped.
    pub(super) fn receive(&mut self) {
        self.answer = Background::finished(&mut self.asking);
        if let Some(answer) = &self.answer {
            self.are_missing = answer.path.is_none() && answer.took < QUICKEST_CANCEL;
        }
    }

    /// The path that has just been picked for `errand`.
    pub fn picked(&self, errand: Errand) -> Option<&Path> {
        self.answer.as_ref().filter(|answer| answer.errand == errand)?.path.as_deref()
    }
}
