//! Something that a panel shows, worked out in the background from what is on screen.

use crate::viewer::background::Background;

/// One task runs at a time, and then one for the newest key, so results keep coming during a drag.
pub struct Derived<Key, Value> {
    started_for: Option<Key>,
    task: Option<Background<Value>>,
}

impl<Key, Value> Default for Derived<Key, Value> {
    fn default() -> Self {
        Self { started_for: None, task: None }
    }
}

impl<Key: PartialEq, Value: Send + 'static> Derived<Key, Value> {
    /// Returns a value when a new one is ready.
    pub fn update(&mut self, key: Key, work: impl FnOnce() -> Value + Send + 'static) -> Option<Value> {
        let value = Background::finished(&mut self.task);
        if self.task.is_none() && self.started_for.as_ref() != Some(&key) {
            (self.started_for, self.task) = (Some(key), Some(Background::start_long(|_| work())));
        }
        value
    }
}
