//! What can go wrong. Every message names the flag, key or file, the cause and the way out.

use std::{io, path::PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The request makes no sense or is past a limit. Nothing was done.
    #[error("{0}")]
    Usage(String),
    /// A file cannot be read, or holds something wrong.
    #[error("{0}")]
    Read(String),
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cancelled")]
    Cancelled,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Returns an [`Error::Usage`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Error::Usage(format!($($message)*)))
    };
}
pub(crate) use refuse;
