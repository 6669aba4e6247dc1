//! What the rest of the program knows of a format.

use super::{Model, Print, Raster, Sheet};
use crate::grid::HeightRange;
use std::{
    fmt,
    fs::File,
    io::{self, Write},
    path::Path,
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
    pub read: fn(&Path) -> io::Result<Raster>,
}
