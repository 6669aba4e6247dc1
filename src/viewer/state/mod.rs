//! What the panel edits. It is plain data, and does no work.

mod brush;
mod editor;
mod eye;
mod lesson;
mod limits;
mod links;
mod quality;
mod request;
mod trail;

pub use brush::{Brush, Touch, rounded};
pub use editor::{CameraOwner, Editor, Notice};
pub use eye::{Eye, HALF_VIEW};
pub use lesson::Lesson;
pub use limits::{check_fits, most_refinements};
pub use links::Links;
pub use quality::{Qualities, Quality};
pub use request::{Errand, Reading, Request};
pub use trail::{Step, Trail, distance_to_segment};
