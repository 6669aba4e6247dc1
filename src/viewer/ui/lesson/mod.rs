//! The lesson on screen: one moment, shown in 3D, from above, in words and as code.

mod caption;
mod diagram;
mod focus;
mod labels;
mod marks;
mod octaves;
mod overlay;
mod panels;
mod settings;
mod timeline;

pub use overlay::show as overlay;
pub use panels::{advance, panels};
pub use settings::show as settings;
