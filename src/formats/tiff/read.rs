//! Reading the heights, which are the first band or the grey of all three colours.

use super::{
    bands::{self, Bands, plain},
    tags::describe,
};
use crate::formats::{Encoding, Input, Raster, Reader, colours::Colours, fault};
use rayon::prelude::*;
use std::{io, ops::Range};
use tiff_reader::{ExtraSample, Ifd, PhotometricInterpretation as Photometric, RasterLayout};

pub static READER: Reader =
    Reader { extensions: &["tif", "tiff"], encodings: Encoding::COLOURS, most_bytes_a_point: 32, read };

/// Thin strips are read together, up to about this many points.
const LEAST_POINTS_AT_ONCE: usize = 1 << 18;
const SUBFILE_TYPE: u16 = 254;
const FULL_SIZE_MASK: u32 = 4;

fn read(input: &Input) -> io::Result<Raster> {
    let file = bands::open(input.path)?;
    let bands = Bands::new(&file, file.ifd(0).map_err(plain)?)?;
    let RasterLayout { width, height, samples_per_pixel, bits_per_sample, .. } = bands.layout;
    let points = Raster::check_size(width as u64, height as u64)?;
    let description = describe(bands.image);
    let white = bands.sample.white().map(|_| (u64::MAX >> (64 - bits_per_sample.clamp(1, 64))) as f32);
    let is_from_gis = input.is_placed || description.transform.is_some();
    let is_shades = white.is_some() && !is_from_gis;

    let colours = Colours::new(input.encoding, samples_per_pixel, white, false)?;
    let photometric = bands.image.photometric_interpretation_enum().unwrap_or(Photometric::MinIsBlack);
    let has_colours = match photometric {
        _ if input.encoding.is_some() => true,
        Photometric::MinIsBlack | Photometric::MinIsWhite => false,
        // A GIS calls any three bands red, green and blue, but only bytes can be meant so.
        Photometric::Rgb if samples_per_pixel >= 3 => !is_from_gis || bits_per_sample == 8,
        _ => return Err(fault("it has a palette or unusual colours, and a heightmap must be grey")),
    };
    let mut samples = vec![0.0; points];
    by_blocks(input, &bands, &mut samples, |rows, samples| match has_colours {
        true => read_colours(&bands, colours, rows, samples),
        false => bands.read(0, rows, samples),
    })?;
    if let Some(no_data) = description.no_data {
        bands.mark_sparse(&mut samples, no_data);
    }
    if let Some(white) = white.filter(|_| is_shades && photometric == Photometric::MinIsWhite) {
        samples.iter_mut().for_each(|sample| *sample = white - *sample);
    }

    // An artist's alpha is no part of the heights, but a GIS marks gaps with it.
    if let Some(alpha) = alpha_band(&bands).filter(|_| !is_shades) {
        apply_mask(input, &bands, alpha, &mut samples)?;
    }
    let mask_path = input.path.with_added_extension("msk");
    let mask_file = mask_path.is_file().then(|| bands::open(&mask_path)).transpose()?;
    let is_mask = |image: &&Ifd| image.tag(SUBFILE_TYPE).and_then(|tag| tag.value.as_u32()) == Some(FULL_SIZE_MASK);
    let inner_mask = file.ifds().iter().find(is_mask).map(|image| (&file, image));
    if let Some((file, image)) = inner_mask.or(mask_file.as_ref().and_then(|file| Some((file, file.ifds().first()?))))
        && [image.width(), image.height()] == [width as u32, height as u32]
    {
        apply_mask(input, &Bands::new(file, image)?, 0, &mut samples)?;
    }
    Ok(Raster {
        columns: width,
        samples,
        white: white.filter(|_| input.encoding.is_none()),
        is_picture: false,
        description,
    })
}

/// Calls `work` on every core, with whole rows of the file's blocks and their part of `samples`.
fn by_blocks(
    input: &Input,
    bands: &Bands,
    samples: &mut [f32],
    work: impl Fn(&Range<usize>, &mut [f32]) -> io::Result<()> + Sync,
) -> io::Result<()> {
    let RasterLayout { width, height, .. } = bands.layout;
    let [_, block_rows] = bands.block_size();
    let rows = LEAST_POINTS_AT_ONCE.div_ceil(width).next_multiple_of(block_rows).min(height);
    input.progress.begin(samples.len());
    samples.par_chunks_mut(rows * width).with_max_len(1).enumerate().try_for_each(|(index, samples)| {
        work(&(index * rows..index * rows + samples.len() / width), samples)?;
        input.advance(samples.len())
    })
}

fn read_colours(bands: &Bands, colours: Colours, rows: &Range<usize>, samples: &mut [f32]) -> io::Result<()> {
    let mut greens = vec![0.0; samples.len()];
    let mut blues = vec![0.0; samples.len()];
    bands.read(0, rows, samples)?;
    bands.read(1, rows, &mut greens)?;
    bands.read(2, rows, &mut blues)?;
    for ((sample, green), blue) in samples.iter_mut().zip(greens).zip(blues) {
        *sample = colours.sample([*sample, green, blue])?;
    }
    Ok(())
}

fn alpha_band(bands: &Bands) -> Option<usize> {
    let extras = bands.image.extra_samples().ok()?;
    let alpha = extras
        .iter()
        .position(|extra| matches!(extra, ExtraSample::AssociatedAlpha | ExtraSample::UnassociatedAlpha))?;
    (bands.layout.samples_per_pixel + alpha).checked_sub(extras.len()).filter(|&band| band > 0)
}

/// Makes a gap wherever a band of `mask` is 0.
fn apply_mask(input: &Input, mask: &Bands, band: usize, samples: &mut [f32]) -> io::Result<()> {
    by_blocks(input, mask, samples, |rows, samples| {
        let mut opacities = vec![0.0; samples.len()];
        mask.read(band, rows, &mut opacities)?;
        for (sample, _) in samples.iter_mut().zip(opacities).filter(|(_, opacity)| *opacity == 0.0) {
            *sample = f32::NAN;
        }
        Ok(())
    })
}
