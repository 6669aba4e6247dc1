//! Writing an export, through the same code as `orogen export`.

use crate::viewer::system::Background;
use bevy::prelude::Resource;
use orogen::{
    Result,
    document::Document,
    export::{Export, Summary},
    terrain::Terrain,
};
use std::sync::Arc;

#[derive(Resource, Default)]
pub struct Exporter {
    pub state: ExportState,
}

#[derive(Default)]
pub enum ExportState {
    #[default]
    Idle,
    Writing(Background<Result<Summary>>),
    /// Until the panel has taken the outcome.
    Ended(Result<Summary>),
}

impl Exporter {
    /// What `on_screen` has built already is not built again.
    pub(super) fn start(&mut self, export: Export, document: Document, on_screen: Option<Arc<Terrain>>) {
        let task = Background::start_long(move |progress| export.run(&document, on_screen.as_deref(), progress));
        self.state = ExportState::Writing(task);
    }

    pub(super) fn cancel(&self) {
        if let ExportState::Writing(task) = &self.state {
            task.progress().cancel();
        }
    }

    pub(super) fn receive(&mut self) {
        if let ExportState::Writing(task) = &self.state
            && let Some(outcome) = task.result()
        {
            self.state = ExportState::Ended(outcome);
        }
    }

    pub fn take_outcome(&mut self) -> Option<Result<Summary>> {
        match std::mem::take(&mut self.state) {
            ExportState::Ended(outcome) => Some(outcome),
            other => {
                self.state = other;
                None
            }
        }
    }
}

/// Closing the window in mid-export must leave no draft.
impl Drop for Exporter {
    fn drop(&mut self) {
        if let ExportState::Writing(task) = &mut self.state {
            task.stop();
        }
    }
}
