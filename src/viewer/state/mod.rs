//! What the panel edits. It is plain data, and does no work.

mod editor;
mod eye;
mod lesson;
mod limits;
mod quality;
mod request;

pub use editor::{CameraOwner, Editor, Notice};
pub use eye::{Eye, HALF_VIEW};
pub use lesson::Lesson;
pub use limits::{check_fits, most_refinements};
pub use quality::{Qualities, Quality};
pub use request::{Errand, Reading, Request};
