//! Placing labels in the 3D view so that none covers another, or a marker.

use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, Vec2, vec2};

/// Where a label may go from what it names, the best first: beside it, above or below it, and then aslant.
const WAYS: [Vec2; 8] = [
    vec2(1.0, 0.0),
    vec2(-1.0, 0.0),
    vec2(0.0, -1.0),
    vec2(0.0, 1.0),
    vec2(1.0, -1.0),
    vec2(-1.0, -1.0),
    vec2(1.0, 1.0),
    vec2(-1.0, 1.0),
];
/// How many points away it may go. Every way is tried before the next gap.
const GAPS: [f32; 4] = [13.0, 24.0, 40.0, 60.0];
/// A label further away than this has a line to what it names.
const FURTHEST_WITHOUT_LINE: f32 = 20.0;

pub struct Label {
    pub near: Pos2,
    pub text: String,
    pub colour: Color32,
}

pub struct Labels<'a> {
    pub painter: &'a Painter,
    /// What no label may cover.
    pub taken: Vec<Rect>,
}

impl Labels<'_> {
    /// Draws the label, unless there is no room for it.
    pub fn add(&mut self, Label { near, text, colour }: Label) {
        let galley = self.painter.layout_no_wrap(text, FontId::proportional(14.0), colour);
        let Some(rect) = self.find_room(near, galley.size() + vec2(8.0, 2.0)) else { return };
        if rect.distance_to_pos(near) > FURTHEST_WITHOUT_LINE {
            let edge = rect.clamp(near);
            self.painter.line_segment([near.lerp(edge, 0.3), edge], Stroke::new(1.0, colour));
        }
        self.painter.rect_filled(rect, 3.0, Color32::from_gray(16));
        let text_rect = Align2::CENTER_CENTER.anchor_size(rect.center(), galley.size());
        self.painter.galley(text_rect.min, galley, colour);
        self.taken.push(rect.expand(1.0));
    }

    fn find_room(&self, near: Pos2, size: Vec2) -> Option<Rect> {
        for gap in GAPS {
            for way in WAYS {
                let rect = Rect::from_center_size(near + way * (size / 2.0 + Vec2::splat(gap)), size);
                let is_in_view = self.painter.clip_rect().contains_rect(rect);
                if is_in_view && !self.taken.iter().any(|taken| taken.intersects(rect)) {
                    return Some(rect);
                }
            }
        }
        None
    }
}
