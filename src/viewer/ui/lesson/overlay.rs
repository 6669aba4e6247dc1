//! The lesson's marks in the 3D view. They are painted over it, so no hill can hide one.

use super::{
    focus::Focus,
    labels::{Label, Labels},
    marks,
};
use crate::viewer::{
    state::Eye,
    ui::{parameters, scene::Scene},
};
use bevy::math::DVec3;
use bevy_egui::egui::{Color32, CursorIcon, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, vec2};
use orogen::{
    grid::{Ground, Heightmap, Region},
    lesson::{Parent, Point},
    recipe::{Corners, Edges, parameters::CORNERS},
    value::Limits,
};

/// Past this level, markers would cover the land, so only those around the focus are drawn.
const MOST_MARKED: u8 = 5;
/// A marker's radius at each level, in points. They shrink as they crowd.
const RADII: [f32; MOST_MARKED as usize + 1] = [8.0, 8.0, 7.0, 5.0, 3.2, 2.2];
/// Past this level, labels could never avoid every marker, so they avoid only the focus and its parents.
const MOST_AVOIDED: u8 = 3;
/// Past this level, the parents are too close together to have their heights beside them.
const MOST_LABELLED: u8 = 2;
/// A click picks a marker within this many points.
const PICKING_REACH: f32 = 14.0;
/// The line from a parent on the far side rises by this share of its length.
const ARCH_RISE: f32 = 0.4;
/// Enough straight pieces for that line to look smooth.
const ARCH_PIECES: u8 = 24;
/// Seen from above, height hardly shows. A drag assumes that at least this share does, so that a corner cannot leap.
const LEAST_FORESHORTENING: f64 = 0.3;

struct Overlay<'a> {
    focus: &'a Focus,
    eye: &'a Eye,
    rect: Rect,
    painter: Painter,
    /// Of the step on screen.
    level: u8,
    /// Of a marker.
    radius: f32,
}

/// A known point, and where it is on screen.
#[derive(Clone, Copy)]
struct Marker {
    point: Point,
    centre: Pos2,
}

/// The range that the focus's offset was drawn from, upright on screen.
struct RangeBar {
    low: Pos2,
    mean: Pos2,
    high: Pos2,
    /// Where the offset takes the point.
    end: Pos2,
}

pub fn show(ui: &Ui, response: &Response, scene: &mut Scene, eye: &Eye) {
    let Some(focus) = Focus::of(scene).filter(|focus| !focus.land.subject.repeated) else { return };
    let level = focus.moment().step.level();
    let radius = RADII[usize::from(level.min(MOST_MARKED))];
    let painter = ui.painter_at(response.rect);
    let overlay = Overlay { focus: &focus, eye, rect: response.rect, painter, level, radius };
    let markers = overlay.markers();
    overlay.draw(&markers);

    if response.clicked()
        && let Some(pointer) = response.interact_pointer_pos()
    {
        scene.editor.lesson.picked = point_under(pointer, &markers);
    }
    if CORNERS.applies_to(scene.editor.recipe()) {
        for &corner in markers.iter().filter(|marker| marker.point.level == 0) {
            overlay.drag_corner(ui, scene, corner);
        }
    }
}

fn point_under(pointer: Pos2, markers: &[Marker]) -> Option<Point> {
    let distance = |marker: &Marker| marker.centre.distance(pointer);
    let nearest = markers.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    (distance(nearest) < PICKING_REACH).then_some(nearest.point)
}

/// Which of the [`Corners`] a point of level 0 is.
fn corner_index(corner: Point) -> usize {
    (2 * corner.y + corner.x) as usize
}

impl Overlay<'_> {
    fn in_scene(&self, level: u8, place: [i64; 2], height: f32) -> DVec3 {
        let ground = self.focus.land.layout().ground_from_lattice(level, place);
        DVec3::new(ground.x, self.focus.land.scene_height(height), ground.y)
    }

    fn on_screen(&self, level: u8, place: [i64; 2], height: f32) -> Option<Pos2> {
        let share = self.eye.project(self.in_scene(level, place, height))?;
        Some(self.rect.lerp_inside(vec2(share.x as f32, share.y as f32)))
    }

    /// From north to south, and then from west to east.
    fn markers(&self) -> Vec<Marker> {
        let partial = &self.focus.partial;
        let map = partial.map();
        let marks_all = map.level <= MOST_MARKED;
        let mut points = if marks_all { self.known_points(map) } else { self.points_around_focus() };
        points.sort_by_key(|point| {
            let [x, y] = point.on(map.level);
            [y, x]
        });
        points.dedup();

        let mut heights = Heightmap::default();
        if marks_all {
            partial.fill(map, &mut heights);
        }
        let mut markers = Vec::new();
        for point in points {
            let [x, y] = point.on(map.level);
            if !marks_all {
                partial.fill(Region::spanning(map.level, [x, y], [x, y]), &mut heights);
            }
            if let Some(centre) = self.on_screen(map.level, [x, y], heights.at(x, y)) {
                markers.push(Marker { point, centre });
            }
        }
        markers
    }

    fn known_points(&self, map: Region) -> Vec<Point> {
        let points = map.places().map(|place| Point::new(map.level, place));
        points.filter(|&point| self.focus.moment().phase_of(point).is_some()).collect()
    }

    /// The focus, its parents, the corners and any ancestors, as far as they are on the map.
    fn points_around_focus(&self) -> Vec<Point> {
        let sum = &self.focus.arithmetic;
        let mut points: Vec<_> = sum.parents.iter().map(|parent| parent.point).collect();
        points.push(sum.point);
        points.extend(Region::map(0).places().map(|place| Point::new(0, place)));
        points.extend(self.focus.ancestors.iter().flatten());
        points.retain(|point| Region::map(point.level).contains(point.x, point.y));
        points
    }

    /// Labels go last, when it is known what they must avoid.
    fn draw(&self, markers: &[Marker]) {
        let focus = self.focus;
        let mut labels = Labels { painter: &self.painter, taken: Vec::new() };
        let sum_labels = self.draw_sum(&mut labels.taken);
        for &Marker { point, centre } in markers {
            marks::marker(&self.painter, focus, point, centre, self.radius);
            if self.level <= MOST_AVOIDED || point == focus.arithmetic.point || focus.is_parent(point) {
                labels.taken.push(self.room_for_marker(centre));
            }
        }
        if self.level == 0 {
            for &corner in markers {
                labels.add(self.corner_label(corner));
            }
        }
        for label in sum_labels {
            labels.add(label);
        }
    }

    fn room_for_marker(&self, centre: Pos2) -> Rect {
        Rect::from_center_size(centre, Vec2::splat(self.radius * 2.4))
    }

    fn corner_label(&self, Marker { point, centre }: Marker) -> Label {
        let name = Corners::NAMES[corner_index(point)];
        let height = self.focus.partial.terrain.heights(Region::map(0)).at(point.x, point.y);
        let text = format!("{name} {} m", self.focus.shown.rounding.height(height));
        Label { near: centre, text, colour: Color32::WHITE }
    }

    /// Draws the lines from the parents to their mean, and the bar of the offset's range about it.
    /// Adds what they cover to `taken`, and returns the labels for them, the most important first.
    fn draw_sum(&self, taken: &mut Vec<Rect>) -> Vec<Label> {
        let Focus { arithmetic: sum, shown, .. } = self.focus;
        let Some(bar) = self.range_bar() else { return Vec::new() };
        let colour = marks::colour(sum.point.step().kind());

        let mut labels = Vec::new();
        if self.focus.phase() == 1.0 {
            let text = format!("{} → {}", shown.offset, shown.rounding.height(sum.height));
            labels.push(Label { near: bar.end, text, colour });
        }
        labels.push(Label { near: bar.mean, text: format!("mean {}", shown.mean), colour: Color32::WHITE });
        labels.push(Label { near: bar.high, text: format!("range {}", shown.range), colour });

        for parent in &sum.parents {
            let Some(centre) = self.draw_parent(parent, bar.mean, taken) else { continue };
            if sum.is_plain_mean() && self.level <= MOST_LABELLED {
                labels.push(Label { near: centre, text: shown.rounding.height(parent.height), colour: Color32::WHITE });
            }
        }
        self.draw_range_bar(&bar, colour);
        taken.push(Rect::from_two_pos(bar.low, bar.high).expand2(vec2(5.0, 0.0)));
        labels
    }

    /// A corner has none, and nor has a point that is behind the eye.
    fn range_bar(&self) -> Option<RangeBar> {
        let sum = &self.focus.arithmetic;
        if sum.parents.is_empty() {
            return None;
        }
        let at = |height| self.on_screen(sum.point.level, [sum.point.x, sum.point.y], height);
        Some(RangeBar {
            low: at(sum.mean - sum.range)?,
            mean: at(sum.mean)?,
            high: at(sum.mean + sum.range)?,
            end: at(sum.height)?,
        })
    }

    /// Draws the line from a parent to the mean, and returns where it starts.
    fn draw_parent(&self, parent: &Parent, mean: Pos2, taken: &mut Vec<Rect>) -> Option<Pos2> {
        let sum = &self.focus.arithmetic;
        let level = sum.point.level;
        // One of four parents comes from the far side itself. Of sixteen, that would be a tangle.
        let place = if sum.is_plain_mean() { parent.point.on(level) } else { parent.place };
        let from = self.on_screen(level, place, parent.height)?;
        if place == parent.place {
            let width = (parent.weight.abs() * 8.0).clamp(0.6, 1.8);
            self.draw_outlined([from, mean], width, Color32::WHITE);
        } else {
            self.draw_arch(from, mean);
        }
        if !Region::map(level).contains(place[0], place[1]) {
            marks::ghost(&self.painter, parent.point, from, self.radius);
            taken.push(self.room_for_marker(from));
        }
        Some(from)
    }

    /// A dashed quadratic Bézier curve.
    fn draw_arch(&self, from: Pos2, to: Pos2) {
        let control = from.lerp(to, 0.5) - vec2(0.0, from.distance(to) * ARCH_RISE);
        let mut curve = Vec::new();
        for piece in 0..=ARCH_PIECES {
            let t = f32::from(piece) / f32::from(ARCH_PIECES);
            curve.push(from.lerp(control, t).lerp(control.lerp(to, t), t));
        }
        self.painter.extend(Shape::dashed_line(&curve, Stroke::new(2.0, Color32::WHITE), 6.0, 5.0));
    }

    fn draw_range_bar(&self, bar: &RangeBar, colour: Color32) {
        let across = vec2(7.0, 0.0);
        self.painter.line_segment([bar.low, bar.high], Stroke::new(9.0, Color32::from_black_alpha(120)));
        self.painter.line_segment([bar.low, bar.high], Stroke::new(7.0, colour.gamma_multiply(0.55)));
        for cap in [bar.low, bar.high] {
            self.draw_outlined([cap - across, cap + across], 2.0, colour);
        }
        self.draw_outlined([bar.mean - across, bar.mean + across], 2.0, Color32::WHITE);
    }

    /// A line with a dark edge, which shows on any ground.
    fn draw_outlined(&self, ends: [Pos2; 2], width: f32, colour: Color32) {
        self.painter.line_segment(ends, Stroke::new(width + 2.0, Color32::from_black_alpha(170)));
        self.painter.line_segment(ends, Stroke::new(width, colour));
    }

    fn drag_corner(&self, ui: &Ui, scene: &mut Scene, Marker { point: corner, centre }: Marker) {
        let area = Rect::from_center_size(centre, Vec2::splat(26.0));
        let handle = ui.interact(area, ui.id().with(("corner", corner.x, corner.y)), Sense::DRAG);
        let dragged = handle.on_hover_cursor(CursorIcon::ResizeVertical).drag_delta().y;
        if dragged == 0.0 {
            return;
        }
        let given = scene.editor.recipe().resolve().corners;
        let mut corners = given.unwrap_or_else(|| parameters::corners_of(&self.focus.partial.terrain));
        let index = corner_index(corner);

        let position = self.in_scene(0, [corner.x, corner.y], corners.0[index] as f32);
        let depth = (position - self.eye.position).dot(self.eye.forward);
        let foreshortening = self.eye.up.y.max(LEAST_FORESHORTENING);
        let metres_a_pixel = depth / self.eye.focal() / foreshortening / scene.editor.look().exaggeration;
        let height = corners.0[index] - f64::from(dragged * ui.pixels_per_point()) * metres_a_pixel;

        // Whole metres, or as many decimals as a pixel is worth.
        let steps_a_metre = 10f64.powf(-metres_a_pixel.log10().floor()).max(1.0);
        let height = ((height * steps_a_metre).round() / steps_a_metre).clamp(Limits::HEIGHT.0, Limits::HEIGHT.1);
        if scene.editor.recipe().edges == Edges::Wrap {
            corners = Corners([height; 4]);
        } else {
            corners.0[index] = height;
        }
        scene.editor.document.recipe.corners = Some(corners);
    }
}
