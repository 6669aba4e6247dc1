//! Drawing a pane, in Bevy's render world.
//!
//! The terrain has a render pass of its own, and not a `Mesh3d` for each chunk, for three reasons.
//! Chunks share their index buffers. The picture is kept, so a frame in which only the panel
//! changes draws no terrain. And a slow picture can be spread over several frames.

mod buffers;
mod canvas;
mod grain;
mod grid_buffers;
mod pass;
mod picture;
mod pipelines;
mod plugin;
mod program;
mod show;
mod uniforms;
mod upload;

pub use picture::{Picture, Pictures};
pub use plugin::plugin;
pub use show::pane_shape;
