//! The control for each kind of value in a recipe.

use super::{
    controls::{VALUE_WIDTH, choice, number_box, row, slider},
    theme, words,
};
use bevy_egui::egui::{self, Slider, Ui};
use orogen::{
    recipe::{Corners, Edges, Field, Limits, Number, Parameter, Recipe, Sea, Size},
    terrain::{Base, Terrain},
};
use rand::RngExt;
use std::ops::RangeInclusive;

/// A seed that is short enough to read out, and differs from `old`.
pub fn new_seed(old: u64) -> u64 {
    std::iter::repeat_with(|| rand::rng().random_range(1..10_000)).find(|&seed| seed != old).unwrap_or(old)
}

/// The control of one of the recipe's parameters. `terrain` is the one on screen.
pub fn parameter(ui: &mut Ui, parameter: &Parameter, recipe: &mut Recipe, terrain: Option<&Terrain>) {
    let (defaults, obstacle) = (parameter.defaults_for(recipe), (parameter.obstacle)(recipe));
    let is_changed = parameter.text(recipe) != parameter.text(&defaults);
    let (wraps, mut edited) =
        (recipe.edges == Edges::Wrap, if obstacle.is_some() { recipe.in_effect() } else { recipe.clone() });
    let label = words::title(parameter.name).replace("Feature height", "Feat. height");
    let refinements = ((crate::viewer::most_points(recipe) - 1) as i64
        / recipe.layout().cells.into_iter().fold(1, i64::max))
    .ilog2() as u8;
    ui.push_id(parameter.name, |ui| {
        if obstacle.is_some() {
            ui.disable();
        }
        let is_reset =
            row(ui, &label, &format!("{}.", parameter.help), is_changed, |ui| match (parameter.field)(&mut edited) {
                Field::Number(value, number) => slider(ui, value, number),
                Field::Choice(value) => choice(ui, value),
                Field::Seed(value) => seed(ui, value),
                Field::Size(value) => size(ui, value, Size::LARGEST_IN_WINDOW),
                Field::Corners(value) => corner_switch(ui, value, terrain),
                Field::Sea(value) => sea(ui, value, terrain),
                Field::Base(base) => {
                    _ = ui.add(
                        egui::Label::new(
                            base.as_ref()
                                .and_then(|base| base.file.path.file_name())
                                .unwrap_or_default()
                                .to_string_lossy(),
                        )
                        .truncate(),
                    )
                }
                Field::BaseRange(base) => base.iter_mut().for_each(|base| base_range(ui, base)),
                Field::Refine(times) => steps(ui, times, 0..=refinements, |times| format!("{times} times")),
            });
        if let (Field::Corners(Some(corners)), None) = ((parameter.field)(&mut edited), obstacle) {
            corner_heights(ui, corners, wraps, recipe.extent);
        }
        if is_reset {
            parameter.copy(&defaults, recipe);
        } else if obstacle.is_none() && parameter.text(&edited) != parameter.text(recipe) {
            parameter.copy(&edited, recipe);
        }
    });
    if let Some(reason) = obstacle {
        theme::note(ui, words::sentence(reason));
    }
}

/// A text field, since a number box would round a seed to 53 bits.
fn seed(ui: &mut Ui, value: &mut u64) {
    let id = ui.id().with("typed seed");
    let being_typed = ui.memory(|memory| memory.has_focus(id)).then(|| ui.data(|data| data.get_temp(id))).flatten();
    let mut text: String = being_typed.unwrap_or_else(|| value.to_string());
    let colour = text.trim().parse::<u64>().is_err().then_some(theme::TROUBLE);
    let field = egui::TextEdit::singleline(&mut text).id(id).text_color_opt(colour);
    if ui.add_sized([ui.available_width() - VALUE_WIDTH - 6.0, 22.0], field).changed() {
        *value = text.trim().parse().unwrap_or(*value);
    }
    ui.data_mut(|data| data.insert_temp(id, text));
    if ui.add_sized([VALUE_WIDTH, 22.0], egui::Button::new("🎲 New")).on_hover_text("A new random seed (N)").clicked()
    {
        *value = new_seed(*value);
    }
}

pub fn size(ui: &mut Ui, value: &mut Size, most: Size) {
    let mut level = value.level();
    steps(ui, &mut level, Size::SMALLEST.level()..=most.level(), |level| format!("{} pts", Size::from_level(level)));
    *value = Size::from_level(level);
}

fn steps(ui: &mut Ui, value: &mut u8, range: RangeInclusive<u8>, text: impl FnOnce(u8) -> String) {
    ui.spacing_mut().slider_width = ui.available_width() - VALUE_WIDTH - ui.spacing().item_spacing.x;
    ui.add(Slider::new(value, range).show_value(false));
    ui.add_sized([VALUE_WIDTH, 22.0], egui::Label::new(text(*value)));
}

fn base_range(ui: &mut Ui, base: &mut Base) {
    let Some([mut black, mut white]) = base.range else { return };
    let speed = (white - black) / 200.0;
    if (number_box(ui, &mut black, Limits::HEIGHT, speed, "m") | number_box(ui, &mut white, Limits::HEIGHT, speed, "m"))
        && black < white
    {
        base.range = Some([black, white]);
    }
}

/// The corners that a terrain has, to the metre if it is large enough.
pub fn corners_of(terrain: &Terrain) -> Corners {
    let corners = terrain.heights(orogen::grid::Region::map(0));
    let steps = if terrain.layout().metres.x >= 1000.0 { 1.0 } else { 1000.0 };
    Corners(std::array::from_fn(|corner| (f64::from(corners.heights()[corner]) * steps).round() / steps))
}

fn corner_switch(ui: &mut Ui, value: &mut Option<Corners>, terrain: Option<&Terrain>) {
    if ui.selectable_label(value.is_none(), "From seed").clicked() {
        *value = None;
    }
    if ui.selectable_label(value.is_some(), "Given").clicked() && value.is_none() {
        *value = Some(terrain.map_or(Corners([0.0; 4]), corners_of));
    }
}

fn corner_heights(ui: &mut Ui, corners: &mut Corners, wraps: bool, extent: f64) {
    egui::Grid::new("corners").show(ui, |ui| {
        ui.set_opacity(if wraps && !corners.are_equal() { 0.4 } else { 1.0 });
        for (corner, name) in Corners::NAMES.into_iter().enumerate() {
            ui.weak(name);
            if number_box(ui, &mut corners.0[corner], Limits::HEIGHT, extent / 800.0, "m") && wraps {
                *corners = Corners([corners.0[corner]; 4]);
            }
            if corner % 2 == 1 {
                ui.end_row();
            }
        }
    });
    if wraps && !corners.are_equal() {
        theme::note(
            ui,
            "Not in use: a wrapped map's corners are one point, so for now the seed gives it. Change one to set all four.",
        );
    }
}

/// The button beside the slider swaps the unit, and leaves the water where it is.
fn sea(ui: &mut Ui, value: &mut Sea, terrain: Option<&Terrain>) {
    let Some(survey) = terrain.map(Terrain::survey) else { return };
    let heights = Limits(survey.range.low.into(), survey.range.high.into());
    let (other, swapped) = match *value {
        Sea::Percent(_) => ("m", Sea::Metres(f64::from(survey.sea_level(*value)))),
        Sea::Metres(metres) => ("%", Sea::Percent((survey.share_under(metres as f32) * 100.0).round())),
    };
    let swap = egui::Button::new(other).small();
    if ui.add_sized([26.0, 20.0], swap).on_hover_text("Switch between a share of the map and a height").clicked() {
        *value = swapped;
    }
    match value {
        Sea::Percent(percent) => {
            slider(ui, percent, Number { limits: Limits(0.0, 100.0), usual: Limits(0.0, 100.0), unit: "%" })
        }
        Sea::Metres(metres) => slider(ui, metres, Number { limits: Limits::HEIGHT, usual: heights, unit: "m" }),
    }
}
