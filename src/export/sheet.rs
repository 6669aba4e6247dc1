//! The grid that a file holds. It is computed a strip at a time, so memory does not grow with it.

use crate::{
    Progress,
    batches::in_order,
    terrain::{Ground, Heightmap, Region},
};
use glam::DVec2;
use std::{io, ops::Range};

#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub ground: &'a dyn Ground,
    pub region: Region,
    pub progress: &'a Progress,
}

impl Sheet<'_> {
    pub fn columns(&self) -> usize {
        self.region.columns
    }

    pub fn rows(&self) -> usize {
        self.region.rows
    }

    /// A cell's width and depth, in metres.
    pub fn cell(&self) -> DVec2 {
        self.ground.terrain().layout().cell(self.region.level)
    }

    /// Width and depth, in metres.
    pub fn metres(&self) -> DVec2 {
        self.cell() * DVec2::new(self.columns() as f64 - 1.0, self.rows() as f64 - 1.0)
    }

    /// The heights of some rows and a margin around them. Returns where those rows are in `strip`.
    pub fn fill(&self, rows: Range<usize>, margin: i64, strip: &mut Heightmap) -> Region {
        let band = self.region.band(rows);
        self.ground.fill_with_margin(band, margin, strip);
        band
    }

    /// Encodes strips on every core, and hands the bytes over in order.
    pub fn stream<Scratch: Default>(
        &self,
        strip_rows: usize,
        encode: impl Fn(Range<usize>, &mut Scratch, &mut Vec<u8>) + Sync,
        mut write: impl FnMut(&[u8]) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let rows = |strip: usize| strip * strip_rows..((strip + 1) * strip_rows).min(self.rows());
        in_order(
            self.rows().div_ceil(strip_rows),
            |strip, (scratch, bytes): &mut (Scratch, Vec<u8>)| {
                bytes.clear();
                encode(rows(strip), scratch, bytes);
            },
            |strip, (_, bytes)| {
                self.progress.advance(rows(strip).len() * self.columns()).map_err(io::Error::other)?;
                write(bytes)
            },
        )
    }

    /// Like [`stream`](Self::stream), for an encoder that needs only the heights.
    pub fn stream_heights(
        &self,
        encode: impl Fn(&[f32], &mut Vec<u8>) + Sync,
        write: impl FnMut(&[u8]) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let encode = |rows, strip: &mut Heightmap, bytes: &mut Vec<u8>| {
            self.fill(rows, 0, strip);
            encode(strip.heights(), bytes);
        };
        self.stream(self.strip_rows(), encode, write)
    }

    /// Few enough to stay in the processor's cache, and enough that halos cost little.
    pub fn strip_rows(&self) -> usize {
        ((1 << 16) / self.columns()).max(16)
    }
}
