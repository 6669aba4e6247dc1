//! One step in the making of a terrain.

use super::stack::{Layer, Stack};
use crate::{Progress, Result};
use std::{any::Any, fmt::Debug, sync::Arc};

/// A stage holds its settings and nothing else, and derives `PartialEq`. That is how a terrain knows
/// what to redo: it keeps the layers of its first stages for as long as they are equal to the new ones.
pub trait Stage: Settings + Debug + Send + Sync {
    /// Makes the stage's layer, for the land that the stages before it gave.
    fn build(&self, below: &Stack, progress: &Progress) -> Result<Arc<dyn Layer>>;

    /// Whether building takes too long for a slider to stay live. The window then shows a sketch first.
    fn is_slow(&self) -> bool {
        false
    }

    /// What a sketch has in place of a slow stage. By default, nothing.
    fn stand_in(&self) -> Option<Arc<dyn Stage>> {
        None
    }
}

/// Lets stages of different types be compared.
pub trait Settings: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> Settings for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for dyn Stage {
    fn eq(&self, other: &Self) -> bool {
        Settings::equals(self, other)
    }
}
