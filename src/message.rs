//! Something to tell the user.

use std::fmt;

/// A sentence, and the settings that it speaks of. Those are kept apart from the words, so that the
/// command line can show each as a flag and the panel as a control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The setting at fault.
    pub about: Option<&'static str>,
    /// The cause and the way out, with no capital and no full stop.
    pub text: String,
    /// The settings that may help.
    pub see: Vec<&'static str>,
}

impl Message {
    /// A message that speaks of no setting.
    pub fn new(text: impl Into<String>) -> Self {
        Self { about: None, text: text.into(), see: Vec::new() }
    }

    /// Blames `setting`.
    pub fn about(self, setting: &'static str) -> Self {
        Self { about: Some(setting), ..self }
    }

    /// Points to `setting` as a way out.
    pub fn see(mut self, setting: &'static str) -> Self {
        self.see.push(setting);
        self
    }

    /// Puts `context` before the text, as in `line 3: …`.
    pub fn within(self, context: impl fmt::Display) -> Self {
        Self { text: format!("{context}: {}", self.text), ..self }
    }

    /// The whole sentence. `name` gives what the user knows a setting as.
    pub fn worded(&self, name: impl Fn(&'static str) -> String) -> String {
        let mut sentence = match self.about {
            Some(setting) => format!("{}: {}", name(setting), self.text),
            None => self.text.clone(),
        };
        if !self.see.is_empty() {
            let names: Vec<_> = self.see.iter().map(|setting| name(setting)).collect();
            sentence += &format!(" (see {})", names.join(", "));
        }
        sentence
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.worded(str::to_owned))
    }
}

impl std::error::Error for Message {}

/// A [`Message`] with formatted text.
macro_rules! message {
    ($($text:tt)*) => {
        $crate::Message::new(format!($($text)*))
    };
}
pub(crate) use message;

#[cfg(test)]
mod tests {
    use super::Message;

    #[test]
    fn only_settings_are_renamed() {
        let message = Message::new("my --size.png is too large").about("size").see("split").see("tile");
        assert_eq!(message.worded(str::to_uppercase), "SIZE: my --size.png is too large (see SPLIT, TILE)");
    }
}
