//! The lesson's marks in the 3D view. They are painted over it, so no hill can hide one.

use super::{
    focus::Focus,
    marks::{self, Labels},
};
use crate::viewer::{
    state::Eye,
    ui::{parameters, scene::Scene},
};
use bevy::math::DVec3;
use bevy_egui::egui::{Color32, CursorIcon, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, vec2};
use orogen::{
    grid::{Ground, Heightmap, Region},
    lesson::Point,
    recipe::{Corners, Edges, parameters::CORNERS},
    value::Limits,
};

/// Past this level, markers would cover the land, so only those around the focus are drawn.
const MOST_MARKED: u8 = 5;

struct View<'a> {
    focus: &'a Focus,
    eye: &'a Eye,
    rect: Rect,
    painter: Painter,
    radius: f32,
}

pub fn show(ui: &Ui, response: &Response, scene: &mut Scene, eye: &Eye) {
    let Some(focus) = Focus::of(scene).filter(|focus| !focus.land.subject.repeated) else { return };
    let level = focus.moment().step.level();
    let radius = [8.0, 8.0, 7.0, 5.0, 3.2, 2.2][usize::from(level.min(MOST_MARKED))];
    let view = View { focus: &focus, eye, rect: response.rect, painter: ui.painter_at(response.rect), radius };
    let known = view.known_points();

    let mut labels = Labels { painter: &view.painter, taken: Vec::new() };
    let wanted = view.family_lines(&mut labels);
    for &(point, centre) in &known {
        marks::marker(&view.painter, &focus, point, centre, radius);
        if level <= 3 || point == focus.arithmetic.point || focus.is_parent(point) {
            labels.taken.push(Rect::from_center_size(centre, Vec2::splat(radius * 2.4)));
        }
    }
    if level == 0 {
        for &(point, centre) in &known {
            let (name, height) = (
                Corners::NAMES[(2 * point.y + point.x) as usize],
                focus.partial.terrain.heights(Region::map(0)).at(point.x, point.y),
            );
            labels.add(centre, format!("{name} {} m", focus.shown.rounding.height(height)), Color32::WHITE);
        }
    }
    wanted.into_iter().for_each(|(near, text, colour)| labels.add(near, text, colour));

    let nearest = |pointer: Pos2| {
        known.iter().map(|&(point, centre)| (point, centre.distance(pointer))).min_by(|a, b| a.1.total_cmp(&b.1))
    };
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        scene.editor.lesson.picked = nearest(pointer).filter(|nearest| nearest.1 < 14.0).map(|nearest| nearest.0);
    }
    if CORNERS.applies_to(scene.editor.recipe()) {
        known
            .iter()
            .filter(|(point, _)| point.level == 0)
            .for_each(|&(corner, centre)| view.drag_corner(ui, scene, corner, centre));
    }
}

impl View<'_> {
    fn in_scene(&self, level: u8, place: [i64; 2], height: f32) -> DVec3 {
        let ground = self.focus.land.layout().ground_from_lattice(level, place);
        DVec3::new(ground.x, self.focus.land.scene_height(height), ground.y)
    }

    fn on_screen(&self, level: u8, place: [i64; 2], height: f32) -> Option<Pos2> {
        let share = self.eye.project(self.in_scene(level, place, height))?;
        Some(self.rect.lerp_inside(vec2(share.x as f32, share.y as f32)))
    }

    /// The points to mark, and where each is on screen.
    fn known_points(&self) -> Vec<(Point, Pos2)> {
        let (focus, map, mut heights) = (self.focus, self.focus.partial.map(), Heightmap::default());
        let mut points: Vec<_> =
            focus.arithmetic.parents.iter().map(|parent| parent.point).chain([focus.arithmetic.point]).collect();
        points.extend(
            Region::map(0).places().map(|place| Point::new(0, place)).chain(focus.ancestors.iter().flatten().copied()),
        );
        points.retain(|point| Region::map(point.level).contains(point.x, point.y));
        if map.level <= MOST_MARKED {
            points = map
                .places()
                .map(|place| Point::new(map.level, place))
                .filter(|&point| focus.moment().phase_of(point).is_some())
                .collect();
            focus.partial.fill(map, &mut heights);
        }
        points.sort_by_key(|point| (point.on(map.level)[1], point.on(map.level)[0]));
        points.dedup();
        let on_screen = |point: Point| {
            let [x, y] = point.on(map.level);
            if map.level > MOST_MARKED {
                focus.partial.fill(Region::spanning(map.level, [x, y], [x, y]), &mut heights);
            }
            Some((point, self.on_screen(map.level, [x, y], heights.at(x, y))?))
        };
        points.into_iter().filter_map(on_screen).collect()
    }

    /// Draws the lines from the parents to their mean, and the bar of the offset's range about it.
    /// Returns the labels for them, the most important first.
    fn family_lines(&self, labels: &mut Labels) -> Vec<(Pos2, String, Color32)> {
        let Focus { arithmetic: sum, shown, .. } = self.focus;
        let (level, here) = (sum.point.level, [sum.point.x, sum.point.y]);
        let heights = [sum.mean, sum.mean - sum.range, sum.mean + sum.range, sum.height];
        let [Some(mean), Some(low), Some(high), Some(end)] = heights.map(|height| self.on_screen(level, here, height))
        else {
            return Vec::new();
        };
        if sum.parents.is_empty() {
            return Vec::new();
        }
        let (painter, colour) = (&self.painter, marks::colour(sum.point.step().kind()));
        let outlined = |ends: [Pos2; 2], width: f32, colour| {
            painter.line_segment(ends, Stroke::new(width + 2.0, Color32::from_black_alpha(170)));
            painter.line_segment(ends, Stroke::new(width, colour));
        };
        let mut wanted = Vec::new();
        for parent in &sum.parents {
            // One of four parents comes from the far side itself. Of sixteen, that would be a tangle.
            let place = if sum.is_plain_mean() { parent.point.on(level) } else { parent.place };
            let Some(from) = self.on_screen(level, place, parent.height) else { continue };
            if place == parent.place {
                outlined([from, mean], (parent.weight.abs() * 8.0).clamp(0.6, 1.8), Color32::WHITE);
            } else {
                let arch = from.lerp(mean, 0.5) - vec2(0.0, from.distance(mean) * 0.4);
                let curve: Vec<_> = (0..=24u8)
                    .map(|i| f32::from(i) / 24.0)
                    .map(|t| from.lerp(arch, t).lerp(arch.lerp(mean, t), t))
                    .collect();
                painter.extend(Shape::dashed_line(&curve, Stroke::new(2.0, Color32::WHITE), 6.0, 5.0));
            }
            if !Region::map(level).contains(place[0], place[1]) {
                marks::ghost(painter, parent.point, from, self.radius);
                labels.taken.push(Rect::from_center_size(from, Vec2::splat(self.radius * 2.4)));
            }
            if sum.is_plain_mean() && self.focus.moment().step.level() <= 2 {
                wanted.push((from, shown.rounding.height(parent.height), Color32::WHITE));
            }
        }

        let across = vec2(7.0, 0.0);
        painter.line_segment([low, high], Stroke::new(9.0, Color32::from_black_alpha(120)));
        painter.line_segment([low, high], Stroke::new(7.0, colour.gamma_multiply(0.55)));
        [low, high].into_iter().for_each(|cap| outlined([cap - across, cap + across], 2.0, colour));
        outlined([mean - across, mean + across], 2.0, Color32::WHITE);
        labels.taken.push(Rect::from_two_pos(low, high).expand2(vec2(5.0, 0.0)));
        let mut own = vec![
            (mean, format!("mean {}", shown.mean), Color32::WHITE),
            (high, format!("range {}", shown.range), colour),
        ];
        if self.focus.phase() == 1.0 {
            own.insert(0, (end, format!("{} → {}", shown.offset, shown.rounding.height(sum.height)), colour));
        }
        own.into_iter().chain(wanted).collect()
    }

    fn drag_corner(&self, ui: &Ui, scene: &mut Scene, corner: Point, centre: Pos2) {
        let handle = ui.interact(
            Rect::from_center_size(centre, Vec2::splat(26.0)),
            ui.id().with(("corner", corner.x, corner.y)),
            Sense::DRAG,
        );
        let pixels = handle.on_hover_cursor(CursorIcon::ResizeVertical).drag_delta().y;
        if pixels == 0.0 {
            return;
        }
        let index = (2 * corner.y + corner.x) as usize;
        let mut corners = scene
            .editor
            .recipe()
            .resolve()
            .corners
            .unwrap_or_else(|| parameters::corners_of(&self.focus.partial.terrain));
        let depth =
            (self.in_scene(0, [corner.x, corner.y], corners.0[index] as f32) - self.eye.position).dot(self.eye.forward);
        let metres_a_pixel = depth / self.eye.focal() / self.eye.up.y.max(0.3) / scene.editor.look().exaggeration;
        let height = corners.0[index] - f64::from(pixels * ui.pixels_per_point()) * metres_a_pixel;
        let steps = 10f64.powf(-metres_a_pixel.log10().floor()).max(1.0);
        corners.0[index] = ((height * steps).round() / steps).clamp(Limits::HEIGHT.0, Limits::HEIGHT.1);
        scene.editor.document.recipe.corners =
            Some(if scene.editor.recipe().edges == Edges::Wrap { Corners([corners.0[index]; 4]) } else { corners });
    }
}
