//! The algorithm, step by step and free of drawing. It replays the real generator and has no
//! arithmetic of its own.

mod arithmetic;
mod handout;
mod marker;
mod moment;
pub mod octaves;
mod partial;
mod player;
mod replay;
mod rounding;
mod shown;
mod step;
pub mod words;

pub use arithmetic::{Arithmetic, Parent};
pub use handout::handout;
pub use moment::Moment;
pub use partial::Partial;
pub use player::{Pace, Player};
pub use replay::recipe_for;
pub use rounding::Rounding;
pub use shown::Shown;
pub use step::{Order, Point, Step, StepKind};
