//! Numbers and choices as people type them: in a flag, in a file or in the panel.

mod choice;
mod number;
mod unit;

pub use choice::{Choice, parse_choice};
pub use number::{Limits, Number, parse_list, parse_range};
pub use unit::Unit;
