//! The samples of one of a TIFF's images.

use crate::formats::{
    Raster, fault,
    sample::{Kind, Sample},
};
use std::{io, ops::Range, path::Path};
use tiff_reader::{ByteOrder, Ifd, OpenOptions, RasterLayout, TiffError, TiffFile, constants::Compression};

/// No block is larger than the largest base, in 64-bit samples.
const MOST_BLOCK_BYTES: usize = (Raster::MOST_POINTS * Raster::MOST_POINTS * 8) as usize;

pub fn plain(error: TiffError) -> io::Error {
    match error {
        TiffError::Io(cause, _) => cause,
        TiffError::Truncated { .. } | TiffError::OffsetOutOfBounds { .. } => io::ErrorKind::UnexpectedEof.into(),
        TiffError::UnsupportedCompression(_) => fault(format!("{error}; save it with Deflate, LZW or ZSTD")),
        _ => fault(error),
    }
}

pub fn open(path: &Path) -> io::Result<TiffFile> {
    // Each block is read once, so a cache would only cost time.
    let options = OpenOptions {
        block_cache_bytes: 0,
        block_cache_slots: 0,
        decode_output_bytes: MOST_BLOCK_BYTES,
        ..OpenOptions::default()
    };
    TiffFile::open_with_options(path, options).map_err(plain)
}

pub struct Bands<'a> {
    file: &'a TiffFile,
    pub image: &'a Ifd,
    pub layout: RasterLayout,
    pub sample: Sample,
}

impl<'a> Bands<'a> {
    pub fn new(file: &'a TiffFile, image: &'a Ifd) -> io::Result<Self> {
        let layout = image.raster_layout().map_err(plain)?;
        let kind = match layout.sample_format {
            1 | 4 => Some(Kind::Unsigned),
            2 => Some(Kind::Signed),
            3 => Some(Kind::Float),
            _ => None,
        };
        // libtiff hands LERC a big-endian file's bytes as they are stored, and `tiff-reader` does not turn them back.
        let is_swapped =
            image.compression() == Compression::Lerc.to_code() && file.byte_order() == ByteOrder::BigEndian;
        let sample = kind.and_then(|kind| Sample::new(kind, layout.bytes_per_sample, is_swapped));
        let unusual = || fault("its samples are of a kind that heightmaps do not use; save it as 16-bit or as floats");
        Ok(Self { file, image, layout, sample: sample.ok_or_else(unusual)? })
    }

    /// The columns and rows of a tile or a strip.
    pub fn block_size(&self) -> [usize; 2] {
        let tile = self.image.tile_width().zip(self.image.tile_height());
        let (columns, rows) = tile.unwrap_or((self.image.width(), self.image.rows_per_strip()));
        [columns, rows].map(|count| count.max(1) as usize)
    }

    /// Fills `samples` with some rows of a band.
    pub fn read(&self, band: usize, rows: &Range<usize>, samples: &mut [f32]) -> io::Result<()> {
        let width = self.layout.width;
        // A tile at a time, while it is in the cache.
        let [block_columns, _] = self.block_size();
        for first in (0..width).step_by(block_columns) {
            let columns = block_columns.min(width - first);
            let bytes =
                self.file.read_band_window_bytes_from_ifd(self.image, band, rows.start, first, rows.len(), columns);
            for (bytes, row) in bytes.map_err(plain)?.chunks(columns * self.sample.bytes).zip(samples.chunks_mut(width))
            {
                self.sample.decode(bytes, &mut row[first..][..columns]);
            }
        }
        Ok(())
    }

    /// Gives the first band's blocks that the file leaves out, which come back as 0, the value `no_data`.
    pub fn mark_sparse(&self, samples: &mut [f32], no_data: f32) {
        let RasterLayout { width, height, .. } = self.layout;
        let [columns, rows] = self.block_size();
        let lengths = self.image.tile_byte_counts().or_else(|| self.image.strip_byte_counts()).unwrap_or_default();
        let corners = (0..height).step_by(rows).flat_map(|y| (0..width).step_by(columns).map(move |x| (x, y)));
        for ((x, y), _) in corners.zip(lengths).filter(|(_, length)| *length == 0) {
            for row in samples.chunks_mut(width).skip(y).take(rows) {
                row[x..(x + columns).min(width)].fill(no_data);
            }
        }
    }
}
