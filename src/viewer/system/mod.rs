//! What the window needs of the computer: threads, sleep, memory, input and a graphics driver.

mod background;
pub mod embedded;
pub mod input;
pub mod memory;
pub mod platform;
pub mod sleep;

pub use background::Background;
