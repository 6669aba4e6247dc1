//! SRTM: a square of big-endian metres over one degree, whose south-west corner is in the file's name.

use super::{Raster, Reader, Scale, fault, raw};
use glam::DVec2;
use std::{io, path::Path};

pub(super) static READER: Reader = Reader { extensions: &["hgt"], read };

fn read(path: &Path) -> io::Result<Raster> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let latitude_in = |word: &[u8]| match word {
        [side @ (b'n' | b's'), tens @ b'0'..=b'8', ones @ b'0'..=b'9', b'e' | b'w'] => {
            Some(f64::from((tens - b'0') * 10 + (ones - b'0')) * if *side == b's' { -1.0 } else { 1.0 } + 0.5)
        }
        _ => None,
    };
    let raster = raw::read(path, |bytes| i16::from_be_bytes(bytes).into())?;
    let latitude = name.as_bytes().windows(4).find_map(latitude_in);
    let latitude = latitude
        .ok_or_else(|| fault("its name must say where it is, as N40W106.hgt does, since that gives its width"))?;
    let scale = Scale::Degrees { cell: DVec2::splat(1.0 / (raster.columns - 1) as f64), latitude };
    Ok(Raster { is_in_metres: true, scale: Some(scale), ..raster }.forget(Some(-32768.0)))
}
