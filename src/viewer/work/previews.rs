//! What an ambiguous heightmap looks like, taken each way.

use bevy_egui::egui::{Color32, ColorImage};
use orogen::{Progress, formats::Encoding, grid::HeightRange, import, value::parse_choice};
use std::path::Path;

/// Along a preview's longer side.
const PIXELS: usize = 128;

pub struct Preview {
    pub format: Encoding,
    /// From black at the lowest point to white at the highest.
    pub picture: ColorImage,
    /// In metres.
    pub heights: HeightRange,
}

/// One for each of `formats` that the file can be read as.
pub fn previews(path: &Path, formats: &[&str], progress: &Progress) -> Vec<Preview> {
    formats.iter().filter_map(|name| preview(path, parse_choice(name).ok()?, progress)).collect()
}

fn preview(path: &Path, format: Encoding, progress: &Progress) -> Option<Preview> {
    let base = import::open(path, Some(format), progress).ok()?;
    let samples = import::samples(&base).ok()?;
    let range = base.facts.samples;
    let columns = base.facts.map.columns;
    let step = columns.max(base.facts.map.rows).div_ceil(PIXELS);
    let shade = |sample: &f32| Color32::from_gray(((sample - range.low) / range.span() * 255.0) as u8);
    let rows = samples.heights().chunks(columns).step_by(step);
    let size = [columns.div_ceil(step), rows.len()];
    let picture = ColorImage::new(size, rows.flat_map(|row| row.iter().step_by(step).map(shade)).collect());
    let [low, high] = [range.low, range.high].map(|sample| base.rescale().metres(sample));
    Some(Preview { format, picture, heights: HeightRange { low, high } })
}
