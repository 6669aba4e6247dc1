//! Writing that never leaves half a file: under a temporary name first, and renamed when whole.

use crate::{Error, Result};
use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};
use tempfile::TempPath;

/// A file being written. Dropping it leaves no trace, and any earlier file whole.
pub struct Draft {
    path: PathBuf,
    /// Absent for a pipe or a device, which must be written in place.
    temporary: Option<TempPath>,
}

impl Draft {
    pub fn create(path: &Path) -> Result<(Self, File)> {
        Self::try_create(path).map_err(|cause| Error::Write { path: path.to_owned(), cause })
    }

    fn try_create(path: &Path) -> io::Result<(Self, File)> {
        // Write through a symbolic link rather than replace it.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        match fs::metadata(&path) {
            Ok(old) if !old.is_file() => {
                return Ok((Self { path: path.clone(), temporary: None }, File::create(path)?));
            }
            Ok(old) if old.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
            _ => {}
        }
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        if !folder.is_dir() {
            return Err(io::Error::other(format!("there is no folder {}; create it first", folder.display())));
        }
        // Opened as any other file is, to get ordinary permissions and not a temporary file's.
        let draft = tempfile::Builder::new().prefix(".orogen-").make_in(folder, |path| File::create_new(path))?;
        let (file, temporary) = draft.into_parts();
        Ok((Self { path, temporary: Some(temporary) }, file))
    }

    /// Gives the file its real name.
    pub fn publish(self) -> Result<()> {
        let Some(temporary) = self.temporary else { return Ok(()) };
        temporary.persist(&self.path).map_err(|failure| Error::Write { path: self.path, cause: failure.error })
    }
}

/// Writes a small file in one go.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let (draft, mut file) = Draft::create(path)?;
    io::Write::write_all(&mut file, bytes).map_err(|cause| Error::Write { path: path.to_owned(), cause })?;
    drop(file);
    draft.publish()
}
