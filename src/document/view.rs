//! Where the land is seen from, and how.

use super::{Camera, Look};

/// The `[view]` of a file. It changes no height.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    /// Moving it is no step to undo.
    pub camera: Camera,
    /// Changing it is one.
    pub look: Look,
}
