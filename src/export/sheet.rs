//! The grid that a file holds. It is computed a strip at a time, so memory does not grow with it.

use super::Cut;
use crate::{
    Progress,
    batches::in_order,
    grid::{HeightRange, Heightmap, Region},
    terrain::Ground,
};
use glam::DVec2;
use std::{io, ops::Range};

#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub ground: &'a dyn Ground,
    pub cut: Cut,
    pub progress: &'a Progress,
}

/// Takes a file's bytes, in order.
pub trait Sink: FnMut(&[u8]) -> io::Result<()> + Send {}
impl<F: FnMut(&[u8]) -> io::Result<()> + Send> Sink for F {}

impl Sheet<'_> {
    pub fn columns(&self) -> usize {
        self.cut.size()[0]
    }

    pub fn rows(&self) -> usize {
        self.cut.size()[1]
    }

    /// A cell's width and depth, in metres.
    pub fn cell(&self) -> DVec2 {
        self.cut.cell(self.ground.terrain().layout())
    }

    /// Width and depth, in metres.
    pub fn metres(&self) -> DVec2 {
        self.cell() * DVec2::new(self.columns() as f64 - 1.0, self.rows() as f64 - 1.0)
    }

    /// Where its first point is on a map, in metres east and north of the whole map's south-west corner.
    pub fn north_west(&self) -> DVec2 {
        let (layout, region) = (self.ground.terrain().layout(), self.cut.region);
        DVec2::new(region.x as f64, (layout.last(region.level)[1] - region.y) as f64) * layout.cell(region.level)
    }

    /// The heights of some rows and a margin around them. Returns where those rows are in `strip`.
    pub fn fill(&self, rows: Range<usize>, margin: i64, strip: &mut Heightmap) -> Region {
        let region = self.cut.region;
        if !self.cut.is_resampled() {
            let band = Region { columns: self.columns(), ..region.band(rows) };
            self.ground.fill_with_margin(band, margin, strip);
            return band;
        }
        let (step, mut source) = (self.cut.step(), Heightmap::default());
        let band = Region { x: 0, y: rows.start as i64, columns: self.columns(), rows: rows.len(), level: 0 };
        let [first, last] = [rows.start, rows.end - 1].map(|row| row as f64 * step.y);
        let source_margin = (margin as f64 * step.max_element()).ceil() as i64;
        self.ground.fill_with_margin(region.band(first as usize..last.ceil() as usize + 1), source_margin, &mut source);
        // Bilinear: blend two rows, and then pairs of that blend's points.
        let (known, wanted) = (source.region(), band.grown(margin));
        let between = |at: f64, count: usize| {
            let before = (at.max(0.0) as usize).min(count - 1);
            (before, (before + 1).min(count - 1), (at - before as f64).max(0.0) as f32)
        };
        let columns: Vec<_> =
            wanted.xs().map(|x| between(x as f64 * step.x + (region.x - known.x) as f64, known.columns)).collect();
        let (mix, mut blend) = (|a: f32, b: f32, share: f32| a + (b - a) * share, Vec::new());
        for (row, y) in strip.reuse_for(wanted).chunks_exact_mut(wanted.columns).zip(wanted.ys()) {
            let (north, south, share) = between(y as f64 * step.y + (region.y - known.y) as f64, known.rows);
            let [north, south] = [north, south].map(|row| source.run(known.x, known.y + row as i64, known.columns));
            blend.clear();
            blend.extend(north.iter().zip(south).map(|(&north, &south)| mix(north, south, share)));
            row.iter_mut()
                .zip(&columns)
                .for_each(|(height, &(west, east, share))| *height = mix(blend[west], blend[east], share));
        }
        band
    }

    /// Encodes strips on every core, and hands the bytes over in the file's order of rows.
    /// If that is south first, every row must encode to the same length.
    pub fn stream<Scratch: Default>(
        &self,
        strip_rows: usize,
        encode: impl Fn(Range<usize>, &mut Scratch, &mut Vec<u8>) + Sync,
        mut write: impl Sink,
    ) -> io::Result<()> {
        let (all, south_first) = (self.rows(), self.cut.south_first);
        let rows = |strip: usize| {
            let (start, end) = (strip * strip_rows, ((strip + 1) * strip_rows).min(all));
            if south_first { all - end..all - start } else { start..end }
        };
        in_order(
            all.div_ceil(strip_rows),
            |strip, (scratch, bytes): &mut (Scratch, Vec<u8>)| {
                bytes.clear();
                encode(rows(strip), scratch, bytes);
                if south_first && !bytes.is_empty() {
                    *bytes = bytes.rchunks(bytes.len() / rows(strip).len()).collect::<Vec<_>>().concat();
                }
            },
            |strip, (_, bytes)| {
                self.progress.advance(rows(strip).len() * self.columns()).map_err(io::Error::other)?;
                write(bytes)
            },
        )
    }

    /// Like [`stream`](Self::stream), for an encoder that needs only the heights.
    pub fn stream_heights(&self, encode: impl Fn(&[f32], &mut Vec<u8>) + Sync, write: impl Sink) -> io::Result<()> {
        let encode = |rows, strip: &mut Heightmap, bytes: &mut Vec<u8>| {
            self.fill(rows, 0, strip);
            encode(strip.heights(), bytes);
        };
        self.stream(self.strip_rows(), encode, write)
    }

    /// Each height as two bytes.
    pub fn stream_samples(&self, sample: impl Fn(f32) -> [u8; 2] + Sync, write: impl Sink) -> io::Result<()> {
        let encode = |heights: &[f32], bytes: &mut Vec<u8>| {
            bytes.resize(2 * heights.len(), 0);
            bytes.as_chunks_mut().0.iter_mut().zip(heights).for_each(|(pair, &height)| *pair = sample(height));
        };
        self.stream_heights(encode, write)
    }

    /// Few enough to stay in the processor's cache, and enough that halos cost little.
    pub fn strip_rows(&self) -> usize {
        ((1 << 16) / self.columns()).max(16)
    }

    pub fn range(&self) -> io::Result<HeightRange> {
        let mut range = HeightRange::EMPTY;
        let north_first = Self { cut: Cut { south_first: false, ..self.cut }, ..*self };
        north_first.stream_heights(
            |heights, bytes| bytes.extend(bytemuck::bytes_of(&HeightRange::of(heights))),
            |bytes: &[u8]| {
                range = range.union(bytemuck::pod_read_unaligned(bytes));
                Ok(())
            },
        )?;
        Ok(range)
    }

    /// All of it, with its first point at (0, 0).
    pub fn whole(&self) -> Heightmap {
        let mut heights = Heightmap::default();
        self.fill(0..self.rows(), 0, &mut heights);
        heights.moved_to_origin()
    }
}
