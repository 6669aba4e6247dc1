//! One iteration of subdivision, made fast for any rule. All of the tuning is here and in
//! `subdivision/pipeline.rs`. No method needs to know of it.

mod centres;
mod drain;
mod refine;
mod rows;

pub use centres::Column;
pub use drain::Drain;
pub use refine::Refinement;
pub use rows::{Ring, Target};
