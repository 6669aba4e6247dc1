//! What the pointer does on the land: it draws a stroke, or picks one and moves or reshapes it.

use super::{
    adjust::set_radius,
    outlines::{Projection, dot, line},
};
use crate::viewer::{
    land::Land,
    state::{Editor, Eye, Step, Touch, Trail, distance_to_segment, rounded},
};
use bevy::math::DVec2;
use bevy_egui::egui::{Color32, CursorIcon, Painter, Pos2, Response, Ui};
use orogen::recipe::{Stroke, Strokes};
use std::sync::Arc;

/// In points: how large a handle is, and how near to one the pointer takes it.
const HANDLE_RADIUS: f32 = 4.5;
const GRASP: f32 = 10.0;
/// With more strokes, only the latest are marked, since the land would be hidden.
const MOST_MARKED: usize = 100;
const PICKED: Color32 = Color32::from_rgb(0xff, 0xd2, 0x4a);
/// In radii: what a moved place is rounded to.
const PLACE_STEP: f64 = 0.02;

#[derive(Default)]
pub struct Hand(Option<Gesture>);

/// One press of the button, until it lifts.
struct Gesture {
    /// The land as it was then. On ground that rose under it, the pointer would slide toward the eye.
    land: Arc<Land>,
    /// The document's.
    id: u64,
    work: Work,
}

enum Work {
    Drawing {
        earlier: Strokes,
        trail: Trail,
    },
    /// The picked stroke, by its ring.
    Resizing {
        stroke: Stroke,
    },
    /// One point of the picked stroke, or all of them.
    Moving {
        stroke: Stroke,
        point: Option<usize>,
        from: DVec2,
    },
}

impl Hand {
    pub fn show(&mut self, ui: &Ui, response: &Response, editor: &mut Editor, land: &Arc<Land>, eye: &Eye) {
        self.0.take_if(|gesture| !editor.brush.is_out() || gesture.id != editor.document.id());
        if !editor.brush.is_out() || land.subject.recipe.is_ocean() {
            return;
        }
        let view = Projection { land, eye, rect: response.rect };
        let (pointer, is_shifted) = ui.input(|input| (input.pointer.clone(), input.modifiers.shift));
        if pointer.primary_pressed()
            && response.hovered()
            && !is_shifted
            && let Some(start) = pointer.press_origin().or(pointer.latest_pos())
        {
            self.0 =
                begin(editor, &view, start).map(|work| Gesture { land: land.clone(), id: editor.document.id(), work });
        }
        let steady = self.0.as_ref().map_or(land.clone(), |gesture| gesture.land.clone());
        let is_over = response.hovered() || self.0.is_some();
        let step = pointer
            .latest_pos()
            .filter(|_| is_over)
            .and_then(|pointer| Projection { land: &steady, ..view }.step_at(pointer));
        if let Some((gesture, step)) = self.0.as_mut().zip(step) {
            go_on(editor, &mut gesture.work, step, pointer.is_decidedly_dragging());
        }
        self.0.take_if(|_| !pointer.primary_down());
        editor.brush.touch = if self.0.is_some() { Touch::Down } else { Touch::Lifted };

        let painter = ui.painter_at(response.rect);
        match (editor.brush.tool, step) {
            (Some(tool), Some(step)) => {
                line(&painter, &view.ring(step.place, editor.brush.tip(tool).radius), Color32::WHITE);
                ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
            }
            (Some(_), None) => {}
            (None, _) => mark_strokes(&painter, &view, editor),
        }
    }
}

fn begin(editor: &mut Editor, view: &Projection, pointer: Pos2) -> Option<Work> {
    let step = view.step_at(pointer)?;
    if let Some(tool) = editor.brush.tool {
        let blank = editor.brush.stroke(tool, &view.land.terrain);
        let trail = Trail::new(blank, editor.brush.makes_road, editor.recipe().extent, step);
        let earlier = editor.recipe().strokes.clone();
        add(editor, &earlier, &trail);
        return Some(Work::Drawing { earlier, trail });
    }
    let point = editor.picked_stroke().and_then(|stroke| {
        let distances =
            stroke.path.iter().map(|point| view.point(point.place).map_or(f32::MAX, |handle| handle.distance(pointer)));
        distances.enumerate().filter(|&(_, distance)| distance < GRASP).min_by(|a, b| a.1.total_cmp(&b.1))
    });
    if point.is_none() {
        let is_on_ring = |stroke: &&Stroke| {
            view.ring(stroke.path[0].place, stroke.radius).iter().flatten().any(|ring| ring.distance(pointer) < GRASP)
        };
        if let Some(stroke) = editor.picked_stroke().filter(is_on_ring) {
            return Some(Work::Resizing { stroke: stroke.clone() });
        }
        editor.brush.picked = stroke_at(&editor.recipe().strokes, step.place);
    }
    Some(Work::Moving {
        stroke: editor.picked_stroke()?.clone(),
        point: point.map(|(index, _)| index),
        from: step.place,
    })
}

fn go_on(editor: &mut Editor, work: &mut Work, step: Step, is_dragging: bool) {
    match work {
        Work::Drawing { earlier, trail } => {
            if trail.go_to(step) {
                add(editor, earlier, trail);
            }
        }
        // A click only picks.
        _ if !is_dragging => {}
        Work::Resizing { stroke } => {
            let metres = editor.recipe().layout().metres;
            set_radius(editor, stroke, ((step.place - stroke.path[0].place) * metres).length() / metres.x);
        }
        Work::Moving { stroke, point, from } => {
            let mut moved = stroke.clone();
            let points = point.map_or(0..moved.path.len(), |index| index..index + 1);
            for point in &mut moved.path[points] {
                point.place =
                    (point.place + step.place - *from).map(|share| rounded(share, PLACE_STEP * stroke.radius));
            }
            editor.replace_picked_stroke(moved);
        }
    }
}

fn add(editor: &mut Editor, earlier: &Strokes, trail: &Trail) {
    let mut strokes = earlier.clone();
    strokes.edit().push(Arc::new(trail.stroke()));
    editor.set_strokes(strokes);
}

/// Of the strokes that `place` is within the radius of, the one whose path is nearest.
fn stroke_at(strokes: &Strokes, place: DVec2) -> Option<usize> {
    let distance = |stroke: &Stroke| {
        let segments = stroke
            .path
            .array_windows()
            .map(|[from, to]| distance_to_segment(place.extend(0.0), [from, to].map(|point| point.place.extend(0.0))));
        segments.fold(place.distance(stroke.path[0].place), f64::min)
    };
    let within = strokes
        .iter()
        .map(|stroke| (distance(stroke), stroke.radius))
        .enumerate()
        .filter(|(_, (distance, radius))| distance < radius);
    within.rev().min_by(|(_, a), (_, b)| a.0.total_cmp(&b.0)).map(|(index, _)| index)
}

/// The path of each, and the handles and the size of the picked one.
fn mark_strokes(painter: &Painter, view: &Projection, editor: &Editor) {
    for stroke in editor.recipe().strokes.iter().rev().take(MOST_MARKED) {
        let path = view.path(stroke);
        line(painter, &path, Color32::WHITE);
        if let [Some(dab)] = path[..] {
            dot(painter, dab, HANDLE_RADIUS - 1.0, Color32::WHITE);
        }
    }
    let Some(stroke) = editor.picked_stroke() else { return };
    line(painter, &view.ring(stroke.path[0].place, stroke.radius), PICKED);
    line(painter, &view.path(stroke), PICKED);
    for handle in stroke.path.iter().filter_map(|point| view.point(point.place)) {
        dot(painter, handle, HANDLE_RADIUS, PICKED);
    }
}
