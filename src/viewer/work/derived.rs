//! Something that a panel shows, worked out in the background from the land on screen.

use crate::viewer::{
    land::{Land, Subject},
    system::Background,
};
use std::sync::Arc;

/// A question about a land.
pub trait Study: Clone + PartialEq + Send + 'static {
    type Answer: Send + 'static;

    fn answer(&self, land: &Land) -> Self::Answer;
}

/// One task runs at a time, and then one for the newest question, so answers keep coming during a drag.
pub struct Derived<S: Study> {
    /// In this frame.
    asked: Option<(S, Arc<Land>)>,
    started: Option<(S, Subject)>,
    task: Option<Background<S::Answer>>,
}

impl<S: Study> Default for Derived<S> {
    fn default() -> Self {
        Self { asked: None, started: None, task: None }
    }
}

impl<S: Study> Derived<S> {
    /// Asks for `study` of `land`, and gives any answer that has come since the last call.
    pub fn ask(&mut self, study: S, land: &Arc<Land>) -> Option<S::Answer> {
        self.asked = Some((study, land.clone()));
        Background::finished(&mut self.task)
    }

    pub(super) fn update(&mut self) {
        let Some((study, land)) = self.asked.take() else { return };
        let question = Some((study.clone(), land.subject.clone()));
        if self.task.is_none() && self.started != question {
            self.started = question;
            self.task = Some(Background::start_long(move |_| study.answer(&land)));
        }
    }

    /// Whether an answer is on its way.
    pub(super) fn is_busy(&self) -> bool {
        self.task.is_some()
    }
}
