//! Markers and labels, the same in the 3D view and in the diagram.

use super::focus::Focus;
use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use orogen::lesson::{Point, StepKind};

pub const ANCESTOR: Color32 = Color32::from_rgb(0xf0, 0x8c, 0xd0);

pub fn colour(kind: StepKind) -> Color32 {
    let [red, green, blue] = kind.colour();
    Color32::from_rgb(red, green, blue)
}

pub fn shape(kind: StepKind, centre: Pos2, radius: f32, fill: Color32, stroke: Stroke) -> Shape {
    Shape::convex_polygon(
        kind.outline().into_iter().map(|way| centre + Vec2::from(way) * radius).collect(),
        fill,
        stroke,
    )
}

/// A known point. The step's new points and the focus's parents are full size, and the rest smaller.
pub fn marker(painter: &Painter, focus: &Focus, point: Point, centre: Pos2, radius: f32) {
    let (kind, is_focus) = (point.step().kind(), point == focus.arithmetic.point);
    let stands_out = is_focus || point.step() == focus.moment().step || focus.is_parent(point);
    let (radius, fill) = if stands_out {
        (radius, colour(kind))
    } else {
        (radius * 0.72, colour(kind).lerp_to_gamma(Color32::GRAY, 0.35))
    };
    painter.add(shape(kind, centre, radius, fill, Stroke::new((radius / 4.0).min(1.5), Color32::BLACK)));
    if is_focus && (point.level > 0 || focus.ancestors.is_some()) {
        painter.circle_stroke(centre, radius * 1.3 + 3.0, Stroke::new(2.0, Color32::WHITE));
    } else if focus.ancestors.as_ref().is_some_and(|ancestors| ancestors.contains(&point)) {
        painter.circle_stroke(centre, radius * 1.3 + 2.0, Stroke::new(1.5, ANCESTOR));
    }
}

/// A parent beyond the border.
pub fn ghost(painter: &Painter, point: Point, centre: Pos2, radius: f32) {
    let kind = point.step().kind();
    painter.add(shape(kind, centre, radius, Color32::from_black_alpha(200), Stroke::new(1.5, colour(kind))));
}

/// Places labels so that none covers another, or a marker.
pub struct Labels<'a> {
    pub painter: &'a Painter,
    pub taken: Vec<Rect>,
}

impl Labels<'_> {
    pub fn add(&mut self, near: Pos2, text: String, colour: Color32) {
        let galley = self.painter.layout_no_wrap(text, FontId::proportional(14.0), colour);
        let size = galley.size() + vec2(8.0, 2.0);
        let ways =
            [(1.0, 0.0), (-1.0, 0.0), (0.0, -1.0), (0.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let place = |gap: f32| {
            ways.map(|(x, y)| Rect::from_center_size(near + vec2(x, y) * (size / 2.0 + Vec2::splat(gap)), size))
        };
        let is_free = |rect: &Rect| {
            self.painter.clip_rect().contains_rect(*rect) && !self.taken.iter().any(|taken| taken.intersects(*rect))
        };
        let Some(rect) = [13.0, 24.0, 40.0, 60.0].into_iter().flat_map(place).find(is_free) else { return };
        if rect.distance_to_pos(near) > 20.0 {
            self.painter.line_segment([near.lerp(rect.clamp(near), 0.3), rect.clamp(near)], Stroke::new(1.0, colour));
        }
        self.painter.rect_filled(rect, 3.0, Color32::from_gray(16));
        self.painter.galley(Align2::CENTER_CENTER.anchor_size(rect.center(), galley.size()).min, galley, colour);
        self.taken.push(rect.expand(1.0));
    }
}
