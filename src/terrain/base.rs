//! A heightmap from a file, made ready to be a root lattice.

use crate::{
    formats::{self, Raster, Scale},
    grid::{Heightmap, Layout, Region, curvature},
    recipe::Limits,
};
use glam::DVec2;
use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Cheap to clone. Two are equal if they come from one reading of a file, and have one range.
#[derive(Clone, Debug)]
pub struct Base {
    pub file: Arc<BaseFile>,
    /// The metres of black and white, for a file that stores none.
    pub range: Option<[f64; 2]>,
    /// In metres.
    pub heights: Arc<Heightmap>,
    /// The roughness and amplitude that carry the ground's own finest detail on to the next level.
    pub estimate: (f64, f64),
}

#[derive(Debug)]
pub struct BaseFile {
    /// Absolute, with no links in it.
    pub path: PathBuf,
    /// As stored, but with no gaps.
    samples: Arc<Heightmap>,
    scale: Option<Scale>,
    /// The metres of black and white until others are given, for a file that stores none.
    pub usual_range: Option<[f64; 2]>,
    /// How many points had no data.
    filled: usize,
}

impl PartialEq for Base {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file) && self.range == other.range
    }
}

impl Base {
    /// The width of a map whose file gives none, in metres.
    const USUAL_EXTENT: f64 = 8000.0;
    /// The metres of black and white in a file of whole numbers.
    const USUAL_RANGE: [f64; 2] = [0.0, 1000.0];

    pub fn load(path: &Path) -> Result<Self, String> {
        Self::try_load(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))
    }

    fn try_load(path: &Path) -> io::Result<Self> {
        let Raster { columns, mut heights, is_in_metres, scale } = formats::read_heightmap(path)?;
        if scale.is_some_and(|scale| {
            !(1e-9..1e9).contains(&scale.metres().x)
                || !(0.001..1000.0).contains(&(scale.metres().y / scale.metres().x))
        }) {
            return Err(io::Error::other("its cell size makes no sense"));
        }
        let filled = fill_gaps(&mut heights, columns)
            .ok_or_else(|| io::Error::other("every point is marked as having no data"))?;
        let rows = heights.len() / columns;
        // The map lies in the north-west of the smallest square lattice that holds it.
        let level = (columns.max(rows) - 1).next_power_of_two().ilog2() as u8;
        let samples = Arc::new(Heightmap::from_heights(Region { level, x: 0, y: 0, columns, rows }, heights));
        // Some programs save floats from 0 to 1. Those are kept as they are, but can be given a range.
        let could_be_shades = scale.is_none() && samples.range().low >= 0.0 && samples.range().high <= 1.0;
        let usual_range = if is_in_metres { could_be_shades.then_some([0.0, 1.0]) } else { Some(Self::USUAL_RANGE) };
        let file = BaseFile { path: fs::canonicalize(path)?, samples: samples.clone(), scale, usual_range, filled };
        let base = Self { file: Arc::new(file), range: usual_range, estimate: estimate(&samples), heights: samples };
        Ok(if is_in_metres { base } else { base.with_range(Self::USUAL_RANGE) })
    }

    pub fn with_range(&self, [black, white]: [f64; 2]) -> Self {
        let samples = &self.file.samples;
        let metres = samples.heights().iter().map(|&shade| (black + f64::from(shade) * (white - black)) as f32);
        let heights = Arc::new(Heightmap::from_heights(samples.region(), metres.collect()));
        Self { file: self.file.clone(), range: Some([black, white]), estimate: estimate(&heights), heights }
    }

    fn cells(&self) -> DVec2 {
        DVec2::from(self.heights.region().last().map(|last| last as f64))
    }

    /// The map's width in metres, by the file if it says.
    pub fn extent(&self) -> f64 {
        self.file.scale.map_or(Self::USUAL_EXTENT, |scale| scale.metres().x * self.cells().x).clamp(0.01, 1e7)
    }

    pub fn layout(&self, extent: f64) -> Layout {
        let (region, own) = (self.heights.region(), self.file.scale.map_or(DVec2::ONE, Scale::metres) * self.cells());
        Layout {
            level: region.level,
            cells: region.last(),
            metres: DVec2::new(extent, extent * (own.y / own.x)),
            bounded: true,
        }
    }

    /// What was taken from the file, and what was assumed.
    pub fn describe(&self, extent: f64) -> String {
        let (Region { level, columns, rows, .. }, heights) = (self.heights.region(), self.heights.range());
        let cell = self.layout(extent).cell(level);
        let scale = match self.file.scale {
            _ if extent != self.extent() => "by the extent given".into(),
            Some(Scale::Degrees { latitude, .. }) => format!("from the file's degrees, at latitude {latitude:.1}°"),
            Some(Scale::Metres(_)) => "from the file".into(),
            None => "assumed, since the file has no scale (see --extent)".into(),
        };
        let source = self.range.map_or("from the file".into(), |[black, white]| {
            format!("with black taken as {black} m and white as {white} m (see --base-range)")
        });
        let filled = match self.file.filled {
            0 => String::new(),
            count => format!(" {count} points had no data, and were filled from their neighbours."),
        };
        format!(
            "{}: {columns} × {rows} points. Cells are {:.2} × {:.2} m, {scale}. Heights run from {:.2} to {:.2} m, {source}.{filled}",
            self.file.path.file_name().unwrap_or_default().display(),
            cell.x,
            cell.y,
            heights.low,
            heights.high,
        )
    }
}

/// Measured on the middle of the map.
fn estimate(heights: &Heightmap) -> (f64, f64) {
    let whole = heights.region();
    let middle = whole.last().map(|last| last / 2);
    let sample = Region::spanning(whole.level, middle, middle).grown(512).within(whole);
    let sample = Heightmap::from_fn(sample, |x, y| heights.at(x, y));
    let bend = |lag| if whole.columns.min(whole.rows) > 2 * lag { curvature(&sample, lag) } else { f64::NAN };
    // Measuring smooths the finest lag, so the slope is taken from the next ones.
    let h = libm::log2(bend(8) / bend(2)) / 2.0;
    let h = if h.is_finite() { (h.clamp(0.0, 1.0) * 100.0).round() / 100.0 } else { 0.9 };
    // A level's second differences are about 1.2 times its largest offset.
    let amplitude = format!("{:.2e}", bend(1) / 1.2 * libm::exp2(-h)).parse::<f64>().unwrap_or_default();
    (((1.0 - h) * 100.0).round() / 100.0, if amplitude.is_finite() { amplitude.min(1e5) } else { 0.0 })
}

/// Gives each missing point the mean of its known neighbours, working inward from the gap's edge.
/// Returns how many there were, or nothing if no point is known.
fn fill_gaps(heights: &mut [f32], columns: usize) -> Option<usize> {
    // GIS tools also mark a gap with a huge number, and do not always declare it.
    let mut is_waiting: Vec<bool> =
        heights.iter().map(|&height| !(Limits::HEIGHT.0..=Limits::HEIGHT.1).contains(&height.into())).collect();
    let (count, rows) = (is_waiting.iter().filter(|&&is_gap| is_gap).count(), heights.len() / columns);
    heights.iter_mut().zip(&is_waiting).filter(|(_, is_gap)| **is_gap).for_each(|(height, _)| *height = f32::NAN);
    let around = |point: usize| {
        let near = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
        near(point / columns, rows).flat_map(move |y| near(point % columns, columns).map(move |x| y * columns + x))
    };
    let mut edge: Vec<_> = (0..heights.len())
        .filter(|&point| is_waiting[point] && around(point).any(|other| !is_waiting[other]))
        .collect();
    edge.iter().for_each(|&point| is_waiting[point] = false);
    let mean_around = |heights: &[f32], point: usize| {
        let known = around(point).map(|other| f64::from(heights[other])).filter(|height| !height.is_nan());
        let (sum, count) = known.fold((0.0, 0.0), |(sum, count), height| (sum + height, count + 1.0));
        (sum / count) as f32
    };
    let mut filled = Vec::new();
    while !edge.is_empty() {
        let means: Vec<_> = edge.iter().map(|&point| mean_around(heights, point)).collect();
        filled.extend(edge.iter().map(|&point| point as u32));
        edge.iter().zip(means).for_each(|(&point, mean)| heights[point] = mean);
        edge = edge.into_iter().flat_map(around).filter(|&point| std::mem::take(&mut is_waiting[point])).collect();
    }
    // That leaves streaks, and ridges where two fronts meet. Smooth them, for a bounded time.
    for _ in 0..(20_000_000 / count.max(1)).min(60) {
        filled.iter().for_each(|&point| heights[point as usize] = mean_around(heights, point as usize));
    }
    (count < heights.len()).then_some(count)
}
