//! What the rest of the program knows of a format.

use super::{Encoding, Input, Model, Print, Raster, Sheet, fault};
use crate::grid::HeightRange;
use std::{
    fmt,
    fs::File,
    io::{self, Write},
};

/// Where a file's bytes go.
pub type Out<'a> = &'a mut (dyn Write + Send);

/// A kind of file that Orogen writes.
pub struct Format {
    /// Its extension, in lower case.
    pub name: &'static str,
    /// What it holds, in a few words.
    pub help: &'static str,
    /// Roughly, for a warning of the file's size.
    pub(crate) bytes_a_point: f64,
    pub(crate) writer: Writer,
}

/// A format's code, by what it needs. A `HeightRange` holds all the files that are written together.
pub enum Writer {
    Mesh(fn(&Model, Out) -> io::Result<()>),
    Solid(fn(&Model, HeightRange, Print, Out) -> io::Result<()>),
    /// Heights as shares of the range.
    Shades(fn(&Sheet, HeightRange, Out) -> io::Result<()>),
    Metres(fn(&Sheet, Out) -> io::Result<()>),
    /// Metres, on cells that are as wide as they are deep.
    SquareCells {
        write: fn(&Sheet, HeightRange, Out) -> io::Result<()>,
        south_first: bool,
    },
    /// Metres, by a writer that goes back over its file, which therefore cannot be a pipe.
    Seeking(fn(&Sheet, &mut File) -> io::Result<()>),
    Recipe,
}

/// The document itself.
pub static RECIPE: Format = Format { name: "toml", help: "The recipe.", bytes_a_point: 0.0, writer: Writer::Recipe };

impl Format {
    /// Whether it holds triangles.
    pub fn is_mesh(&self) -> bool {
        matches!(self.writer, Writer::Mesh(_) | Writer::Solid(_))
    }
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A kind of heightmap that Orogen reads.
pub struct Reader {
    /// In lower case.
    pub extensions: &'static [&'static str],
    /// Those that a user can say that such a file has.
    pub encodings: &'static [Encoding],
    /// With this, a file's length can show that it is too large, before it is read or unpacked.
    pub most_bytes_a_point: u64,
    pub read: fn(&Input) -> io::Result<Raster>,
}

impl Reader {
    pub fn check_length(&self, bytes: u64) -> io::Result<()> {
        const MOST_HEADER_BYTES: u64 = 1 << 16;
        let most = Raster::MOST_POINTS;
        if bytes > most * most * self.most_bytes_a_point + MOST_HEADER_BYTES {
            let megabytes = bytes / 1_000_000;
            return Err(fault(format!(
                "its {megabytes} MB are more than a base of {most} × {most} points takes; crop or shrink it"
            )));
        }
        Ok(())
    }
}
