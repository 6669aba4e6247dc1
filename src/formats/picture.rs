//! Reading ordinary pictures. Gamma is ignored: the samples are heights, not light.

use super::{Encoding, Input, Raster, Reader, colours::Colours, fault};
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader};
use rayon::prelude::*;
use std::io;

pub static READER: Reader = Reader {
    extensions: &["png", "jpg", "jpeg", "bmp", "tga", "pgm"],
    encodings: Encoding::COLOURS,
    most_bytes_a_point: 8,
    read,
};

fn plain(error: ImageError) -> io::Error {
    if let ImageError::IoError(cause) = error { cause } else { fault(error) }
}

fn read(input: &Input) -> io::Result<Raster> {
    let named = ImageFormat::from_path(input.path).map_err(plain)?;
    let mut reader = ImageReader::with_format(input.open()?, named).with_guessed_format()?;
    reader.no_limits();
    let is_lossy = reader.format() == Some(ImageFormat::Jpeg);
    let decoder = reader.into_decoder().map_err(plain)?;
    let (columns, rows) = decoder.dimensions();
    let points = Raster::check_size(columns.into(), rows.into())?;
    let channels = usize::from(decoder.color_type().channel_count());
    let is_deep = usize::from(decoder.color_type().bytes_per_pixel()) > channels;
    let white = Some(if is_deep { u16::MAX.into() } else { u8::MAX.into() });
    let colours = Colours::new(input.encoding, channels, white, is_lossy)?;

    let length = decoder.total_bytes() as usize;
    let mut pairs = vec![0u16; length.div_ceil(2)];
    decoder.read_image(&mut bytemuck::cast_slice_mut(&mut pairs)[..length]).map_err(plain)?;
    // An artist's alpha is no part of the heights, but a GIS marks gaps with it.
    let pixels = Pixels { channels, colours, alpha_marks_gaps: input.is_placed && channels.is_multiple_of(2) };
    let mut samples = vec![0.0; points];
    match is_deep {
        true => pixels.convert(&pairs, &mut samples)?,
        false => pixels.convert::<u8>(bytemuck::cast_slice(&pairs), &mut samples)?,
    }
    let white = white.filter(|_| input.encoding.is_none());
    Ok(Raster { columns: columns as usize, samples, white, is_picture: true, ..Raster::default() })
}

struct Pixels {
    channels: usize,
    colours: Colours,
    alpha_marks_gaps: bool,
}

impl Pixels {
    fn convert<T: Into<f32> + Copy + Sync>(&self, values: &[T], samples: &mut [f32]) -> io::Result<()> {
        const BLOCK: usize = 1 << 16;
        samples.par_chunks_mut(BLOCK).zip(values.par_chunks(BLOCK * self.channels)).try_for_each(|(samples, values)| {
            for (sample, pixel) in samples.iter_mut().zip(values.chunks_exact(self.channels)) {
                *sample = match *pixel {
                    [.., alpha] if self.alpha_marks_gaps && alpha.into() == 0.0 => f32::NAN,
                    [red, green, blue, ..] => self.colours.sample([red, green, blue].map(T::into))?,
                    _ => pixel[0].into(),
                };
            }
            Ok(())
        })
    }
}
