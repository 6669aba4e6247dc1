//! The grid that a file holds. It is computed a strip at a time, so memory does not grow with it.

use super::{Cut, raster::north_up};
use crate::{
    Progress,
    batches::in_order,
    earth::Georeference,
    grid::{Ground, HeightRange, Heightmap, Region},
};
use glam::{DAffine2, DVec2};
use std::{io, ops::Range, sync::Mutex};

#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub ground: &'a dyn Ground,
    pub cut: Cut,
    /// Of the ground's base, if the file is to keep that.
    pub georeference: Option<&'a Georeference>,
    pub progress: &'a Progress,
    /// Gathers the range of the heights as they are made, unless they are resampled.
    pub seen: Option<&'a Mutex<HeightRange>>,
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
        self.cut.cell(self.ground.layout())
    }

    /// Width and depth, in metres.
    pub fn metres(&self) -> DVec2 {
        self.cell() * DVec2::new(self.columns() as f64 - 1.0, self.rows() as f64 - 1.0)
    }

    /// From its (column, row) to coordinates: its base's, or else metres from the map's south-west corner.
    pub fn transform(&self) -> DAffine2 {
        let layout = self.ground.layout();
        let region = self.cut.region;
        let first = DVec2::new(region.x as f64, region.y as f64);
        let Some(georeference) = self.georeference else {
            let rows_to_south = (layout.last(region.level)[1] - region.y) as f64;
            return north_up(first.with_y(rows_to_south) * layout.cell(region.level), self.cell());
        };
        let base_cells_a_cell = (f64::from(layout.level) - f64::from(region.level)).exp2();
        georeference.transform
            * DAffine2::from_scale_angle_translation(
                self.cut.step() * base_cells_a_cell,
                0.0,
                first * base_cells_a_cell,
            )
    }

    /// The heights of some rows and a margin around them. Returns where those rows are in `strip`.
    pub fn fill(&self, rows: Range<usize>, margin: i64, strip: &mut Heightmap) -> Region {
        let region = self.cut.region;
        if !self.cut.is_resampled() {
            let band = Region { columns: self.columns(), ..region.band(rows) };
            self.ground.fill_with_margin(band, margin, strip);
            if let Some(seen) = self.seen {
                let range = strip.range();
                let mut seen = seen.lock().expect("nothing panics while it holds the lock");
                *seen = seen.union(range);
            }
            return band;
        }
        let band = Region { x: 0, y: rows.start as i64, columns: self.columns(), rows: rows.len(), level: 0 };
        self.resample(band, margin, strip);
        band
    }

    /// Bilinear: it blends two rows, and then pairs of that blend's points.
    fn resample(&self, band: Region, margin: i64, strip: &mut Heightmap) {
        let region = self.cut.region;
        let step = self.cut.step();
        let [first, last] = [band.y, band.last()[1]].map(|row| row as f64 * step.y);
        let source_margin = (margin as f64 * step.max_element()).ceil() as i64;
        let mut source = Heightmap::default();
        self.ground.fill_with_margin(region.band(first as usize..last.ceil() as usize + 1), source_margin, &mut source);

        let known = source.region();
        let wanted = band.grown(margin);
        let column = |x| Between::at(x as f64 * step.x + (region.x - known.x) as f64, known.columns);
        let columns: Vec<_> = wanted.xs().map(column).collect();
        let mut blend = Vec::new();
        for (row, y) in strip.reuse_for(wanted).chunks_exact_mut(wanted.columns).zip(wanted.ys()) {
            let rows = Between::at(y as f64 * step.y + (region.y - known.y) as f64, known.rows);
            let [north, south] =
                [rows.before, rows.after].map(|row| source.run(known.x, known.y + row as i64, known.columns));
            blend.clear();
            blend.extend(north.iter().zip(south).map(|(&north, &south)| rows.mix(north, south)));
            for (height, column) in row.iter_mut().zip(&columns) {
                *height = column.mix(blend[column.before], blend[column.after]);
            }
        }
    }

    /// Encodes strips on every core, and hands the bytes over in the file's order of rows.
    /// If that is south first, every row must encode to the same length.
    pub fn stream<Scratch: Default>(
        &self,
        strip_rows: usize,
        encode: impl Fn(Range<usize>, &mut Scratch, &mut Vec<u8>) + Sync,
        mut write: impl Sink,
    ) -> io::Result<()> {
        let all = self.rows();
        let south_first = self.cut.south_first;
        let rows = |strip: usize| {
            let start = strip * strip_rows;
            let end = (start + strip_rows).min(all);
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
            for (pair, &height) in bytes.as_chunks_mut().0.iter_mut().zip(heights) {
                *pair = sample(height);
            }
        };
        self.stream_heights(encode, write)
    }

    /// Few enough to stay in the processor's cache, and enough that halos cost little.
    pub fn strip_rows(&self) -> usize {
        ((1 << 16) / self.columns()).max(16)
    }

    /// Its lowest and highest point.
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

/// A place between two of a line's points.
struct Between {
    before: usize,
    after: usize,
    share: f32,
}

impl Between {
    fn at(place: f64, count: usize) -> Self {
        let before = (place.max(0.0) as usize).min(count - 1);
        Self { before, after: (before + 1).min(count - 1), share: (place - before as f64).max(0.0) as f32 }
    }

    fn mix(&self, before: f32, after: f32) -> f32 {
        before + (after - before) * self.share
    }
}
