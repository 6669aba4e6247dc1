//! Changes that both the tab and the keys make. Each acts on the picked stroke if there is one, and else on the brush.

use crate::viewer::{
    land::STEEPEST_PITCH,
    state::{Editor, rounded},
    work::Panes,
};
use orogen::{
    document::{Aim, Camera},
    recipe::{Stroke, Tool},
    value::Limits,
};

/// A step of the keys multiplies the radius by this.
const RADIUS_STEP: f64 = 1.25;
/// In radii: what a step adds to the height.
const HEIGHT_STEP: f64 = 0.05;

/// The picked stroke, or the one that the brush would make, which has no path.
pub fn stroke_at_hand(editor: &Editor, panes: &Panes) -> Option<Stroke> {
    match editor.brush.tool {
        _ if !editor.brush.is_out() => None,
        Some(tool) => Some(editor.brush.stroke(tool, &panes.land()?.terrain)),
        None => editor.picked_stroke().cloned(),
    }
}

pub fn set_radius(editor: &mut Editor, stroke: &Stroke, radius: f64) {
    let radius = Stroke::RADIUS.limits.clamp(rounded(radius, radius / 100.0));
    match editor.brush.tool {
        Some(tool) => editor.brush.tip_mut(tool).radius = radius,
        None => editor.replace_picked_stroke(Stroke { radius, ..stroke.clone() }),
    }
}

/// A road moves up or down as a whole.
pub fn set_height(editor: &mut Editor, stroke: &Stroke, height: f64) {
    let height = Limits::HEIGHT.clamp(height);
    if let Some(tool) = editor.brush.tool {
        editor.brush.tip_mut(tool).height = Some(height);
        return;
    }
    let mut moved = Stroke { height, ..stroke.clone() };
    for own in moved.path.iter_mut().filter_map(|point| point.height.as_mut()) {
        *own = rounded(*own + height - stroke.height, 1e-3);
    }
    editor.replace_picked_stroke(moved);
}

/// A new level stroke takes its height from the ground.
pub fn has_height_to_set(stroke: &Stroke) -> bool {
    stroke.tool.has_height() && !(stroke.tool == Tool::Level && stroke.path.is_empty())
}

pub fn widen(editor: &mut Editor, panes: &Panes, steps: f64) {
    if let Some(stroke) = stroke_at_hand(editor, panes) {
        set_radius(editor, &stroke, stroke.radius * RADIUS_STEP.powf(steps));
    }
}

pub fn heighten(editor: &mut Editor, panes: &Panes, steps: f64) {
    if let Some(stroke) = stroke_at_hand(editor, panes).filter(has_height_to_set) {
        let step = HEIGHT_STEP * stroke.radius * editor.recipe().extent;
        set_height(editor, &stroke, rounded(stroke.height + steps * step, step));
    }
}

pub fn is_from_above(camera: &Camera) -> bool {
    camera.pitch >= STEEPEST_PITCH
}

/// From above, north is up, as on a map.
pub fn toggle_from_above(editor: &mut Editor, panes: &Panes) {
    let camera = editor.camera_mut();
    if is_from_above(camera) {
        camera.pitch = Camera::default().pitch;
    } else {
        camera.pitch = STEEPEST_PITCH;
        camera.bearing = 0.0;
    }
    if camera.is_framed()
        && let Some(land) = panes.land()
    {
        camera.aim = Aim::WholeMap;
        land.frame(camera, panes.pixels);
    }
}
