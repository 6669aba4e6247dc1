//! From a file's samples to shades or metres.

use crate::{
    earth::MapUnit,
    formats::{Description, Raster},
    grid::{HeightRange, Rescale},
    recipe::Meaning,
};
use rayon::prelude::*;

/// Samples at a time, for each core.
pub const BLOCK: usize = 1 << 16;
/// What GIS tools mark gaps with, and do not always declare.
const USUAL_MARKS: [f32; 7] = [-32768.0, -32767.0, -9999.0, -99999.0, -999_999.0, 32767.0, 65535.0];
/// Such a sample is a true height if others come this near it.
const NEAREST_TO_A_MARK: f32 = 500.0;
/// A 16-bit picture from a GIS whose samples stay under this holds metres. A stretched one would not.
const HIGHEST_ON_EARTH: f32 = 9000.0;
/// Floats within these are shades, which may overshoot a little.
const FLOAT_SHADES: HeightRange = HeightRange { low: -0.1, high: 1.1 };

/// Turns the samples into shades from 0 to 1, or into metres, with NaN in every gap.
/// It leaves `white` as the sample that is now white, if any is.
pub fn settle(raster: &mut Raster) -> Meaning {
    let Description { transform, ref crs, no_data, rescale, height_unit } = raster.description;
    let samples = &mut raster.samples[..];
    if let Some(mark) = no_data {
        forget(samples, mark);
    }
    let mut range = range_of(samples);
    let height_unit = height_unit.or(crs.as_ref().and_then(|crs| crs.height_unit));
    let looks_like_shades = match raster.white {
        Some(_) if transform.is_none() => true,
        Some(white) => raster.is_picture && (white < HIGHEST_ON_EARTH || range.high > HIGHEST_ON_EARTH),
        None => transform.is_none() && FLOAT_SHADES.union(range) == FLOAT_SHADES,
    };
    if looks_like_shades && rescale.is_none() && raster.description.height_unit.is_none() {
        if let Some(white) = raster.white.replace(1.0) {
            each(samples, |sample| sample / white);
        }
        return Meaning::Shades;
    }

    while let Some(&mark) = USUAL_MARKS.iter().find(|&&mark| is_undeclared_mark(samples, range, mark)) {
        forget(samples, mark);
        range = range_of(samples);
    }
    let (meaning, metres) = match (height_unit, crs.as_ref().and_then(|crs| crs.unit)) {
        (None, Some(MapUnit::Metres(metres))) if transform.is_some() && is_for_heights(metres) => {
            (Meaning::HeightsLikeCells(metres), metres)
        }
        (stated, _) => (Meaning::Heights(stated.unwrap_or(1.0)), stated.unwrap_or(1.0)),
    };
    let Rescale { offset, factor } = rescale.unwrap_or(Rescale::NONE);
    let to_metres = Rescale { offset: offset * metres, factor: factor * metres };
    if to_metres != Rescale::NONE {
        each(samples, |sample| to_metres.metres(sample));
        raster.white = None;
    }
    meaning
}

/// A map may be in chains or kilometres, but nobody measures heights so.
fn is_for_heights(unit: f64) -> bool {
    (0.3..=1.0).contains(&unit)
}

fn is_undeclared_mark(samples: &[f32], range: HeightRange, mark: f32) -> bool {
    let is_near = |&sample: &f32| sample != mark && (sample - mark).abs() < NEAREST_TO_A_MARK;
    (mark == range.low || mark == range.high)
        && range.span() > 0.0
        && !samples.par_chunks(BLOCK).any(|block| block.iter().any(is_near))
}

/// Gaps are passed over.
pub fn range_of(samples: &[f32]) -> HeightRange {
    samples.par_chunks(BLOCK).map(HeightRange::of).reduce(|| HeightRange::EMPTY, HeightRange::union)
}

fn forget(samples: &mut [f32], mark: f32) {
    each(samples, |sample| if sample == mark { f32::NAN } else { sample });
}

fn each(samples: &mut [f32], change: impl Fn(f32) -> f32 + Sync) {
    samples.par_chunks_mut(BLOCK).for_each(|block| {
        for sample in block {
            *sample = change(*sample);
        }
    });
}
