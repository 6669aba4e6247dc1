//! Which keys each shortcut has. Menus and tooltips name them from here.

use bevy_egui::egui::{Key, Modifiers};
use std::fmt;

#[derive(Clone, Copy)]
pub enum Keys {
    Plain(Key),
    /// With Ctrl, or Cmd on a Mac.
    Command(Key),
    /// With Shift as well. `or` is a second key, which needs no Shift.
    Shifted {
        key: Key,
        or: Option<Key>,
    },
}

pub const FRAME: Keys = Keys::Plain(Key::F);
pub const REFINE: Keys = Keys::Plain(Key::R);
pub const FLY: Keys = Keys::Plain(Key::G);
pub const NEW_SEED: Keys = Keys::Plain(Key::N);
pub const SMOOTHER: Keys = Keys::Plain(Key::OpenBracket);
pub const ROUGHER: Keys = Keys::Plain(Key::CloseBracket);
pub const DRAW: Keys = Keys::Plain(Key::B);
pub const FROM_ABOVE: Keys = Keys::Plain(Key::T);
pub const LOWER: Keys = Keys::Plain(Key::Comma);
pub const HIGHER: Keys = Keys::Plain(Key::Period);
pub const DELETE: Keys = Keys::Plain(Key::Delete);
pub const LESSON: Keys = Keys::Plain(Key::L);
pub const BACK: Keys = Keys::Plain(Key::ArrowLeft);
pub const FORWARD: Keys = Keys::Plain(Key::ArrowRight);
pub const PLAY: Keys = Keys::Plain(Key::Space);
pub const FIRST_STEP: Keys = Keys::Plain(Key::Home);
pub const LAST_STEP: Keys = Keys::Plain(Key::End);
pub const PRESENT: Keys = Keys::Plain(Key::P);
pub const LEAVE: Keys = Keys::Plain(Key::Escape);
pub const HELP: Keys = Keys::Plain(Key::F1);
pub const EXPORT: Keys = Keys::Command(Key::E);
pub const OPEN: Keys = Keys::Command(Key::O);
pub const SAVE: Keys = Keys::Command(Key::S);
pub const SAVE_AS: Keys = Keys::Shifted { key: Key::S, or: None };
pub const UNDO: Keys = Keys::Command(Key::Z);
pub const REDO: Keys = Keys::Shifted { key: Key::Z, or: Some(Key::Y) };

impl Keys {
    /// Whether they are what was pressed.
    pub fn are(self, pressed: Key, Modifiers { command, shift, .. }: Modifiers) -> bool {
        match self {
            Self::Plain(key) => pressed == key && !command,
            Self::Command(key) => pressed == key && command && !shift,
            Self::Shifted { key, or } => command && (pressed == key && shift || Some(pressed) == or),
        }
    }

    /// A tooltip that ends with them.
    pub fn after(self, help: &str) -> String {
        format!("{help} ({self})")
    }
}

/// As this computer's keyboard has them.
impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let command = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
        match self {
            Self::Plain(Key::ArrowLeft) => f.write_str("←"),
            Self::Plain(Key::ArrowRight) => f.write_str("→"),
            Self::Plain(key) => f.write_str(key.symbol_or_name()),
            Self::Command(key) => write!(f, "{command}+{}", key.name()),
            Self::Shifted { key, .. } => write!(f, "{command}+Shift+{}", key.name()),
        }
    }
}
