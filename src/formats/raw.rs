//! Bare little-endian samples, with no header.

use crate::export::Sheet;
use std::io::{self, Write};

pub fn write_r32(sheet: &Sheet, out: &mut (dyn Write + Send)) -> io::Result<()> {
    sheet.stream_heights(|heights, bytes| bytes.extend(bytemuck::cast_slice(heights)), |bytes| out.write_all(bytes))
}
