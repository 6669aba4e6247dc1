//! Markers, the same in the 3D view and in the diagram.

use super::focus::Focus;
use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};
use orogen::lesson::{Point, StepKind};

pub const ANCESTOR: Color32 = Color32::from_rgb(0xf0, 0x8c, 0xd0);
/// A point that plays no part in the step is drawn at this share of the size.
const BYSTANDER_SIZE: f32 = 0.72;
/// Its colour goes this share of the way to grey.
const BYSTANDER_GREY: f32 = 0.35;

pub fn colour(kind: StepKind) -> Color32 {
    let [red, green, blue] = kind.colour();
    Color32::from_rgb(red, green, blue)
}

pub fn shape(kind: StepKind, centre: Pos2, radius: f32, fill: Color32, stroke: Stroke) -> Shape {
    let outline = kind.outline().into_iter().map(|way| centre + Vec2::from(way) * radius).collect();
    Shape::convex_polygon(outline, fill, stroke)
}

/// A known point. The step's new points and the focus's parents are full size, and the rest smaller.
pub fn marker(painter: &Painter, focus: &Focus, point: Point, centre: Pos2, radius: f32) {
    let kind = point.step().kind();
    let is_focus = point == focus.arithmetic.point;
    let stands_out = is_focus || point.step() == focus.moment().step || focus.is_parent(point);
    let radius = if stands_out { radius } else { radius * BYSTANDER_SIZE };
    let fill = if stands_out { colour(kind) } else { colour(kind).lerp_to_gamma(Color32::GRAY, BYSTANDER_GREY) };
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
