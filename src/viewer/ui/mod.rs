//! Everything that egui draws. It edits the [`Editor`](super::state::Editor), and starts no work.

mod controls;
mod draw;
mod export;
mod files;
mod flat;
mod format_choice;
mod gallery;
mod help;
mod hud;
mod keys;
mod layout;
mod lesson;
mod measure;
mod names;
mod notice;
mod number_box;
mod overview;
mod panel;
mod parameters;
mod path_field;
mod scene;
mod shortcuts;
mod status;
mod steering;
mod terrain_tab;
mod theme;
mod view;
mod view_tab;
mod words;

pub use layout::{slide_plugin, window_plugin};
