//! The tools' icons. Most are a cut through what the tool makes.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Stroke, vec2};
use orogen::recipe::Tool;

const WATER: Color32 = Color32::from_rgb(0x6c, 0xb8, 0xf0);

/// Points of a line, in tenths of the icon's width and height, from its top left.
type Line = &'static [[u8; 2]];

/// The ground, and any water. With no tool, it is the pointer.
fn lines(tool: Option<Tool>) -> [Line; 2] {
    match tool {
        Some(Tool::Ridge) => [&[[0, 10], [3, 3], [4, 5], [6, 0], [10, 10]], &[]],
        Some(Tool::Raise) => [&[[0, 10], [2, 9], [3, 6], [4, 4], [6, 4], [7, 6], [8, 9], [10, 10]], &[]],
        Some(Tool::Sea) => [&[[0, 1], [2, 4], [3, 9], [5, 10], [7, 9], [8, 4], [10, 1]], &[[2, 4], [8, 4]]],
        Some(Tool::River) => [&[], &[[3, 0], [6, 2], [6, 3], [3, 5], [3, 7], [7, 9], [7, 10]]],
        Some(Tool::Level) => [&[[0, 10], [2, 5], [8, 5], [10, 0]], &[]],
        Some(Tool::Smooth) => [&[[0, 8], [1, 2], [2, 9], [3, 4], [4, 7], [6, 6], [10, 6]], &[]],
        None => [&[[4, 0], [4, 9], [5, 7], [6, 10], [5, 7], [7, 6], [4, 0]], &[]],
    }
}

pub fn paint(painter: &Painter, rect: Rect, tool: Option<Tool>, ground: Color32) {
    let place = |&[x, y]: &[u8; 2]| -> Pos2 { rect.min + rect.size() * vec2(x.into(), y.into()) / 10.0 };
    for (line, colour) in lines(tool).into_iter().zip([ground, WATER]) {
        painter.line(line.iter().map(place).collect(), Stroke::new(1.6, colour));
    }
}
