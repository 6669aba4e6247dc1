//! The status line.

use super::{keys, theme, words};
use crate::viewer::{land::Land, work::Panes};
use bevy::math::{DVec3, Vec3Swizzles};
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use orogen::grid::MAX_LEVEL;

pub fn show(ui: &mut Ui, panes: &Panes, pointed_at: Option<DVec3>, shows_help: &mut bool) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let help = RichText::new(format!("{}: controls", keys::HELP)).small();
        *shows_help ^= ui.add(egui::Button::new(help).frame(false)).clicked();
        let Some(pane) = panes.all.first() else { return };
        if let Some(text) = pane.land.as_ref().zip(pointed_at).and_then(|(land, point)| place(land, point)) {
            ui.add_space(16.0);
            ui.small(text);
        }
        let text = match (&pane.failure, &pane.land) {
            (Some(failure), _) => RichText::new(words::sentence(&failure.error.message())).color(theme::TROUBLE),
            (None, Some(land)) => {
                RichText::new(facts(land, pane.shown.as_ref().map(|shown| shown.picture.triangles))).weak()
            }
            (None, None) => RichText::new("Growing the land…").weak(),
        };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(egui::Label::new(text.small()).truncate()));
    });
}

const GAP: &str = "  ·  ";

fn facts(land: &Land, drawn: Option<usize>) -> String {
    let map = land.ground().map();
    let triangles =
        land.partial.as_ref().map_or(2 * (map.columns - 1) * (map.rows - 1), |partial| partial.triangle_count());
    let mut facts =
        vec![format!("{} × {} points", map.columns, map.rows), format!("{} triangles", words::count(triangles))];
    if let Some(drawn) = drawn.filter(|&drawn| land.partial.is_none() && drawn != triangles) {
        facts[1] += &format!(" ({} drawn)", words::count(drawn));
    }
    // Until every height has been generated, the survey's range is a close guess.
    let range = land.measured.map_or(land.terrain.survey().range, |measured| measured.range);
    let [low, high] = [range.low, range.high].map(|height| words::metres(height.into(), range.span().into()));
    facts.push(format!("{low} to {high} m"));
    facts.extend(
        land.measured
            .map(|measured| format!("generated in {:.2} ms", (measured.took + land.setup_time).as_secs_f64() * 1e3)),
    );
    facts.join(GAP)
}

/// What is under the pointer.
fn place(land: &Land, point: DVec3) -> Option<String> {
    let chunk = land.chunk_at(point.xz())?;
    let (level, cell) = (chunk.key.level, land.layout().cell(chunk.key.level).x);
    let limit = match level {
        _ if land.can_split(chunk) || !land.subject.refines => "",
        MAX_LEVEL => " (the deepest)",
        _ => " (the limit of 32-bit heights)",
    };
    let way = |metres: f64, [more, less]: [char; 2]| {
        format!("{} m {}", words::metres(metres.abs(), cell * 300.0), if metres < 0.0 { less } else { more })
    };
    let at = land.layout().lattice_from_ground(level, point.xz());
    let height = words::metres(chunk.heights.between(at.x, at.y), cell * 30.0);
    let position = format!("{}, {}", way(point.x, ['E', 'W']), way(point.z, ['S', 'N']));
    Some(
        [
            format!("level {level}{limit}"),
            format!("cell {}", words::length(cell)),
            position,
            format!("height {height} m"),
        ]
        .join(GAP),
    )
}
