//! Writing that never leaves half a file: as a draft first, which is renamed when it is whole.
//!
//! Drafts wait in a hidden folder beside their destination, along with a lock that their writer
//! holds. The system frees the lock however the writer ends, so the next one to write there can
//! tell what a killed one left behind, and clears it away.

use crate::{Error, Result};
use std::{
    collections::{HashMap, hash_map::Entry},
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};
use tempfile::TempDir;

const PREFIX: &str = ".orogen-draft-";
const LOCK: &str = "lock";

/// Files being written. Dropping them leaves no trace, and any earlier files whole.
#[derive(Default)]
pub struct Drafts {
    /// By the folder that each is in.
    shelves: HashMap<PathBuf, Shelf>,
    written: Vec<Draft>,
}

struct Draft {
    temporary: PathBuf,
    destination: PathBuf,
}

impl Drafts {
    /// Has `fill` write the file that will be `path`. A pipe or a device is written in place.
    pub fn write<T>(&mut self, path: &Path, fill: impl FnOnce(&mut File) -> io::Result<T>) -> Result<T> {
        self.try_write(path, fill).map_err(Error::writing(path))
    }

    fn try_write<T>(&mut self, path: &Path, fill: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
        let earlier = fs::metadata(path).ok();
        match &earlier {
            Some(earlier) if !earlier.is_file() => return fill(&mut File::create(path)?),
            Some(earlier) if earlier.permissions().readonly() => {
                return Err(io::Error::other("the file is read-only"));
            }
            _ => {}
        }
        let destination = real_path(path)?;
        let shelf = match self.shelves.entry(destination.parent().unwrap_or(&destination).to_owned()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let shelf = Shelf::new(entry.key())?;
                entry.insert(shelf)
            }
        };
        let temporary = shelf.folder.path().join(self.written.len().to_string());
        let mut file = File::create(&temporary)?;
        if let Some(earlier) = &earlier {
            // Some disks have no permissions, and refuse to be given any.
            file.set_permissions(earlier.permissions()).ok();
        }
        let outcome = fill(&mut file)?;
        if earlier.is_some() {
            // Otherwise a power cut could take both the earlier file and this one.
            file.sync_all()?;
        }
        self.written.push(Draft { temporary, destination });
        Ok(outcome)
    }

    /// Gives the files their real names.
    pub fn publish(self) -> Result<()> {
        for Draft { temporary, destination } in &self.written {
            fs::rename(temporary, destination).map_err(Error::writing(destination))?;
        }
        Ok(())
    }
}

/// Writes a small file in one go, and waits until the disk has it.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut drafts = Drafts::default();
    drafts.write(path, |file| {
        file.write_all(bytes)?;
        if file.metadata()?.is_file() { file.sync_all() } else { Ok(()) }
    })?;
    let folders: Vec<_> = drafts.shelves.keys().cloned().collect();
    drafts.publish()?;
    for folder in folders {
        // The new name is part of the folder. Not every system lets a folder be flushed.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
    }
    Ok(())
}

/// Finds out now, and not after long work, if a new file cannot be written at `path`.
pub fn check_writable(path: &Path) -> Result<()> {
    if path.exists() { Ok(()) } else { Drafts::default().write(path, |_| Ok(())) }
}

/// Where writing to `path` ends up: absolute, and past any links, even one to a file that is not there yet.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = path.parent().unwrap_or(&path);
        let missing = |_| io::Error::other(format!("there is no folder {}; create it first", folder.display()));
        let folder = fs::canonicalize(folder).map_err(missing)?;
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.join(path.file_name().unwrap_or_default())),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// The hidden folder that drafts wait in.
struct Shelf {
    /// It comes first, so that it is closed before its folder is removed.
    _lock: File,
    folder: TempDir,
}

impl Shelf {
    fn new(parent: &Path) -> io::Result<Self> {
        Self::clear_abandoned(parent);
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        let mut lock = File::create(folder.path().join(LOCK))?;
        // An empty lock is one that is not held yet, or is on a disk that has no locks. It is left alone.
        if lock.try_lock().is_ok() {
            lock.write_all(b"held")?;
        }
        Ok(Self { _lock: lock, folder })
    }

    fn clear_abandoned(parent: &Path) {
        let is_free = |lock: File| lock.metadata().is_ok_and(|lock| lock.len() > 0) && lock.try_lock().is_ok();
        for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
            let is_shelf = entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes());
            if is_shelf && File::open(entry.path().join(LOCK)).is_ok_and(is_free) {
                fs::remove_dir_all(entry.path()).ok();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn a_failure_leaves_the_earlier_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        fs::write(&path, "earlier").unwrap();
        let failed =
            Drafts::default().write(&path, |file| file.write_all(b"ha").and(Err::<(), _>(io::Error::other(""))));
        assert!(failed.is_err());
        assert_eq!(fs::read(&path).unwrap(), b"earlier");
        assert_eq!(names(folder.path()), ["a"]);
    }

    #[test]
    fn a_dead_writers_drafts_are_cleared_and_a_live_ones_are_not() {
        let folder = tempfile::tempdir().unwrap();
        let mut live = Drafts::default();
        live.write(&folder.path().join("a"), |file| file.write_all(b"a")).unwrap();
        let dead = folder.path().join(format!("{PREFIX}dead"));
        fs::create_dir(&dead).unwrap();
        fs::write(dead.join(LOCK), "held").unwrap();

        write_whole(&folder.path().join("b"), b"b").unwrap();
        live.publish().unwrap();
        assert_eq!(names(folder.path()), ["a", "b"]);
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_survive() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [link, file] = ["link", "file"].map(|name| folder.path().join(name));
        symlink("file", &link).unwrap();
        write_whole(&link, b"first").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write_whole(&link, b"second").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"second");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
