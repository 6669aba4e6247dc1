//! The export panel.

mod form;
mod panel;

pub use panel::ExportPanel;
