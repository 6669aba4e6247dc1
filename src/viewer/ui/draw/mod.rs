//! Drawing on the land: the tab, and the pointer in the view.

mod adjust;
mod hand;
mod icons;
mod list;
mod outlines;
mod tab;

pub use adjust::{heighten, toggle_from_above, widen};
pub use hand::Hand;
pub use tab::tab;
