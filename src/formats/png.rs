//! PNG.

use crate::{Error, Result, export::write_whole};
use std::path::Path;

/// Saves a picture of 8-bit sRGB pixels with alpha, which is dropped.
pub fn save_picture(path: &Path, [width, height]: [u32; 2], pixels: &[[u8; 4]]) -> Result<()> {
    let rgb: Vec<u8> = pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let encoded = encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb));
    encoded.map_err(|cause| Error::Write { path: path.to_owned(), cause: cause.into() })?;
    write_whole(path, &bytes)
}
