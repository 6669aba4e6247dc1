//! The one table of view settings. The flags, the file and the panel are all built from it.

#![expect(missing_docs, reason = "each setting's `help` is its documentation")]

use super::{ViewSetting, ViewSlot};
use crate::{
    Message,
    recipe::{Edges, Method},
    value::{Limits, Number, Unit},
};

/// In the order in which they are set.
pub static VIEW_SETTINGS: &[&ViewSetting] = &[
    &CAMERA,
    &LOOK_AT,
    &SUN,
    &EXAGGERATE,
    &CONTOURS,
    &LEGEND,
    &HIDE_RIVERS,
    &WIREFRAME,
    &OWN_GRID,
    &HORIZON,
    &TINT_LEVELS,
    &TINT_SLOPES,
    &BESIDE,
    &FINISH,
    &FLAT,
];

const EXAGGERATIONS: Number = Number::new(Limits(0.01, 100.0), Unit::Times).usually(Limits(0.25, 8.0));
const INTERVALS: Number = Number::new(Limits(0.0, 1e5), Unit::Metres);

pub static CAMERA: ViewSetting = ViewSetting {
    name: "camera",
    label: "Camera",
    form: Some("BEARING,PITCH,METRES"),
    help: "The way the camera faces (clockwise from north), how far it looks down, and its distance. If not given, it frames the whole map",
    slot: |view| ViewSlot::Orbit(&mut view.camera),
    why_unused: |_| None,
};

pub static LOOK_AT: ViewSetting = ViewSetting {
    name: "look-at",
    label: "Look at",
    form: Some("EAST,SOUTH[,UP]"),
    help: "The camera's target, in metres from the map's centre. Without a height, it is on the ground",
    slot: |view| ViewSlot::Target(&mut view.camera),
    why_unused: |_| None,
};

pub static SUN: ViewSetting = ViewSetting {
    name: "sun",
    label: "Sun",
    form: Some("BEARING,HEIGHT"),
    help: "The sun's bearing, clockwise from north, and its height above the horizon, in degrees",
    slot: |view| ViewSlot::Sun(&mut view.look.sun),
    why_unused: |_| None,
};

pub static EXAGGERATE: ViewSetting = ViewSetting {
    name: "exaggerate",
    label: "Exaggerate",
    form: Some("X"),
    help: "Draw the heights this many times taller. Exports do not change",
    slot: |view| ViewSlot::Number(&mut view.look.exaggeration, EXAGGERATIONS),
    why_unused: |_| None,
};

pub static CONTOURS: ViewSetting = ViewSetting {
    name: "contours",
    label: "Contours",
    form: Some("M"),
    help: "The metres between contour lines, or 0 for none",
    slot: |view| ViewSlot::Number(&mut view.look.contours, INTERVALS),
    why_unused: |_| None,
};

pub static LEGEND: ViewSetting = ViewSetting {
    name: "legend",
    label: "Legend",
    form: None,
    help: "Show which colour is which height",
    slot: |view| ViewSlot::Switch(&mut view.look.shows_legend),
    why_unused: |_| None,
};

pub static HIDE_RIVERS: ViewSetting = ViewSetting {
    name: "hide-rivers",
    label: "Hide rivers",
    form: None,
    help: "Leave eroded valleys dry",
    slot: |view| ViewSlot::Switch(&mut view.look.hides_rivers),
    why_unused: |recipe| {
        (!recipe.has_rivers() && recipe.strokes.is_empty())
            .then(|| Message::new("only eroded or drawn land has rivers"))
    },
};

pub static WIREFRAME: ViewSetting = ViewSetting {
    name: "wireframe",
    label: "Wireframe",
    form: None,
    help: "Draw the triangles' edges",
    slot: |view| ViewSlot::Switch(&mut view.look.wireframe),
    why_unused: |_| None,
};

pub static OWN_GRID: ViewSetting = ViewSetting {
    name: "own-grid",
    label: "Refine as I zoom",
    form: None,
    help: "Show only the recipe's own grid. Otherwise a camera or a target that is given adds detail nearby",
    slot: |view| ViewSlot::Opposite(&mut view.look.refines),
    why_unused: |recipe| {
        let reason = "in Fourier synthesis every point depends on every wave, so no part can be refined alone";
        (recipe.method == Method::Fourier).then(|| Message::new(reason))
    },
};

pub static HORIZON: ViewSetting = ViewSetting {
    name: "horizon",
    label: "Horizon",
    form: None,
    help: "Let the land run on past the map. Endless land does, unless told not to",
    slot: |view| ViewSlot::Horizon(&mut view.look.horizon),
    why_unused: |recipe| {
        let reason = "bounded land stops at its border; try wrap or endless edges";
        (recipe.edges == Edges::Bounded).then(|| Message::new(reason))
    },
};

pub static TINT_LEVELS: ViewSetting = ViewSetting {
    name: "tint-levels",
    label: "Tint levels",
    form: None,
    help: "Colour each chunk by its level",
    slot: |view| ViewSlot::Switch(&mut view.look.tints_levels),
    why_unused: |_| None,
};

pub static TINT_SLOPES: ViewSetting = ViewSetting {
    name: "tint-slopes",
    label: "Show slopes",
    form: None,
    help: "Colours the ground by its slope: green to walk on, yellow from 15°, orange from 30° and red from 45°",
    slot: |view| ViewSlot::Switch(&mut view.look.tints_slopes),
    why_unused: |_| None,
};

pub static BESIDE: ViewSetting = ViewSetting {
    name: "beside",
    label: "Beside",
    form: Some("METHOD"),
    help: "Show a second method on the same seed and roughness, with the same camera",
    slot: |view| ViewSlot::Method(&mut view.look.beside),
    why_unused: |_| None,
};

pub static FINISH: ViewSetting = ViewSetting {
    name: "finish",
    label: "Finish",
    form: Some("NAME"),
    help: "How the ground is shaded. Clay and curvature make creases and pinched points easy to see",
    slot: |view| ViewSlot::Choice(&mut view.look.finish),
    why_unused: |_| None,
};

pub static FLAT: ViewSetting = ViewSetting {
    name: "flat",
    label: "Flat map",
    form: Some("KIND"),
    help: "Show the land from above, as an exported map has it",
    slot: |view| ViewSlot::Map(&mut view.look.flat),
    why_unused: |_| None,
};
