//! The algorithm, step by step and free of drawing. It replays the real generator and has no
//! arithmetic of its own.

mod moment;
mod partial;
mod player;
mod step;

pub use moment::Moment;
pub use partial::Partial;
pub use player::{Pace, Player};
pub use step::{Order, Point, Step, StepKind};
