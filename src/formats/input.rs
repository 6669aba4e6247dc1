//! A file that is being read.

use super::Encoding;
use crate::Progress;
use std::{
    fs::{self, File},
    io::{self, BufReader, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

pub struct Input<'a> {
    pub path: &'a Path,
    /// What the user says that it is.
    pub encoding: Option<Encoding>,
    /// Whether a file beside it gives its place.
    pub is_placed: bool,
    pub progress: &'a Progress,
}

impl Input<'_> {
    pub fn length(&self) -> io::Result<u64> {
        Ok(fs::metadata(self.path)?.len())
    }

    /// Without its extension, in lower case.
    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// Reading from it advances the progress, and fails once that is cancelled.
    pub fn open(&self) -> io::Result<BufReader<Watched<'_, File>>> {
        self.progress.begin(self.length()? as usize);
        Ok(BufReader::with_capacity(1 << 16, Watched { source: File::open(self.path)?, progress: self.progress }))
    }

    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(self.length()? as usize);
        self.open()?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Counts finished work, and fails once the user has cancelled.
    pub fn advance(&self, units: usize) -> io::Result<()> {
        self.progress.advance(units).map_err(io::Error::other)
    }
}

pub struct Watched<'a, R> {
    pub source: R,
    pub progress: &'a Progress,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        const MOST_AT_ONCE: usize = 1 << 22;
        let most = buffer.len().min(MOST_AT_ONCE);
        let count = self.source.read(&mut buffer[..most])?;
        self.progress.advance(count).map_err(io::Error::other)?;
        Ok(count)
    }
}

impl<R: Seek> Seek for Watched<'_, R> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.source.seek(place)
    }
}

/// The file that goes with `path` and has `extension`, in place of its own or after it, in either case.
pub fn beside(path: &Path, extension: &str) -> Option<PathBuf> {
    let names = [extension.to_owned(), extension.to_uppercase()];
    let paths = names.into_iter().flat_map(|name| [path.with_added_extension(&name), path.with_extension(&name)]);
    paths.into_iter().find(|path| path.is_file())
}

/// The text of a small file that goes with another.
pub fn short_text(path: &Path) -> io::Result<String> {
    const MOST_BYTES: u64 = 1 << 24;
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// In lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
