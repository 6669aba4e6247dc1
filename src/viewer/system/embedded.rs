//! Pictures that are built into the program.

/// The size and the RGB or RGBA samples of an 8-bit PNG.
pub fn decode(png: &[u8]) -> ([usize; 2], Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().expect("built-in pictures are valid");
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).expect("built-in pictures are valid");
    ([frame.width as usize, frame.height as usize], samples)
}
