//! The status line.

use super::{Desk, Scene, theme, words};
use crate::viewer::land::Land;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};

pub fn show(ui: &mut Ui, scene: &Scene, desk: &mut Desk) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        desk.shows_help ^= ui.add(egui::Button::new(RichText::new("F1: controls").small()).frame(false)).clicked();
        let Some(pane) = scene.panes.0.first() else { return };
        let text = match (&pane.failure, &pane.land, &pane.picture) {
            (Some((_, reason)), ..) => RichText::new(reason).color(theme::TROUBLE),
            (None, Some(land), Some(picture)) => RichText::new(facts(land, picture.triangles)).weak(),
            _ => RichText::new("Growing the land…").weak(),
        };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(egui::Label::new(text.small()).truncate()));
    });
}

fn facts(land: &Land, drawn: usize) -> String {
    let map = land.ground().map();
    let triangles =
        land.partial.as_ref().map_or(2 * (map.columns - 1) * (map.rows - 1), |partial| partial.triangle_count());
    let mut facts =
        vec![format!("{} × {} points", map.columns, map.rows), format!("{} triangles", words::count(triangles))];
    if land.partial.is_none() && drawn != triangles {
        facts[1] += &format!(" ({} drawn)", words::count(drawn));
    }
    // Until every height has been generated, the survey's range is a close guess.
    let range = land.census.map_or(land.terrain.survey().range, |(range, _)| range);
    let [low, high] = [range.low, range.high].map(|height| words::metres(height.into(), range.span().into()));
    facts.push(format!("{low} to {high} m"));
    facts.extend(land.census.map(|(_, time)| format!("generated in {:.2} ms", time.as_secs_f64() * 1e3)));
    facts.join("   ·   ")
}
