//! What can go wrong.

use crate::message::{Message, message};
use std::{
    fmt, io,
    path::{Path, PathBuf},
};

/// Each kind carries what a front end needs to word it, or to offer a way out.
#[derive(Debug)]
pub enum Error {
    /// The request makes no sense or is past a limit. Nothing was done.
    Refused(Message),
    /// A file cannot be read, or holds something wrong.
    Read {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: Message,
    },
    /// A recipe is sound, but its base heightmap cannot be read. Another path may mend that.
    Base {
        /// Where the base was looked for.
        path: PathBuf,
        /// What is wrong with it.
        cause: Message,
    },
    /// A heightmap could mean several things, and a base format would settle it.
    Ambiguous {
        /// The file.
        path: PathBuf,
        /// What is unclear.
        cause: Message,
        /// The names of the base formats that fit it, the likeliest first.
        formats: Vec<&'static str>,
    },
    /// A file cannot be written. Any earlier file of that name is whole.
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The user stopped the work.
    Cancelled,
}

/// A value, or an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// For `map_err`, where `path` is being written.
    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Write { path: path.to_owned(), cause }
    }

    /// For `map_err`, where `path` is being read. A cause that is a [`Message`] or an `Error` stays one.
    pub fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| match cause.downcast::<Self>() {
            Ok(Self::Ambiguous { cause, formats, .. }) => Self::Ambiguous { path: path.to_owned(), cause, formats },
            Ok(error) => error,
            Err(cause) => {
                let cause = cause.downcast().unwrap_or_else(|other| message!("{other}"));
                Self::Read { path: path.to_owned(), cause }
            }
        }
    }

    /// What to tell the user.
    pub fn message(&self) -> Message {
        match self {
            Self::Refused(message) => message.clone(),
            Self::Read { path, cause } => cause.clone().within(format_args!("cannot read {}", path.display())),
            Self::Ambiguous { path, cause, formats } => {
                message!("cannot read {}: {cause}; say which it is: {}", path.display(), formats.join(" or "))
                    .see("base-format")
            }
            Self::Base { path, cause } => {
                cause.clone().within(format_args!("cannot read the recipe's base, {}", path.display())).see("base")
            }
            Self::Write { path, cause } => message!("cannot write {}: {cause}", path.display()),
            Self::Cancelled => Message::new("cancelled"),
        }
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {}
