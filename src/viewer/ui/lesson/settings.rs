//! The side panel during the lesson.

use super::marks;
use crate::viewer::{
    state::Lesson,
    ui::{controls, keys, parameters, scene::Scene, theme},
};
use bevy_egui::egui::{Align2, FontId, Rect, Sense, Ui, pos2, vec2};
use orogen::{
    lesson::{Pace, Player, Rounding, StepKind},
    recipe::{Method, Size, parameters::*},
    terrain::Terrain,
    value::{Limits, Number, Unit},
};

/// The lesson's speed, against the usual.
const SPEED: Number = Number::new(Limits(0.25, 8.0), Unit::Times);
/// The chart has at least this many bars. With more, only the current one has room for its number.
const USUAL_BARS: u8 = 7;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let terrain_size = scene.editor.recipe().size;
    let has_points = scene.editor.recipe().method != Method::Fourier;
    let Some(player) = &mut scene.editor.lesson.player else { return };
    if has_points {
        grid_row(ui, player, terrain_size);
        controls::choice_row(ui, "Move by", "How far one press of an arrow goes.", &mut player.pace, Pace::Auto);
    }
    controls::number_row(ui, "Speed", "How fast points move and the lesson plays.", &mut player.speed, 1.0, SPEED);

    theme::section(ui, "What h does");
    parameters::roughness(ui, scene);
    if has_points
        && let Some(player) = &scene.editor.lesson.player
        && let Some(land) = scene.panes.land()
    {
        range_chart(ui, player, &land.terrain);
    }
    parameters::show(ui, scene, &[&AMPLITUDE]);

    theme::section(ui, "Try");
    parameters::show(ui, scene, &[&METHOD, &SEED, &EDGES]);
    parameters::show_applying(ui, scene, &[&CORNERS]);
    let help = "Lay copies of the map side by side. Wrapped ones join, and others do not.";
    controls::switch_row(ui, "Repeat 3 × 3", help, &mut scene.editor.lesson.repeated);
    let help = keys::PRESENT.after("Large text and no settings, for a projector");
    controls::switch_row(ui, "Present", &help, &mut scene.editor.lesson.presenting);
    notes(ui, scene, has_points);
}

fn grid_row(ui: &mut Ui, player: &mut Player, most: Size) {
    let mut grid = Size::from_level(player.level());
    let help = "The grid that the lesson fills. It can go up to the terrain's size.";
    let is_changed = grid.level() > Lesson::FIRST_LEVEL;
    let is_reset = controls::row(ui, "Grid", help, is_changed, |ui| parameters::size(ui, &mut grid, most));
    player.set_level(if is_reset { Lesson::FIRST_LEVEL } else { grid.level() });
}

/// What can be clicked, and what the lesson leaves out of the recipe.
fn notes(ui: &mut Ui, scene: &Scene, has_points: bool) {
    if has_points {
        let hint = "Click a point to see where it came from. Drag a corner up or down, where the corners can be given.";
        theme::note(ui, hint);
    }
    if scene.editor.recipe().base.is_some() {
        theme::note(ui, "The lesson starts from four corners, so it sets the base heightmap aside.");
    }
    if scene.editor.shown_recipes()[0].surface != scene.editor.recipe().resolve().surface {
        theme::note(ui, "Hills and waves do not start from four corners, so the lesson shows the fractal.");
    }
}

/// The offsets' range in each iteration, with the current one lit.
fn range_chart(ui: &mut Ui, player: &Player, terrain: &Terrain) {
    let (response, painter) = ui.allocate_painter(vec2(ui.available_width(), 92.0), Sense::hover());
    let rect = response.rect;
    let current = player.moment().step.level();
    let font = FontId::proportional(11.0);
    let iterations = player.level().max(USUAL_BARS);
    let width = rect.width() / f32::from(iterations);
    let base = rect.bottom() - 14.0;
    let range = |level| terrain.offset_range(level, 1, 1);
    for level in 1..=iterations {
        let x = rect.left() + width * (f32::from(level) - 0.5);
        let share = range(level) / range(1).max(f32::MIN_POSITIVE);
        let top = base - 1.0 - share * (rect.height() - 30.0);
        let colour = if level == current { marks::colour(StepKind::Diamond) } else { theme::FAINT };
        let fill = colour.gamma_multiply(if level == current { 1.0 } else { 0.45 });
        painter.rect_filled(Rect::from_x_y_ranges(x - width * 0.32..=x + width * 0.32, top..=base), 2.0, fill);
        painter.text(pos2(x, base + 1.0), Align2::CENTER_TOP, level, font.clone(), colour);
        if level == current || iterations <= USUAL_BARS {
            let text = format!("±{}", Rounding::for_range(range(level)).height(range(level)));
            painter.text(pos2(x, top), Align2::CENTER_BOTTOM, text, font.clone(), colour);
        }
    }
    theme::note(ui, "The largest offset of each iteration, in metres");
}
