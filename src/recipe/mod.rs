//! The recipe: everything that decides a terrain. It is plain data, which reads no disk.

mod base;
mod changes;
mod contents;
mod defaults;
mod parameter;
pub mod parameters;
mod resolved;
mod stroke;
mod unused;
mod values;

pub use base::{Base, BaseFacts, Meaning, Texture};
pub use contents::Recipe;
pub use parameter::{Parameter, Slot};
pub use parameters::PARAMETERS;
pub use resolved::Resolved;
pub use stroke::{Stroke, Strokes, Tool, Waypoint};
pub use values::{Corners, Edges, Landform, Method, Sea, Size, Surface, Valleys};
