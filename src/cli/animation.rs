//! The lesson as an animated GIF.

use crate::viewer::Offscreen;
use orogen::{Progress, lesson::Player};

/// Hundredths of a second.
const FRAME_TIME: u16 = 12;
const REST_TIME: u16 = 90;
/// The film runs a little faster than the lesson does.
const LESSON_SECONDS_A_FRAME: f32 = 0.19;

pub fn film_lesson(
    screen: &mut Offscreen,
    mut player: Player,
    [width, height]: [u32; 2],
    progress: &Progress,
) -> anyhow::Result<Vec<u8>> {
    let mut frames = vec![player.clone()];
    while player.is_moving() || !player.is_at_end() {
        if !player.is_moving() {
            player.forward();
        }
        player.tick(LESSON_SECONDS_A_FRAME);
        frames.push(player.clone());
    }

    progress.begin(frames.len());
    let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = Vec::new();
    for player in &frames {
        screen.show_lesson(player);
        let pixels = screen.picture()?;
        // A pixel that stays the same is left transparent, which takes almost no room.
        let changed = |(i, pixel): (usize, &[u8; 4])| if shown.get(i) == Some(pixel) { [0; 4] } else { *pixel };
        let mut changes: Vec<_> = pixels.iter().enumerate().flat_map(changed).collect();
        let mut frame = gif::Frame::from_rgba_speed(width as u16, height as u16, &mut changes, 5);
        frame.delay = if player.is_moving() {
            FRAME_TIME
        } else if player.is_at_end() {
            3 * REST_TIME
        } else {
            REST_TIME
        };
        encoder.write_frame(&frame)?;
        shown = pixels;
        progress.advance(1)?;
    }
    Ok(encoder.into_inner()?)
}
