//! The status line.

use super::{keys, scene::Scene, theme, words};
use crate::viewer::land::Land;
use bevy::math::{DVec2, DVec3, Vec3Swizzles};
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use orogen::grid::MAX_LEVEL;

const GAP: &str = "  ·  ";
/// A position has the decimals that would suit a span of this many cells.
const POSITION_SPAN: f64 = 300.0;
/// The same for a height, which changes less from one cell to the next.
const HEIGHT_SPAN: f64 = 30.0;

pub fn show(ui: &mut Ui, scene: &Scene, pointed_at: Option<DVec3>, shows_help: &mut bool) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let help = RichText::new(format!("{}: controls", keys::HELP)).small();
        if ui.add(egui::Button::new(help).frame(false)).clicked() {
            *shows_help = !*shows_help;
        }
        let Some(pane) = scene.panes.all.first() else { return };
        if let Some(land) = &pane.land
            && let Some(point) = pointed_at
            && let Some(text) = place(land, point)
        {
            ui.add_space(16.0);
            ui.small(text);
        }
        let trouble =
            pane.failure.as_ref().map(|failure| failure.error.message()).or(scene.editor.autosave_failure.clone());
        let text = match (trouble, &pane.land) {
            (Some(trouble), _) => RichText::new(words::sentence(&trouble)).color(theme::TROUBLE),
            (None, Some(land)) => {
                let drawn = pane.pictured.as_ref().map(|pictured| pictured.picture.triangles);
                RichText::new(facts(land, drawn)).weak()
            }
            (None, None) => RichText::new("Growing the land…").weak(),
        };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(egui::Label::new(text.small()).truncate()));
    });
}

/// The size and heights of the land. `drawn` counts the triangles in the picture.
fn facts(land: &Land, drawn: Option<usize>) -> String {
    let map = land.ground().map();
    let mut facts = vec![format!("{} × {} points", map.columns, map.rows), triangles(land, drawn)];
    // Until every height has been generated, the survey's range is a close guess.
    let range = land.measured.map_or(land.terrain.survey().range, |measured| measured.range);
    let [low, high] = [range.low, range.high].map(|height| words::metres(height.into(), range.span().into()));
    facts.push(format!("{low} to {high} m"));
    if let Some(measured) = land.measured {
        let milliseconds = (measured.took + land.setup_time).as_secs_f64() * 1e3;
        facts.push(format!("generated in {milliseconds:.2} ms"));
    }
    facts.join(GAP)
}

fn triangles(land: &Land, drawn: Option<usize>) -> String {
    if let Some(partial) = &land.partial {
        return format!("{} triangles", words::count(partial.triangle_count()));
    }
    let map = land.ground().map();
    let all = 2 * (map.columns - 1) * (map.rows - 1);
    match drawn {
        Some(drawn) if drawn != all => format!("{} triangles ({} drawn)", words::count(all), words::count(drawn)),
        _ => format!("{} triangles", words::count(all)),
    }
}

/// What is under the pointer.
fn place(land: &Land, point: DVec3) -> Option<String> {
    let chunk = land.chunk_at(point.xz())?;
    let level = chunk.key.level;
    let cell = land.layout().cell(level).x;
    let limit = match level {
        _ if land.can_split(chunk) || !land.subject.refines => "",
        MAX_LEVEL => " (the deepest)",
        _ => " (the limit of 32-bit heights)",
    };
    let at = land.layout().lattice_from_ground(level, point.xz());
    let height = words::metres(chunk.height_at(at), cell * HEIGHT_SPAN);
    let position = position(land, point.xz(), cell);
    let cell = words::length(cell);
    Some(format!("level {level}{limit}{GAP}cell {cell}{GAP}{position}{GAP}height {height} m"))
}

/// On Earth if the land has a place there, and otherwise from the map's centre. `cell` is in metres.
fn position(land: &Land, ground: DVec2, cell: f64) -> String {
    let layout = land.layout();
    let on_earth = land
        .subject
        .recipe
        .georeference()
        .and_then(|place| place.globe(layout.lattice_from_ground(layout.level, ground)));
    let way = |metres: f64, [more, less]: [char; 2]| {
        let distance = words::metres(metres.abs(), cell * POSITION_SPAN);
        format!("{distance} m {}", if metres < 0.0 { less } else { more })
    };
    on_earth.map_or_else(|| format!("{}, {}", way(ground.x, ['E', 'W']), way(ground.y, ['S', 'N'])), words::on_earth)
}
