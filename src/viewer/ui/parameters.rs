//! The control for each kind of value in a recipe.

use super::{
    controls::{choice, curved_slider, height_range, link, row, slider, steps},
    keys, number_box,
    scene::Scene,
    theme, words,
};
use crate::viewer::state::{Editor, Links, most_refinements};
use bevy_egui::egui::{self, Ui};
use orogen::{
    grid::Region,
    recipe::{
        Corners, Edges, Parameter, Recipe, Sea, Size, Slot,
        parameters::{EXTENT, ROUGHNESS},
    },
    terrain::Terrain,
    value::{Limits, Number},
};
use rand::RngExt;

/// A row for each. One that does not apply is greyed, with the reason.
pub fn show(ui: &mut Ui, scene: &mut Scene, parameters: &[&Parameter]) {
    let terrain = scene.panes.land().map(|land| land.terrain.clone());
    for parameter in parameters {
        ui.push_id(parameter.name, |ui| parameter_row(ui, parameter, &mut scene.editor, terrain.as_deref()));
        if let Some(reason) = (parameter.why_unused)(scene.editor.recipe()) {
            theme::note(ui, words::sentence(&reason));
        }
    }
}

/// Like [`show`], but one that does not apply is left out.
pub fn show_applying(ui: &mut Ui, scene: &mut Scene, parameters: &[&Parameter]) {
    for parameter in parameters {
        if parameter.applies_to(scene.editor.recipe()) {
            show(ui, scene, &[parameter]);
        }
    }
}

/// The roughness, and what it means.
pub fn roughness(ui: &mut Ui, scene: &mut Scene) {
    show(ui, scene, &[&ROUGHNESS]);
    let h = scene.editor.recipe().h();
    theme::note(ui, format!("h = {h:.2}, so offsets shrink by 2^−h = {:.2} each iteration", (-h).exp2()));
    if Links::apply_to(scene.editor.recipe()) && !scene.editor.lesson.is_open() {
        let help = "Rougher land gets a lower amplitude, so that it stays about as steep.";
        link(ui, &mut scene.editor.links.amplitude_to_roughness, "Amplitude follows", help);
    }
}

/// The extent, and whether the heights scale with it.
pub fn extent(ui: &mut Ui, scene: &mut Scene) {
    show(ui, scene, &[&EXTENT]);
    if Links::apply_to(scene.editor.recipe()) {
        let help = "A smaller map gets lower heights, so that the land keeps its shape.";
        link(ui, &mut scene.editor.links.heights_to_extent, "Heights follow", help);
    }
}

/// `terrain` is the one on screen.
fn parameter_row(ui: &mut Ui, parameter: &Parameter, editor: &mut Editor, terrain: Option<&Terrain>) {
    let is_curved = *parameter == ROUGHNESS && !editor.lesson.is_open();
    let recipe = &editor.document.recipe.clone();
    let applies = parameter.applies_to(recipe);
    if !applies {
        ui.disable();
    }
    let defaults = recipe.with_first_value_of(parameter, &editor.document.start);
    let is_changed = parameter.text(recipe) != parameter.text(&defaults);
    let label = words::title(parameter.name).replace("Feature height", "Feat. height");
    // The control edits a copy, so that the change goes through the parameter and other values follow it.
    let mut edited = if applies { recipe.clone() } else { Recipe::clone(&recipe.resolve()) };
    let control = |ui: &mut Ui| match (parameter.slot)(&mut edited) {
        Slot::Number(value, number) if is_curved => curved_slider(ui, value, number),
        Slot::Number(value, number) => slider(ui, value, number),
        Slot::Choice(value) => choice(ui, value),
        Slot::Seed(value) => seed(ui, value),
        Slot::Size(value) => size(ui, value, Size::LARGEST_IN_WINDOW),
        Slot::Corners(value) => corner_switch(ui, value, terrain),
        Slot::Sea(value) => sea(ui, value, terrain),
        Slot::BaseRange(Some(range)) => height_range(ui, range),
        Slot::BaseRange(None) | Slot::Absent => {}
        Slot::Refine(times) => steps(ui, times, 0..=most_refinements(recipe), |times| format!("{times} times")),
    };
    let is_reset = row(ui, &label, &format!("{}.", parameter.help), is_changed, control);
    if applies && let Slot::Corners(Some(corners)) = (parameter.slot)(&mut edited) {
        corner_heights(ui, corners, recipe);
    }
    if is_reset {
        editor.change_recipe(|recipe| parameter.copy(&defaults, recipe));
    } else if applies && parameter.text(&edited) != parameter.text(recipe) {
        editor.change_recipe(|recipe| parameter.copy(&edited, recipe));
    }
}

/// A seed that is short enough to read out, and differs from `old`.
pub fn new_seed(old: u64) -> u64 {
    std::iter::repeat_with(|| rand::rng().random_range(1..10_000)).find(|&seed| seed != old).unwrap_or(old)
}

/// A text field, since a number box would round a seed to 53 bits.
fn seed(ui: &mut Ui, value: &mut u64) {
    let id = ui.id().with("typed seed");
    let being_typed = ui.memory(|memory| memory.has_focus(id)).then(|| ui.data(|data| data.get_temp(id))).flatten();
    let mut text: String = being_typed.unwrap_or_else(|| value.to_string());
    let colour = text.trim().parse::<u64>().is_err().then_some(theme::TROUBLE);
    let field = egui::TextEdit::singleline(&mut text).id(id).text_color_opt(colour);
    let height = ui.spacing().interact_size.y;
    let width = ui.available_width() - number_box::WIDTH - ui.spacing().item_spacing.x;
    let field = ui.add_sized([width, height], field);
    match text.trim().parse() {
        Ok(typed) if field.changed() => *value = typed,
        Err(_) if field.lost_focus() => {
            number_box::complain(ui.ctx(), format!("{text:?} is not a seed; use a whole number"))
        }
        _ => {}
    }
    ui.data_mut(|data| data.insert_temp(id, text));
    let dice = ui.add_sized([number_box::WIDTH, height], egui::Button::new("🎲 New"));
    if dice.on_hover_text(keys::NEW_SEED.after("A new random seed")).clicked() {
        *value = new_seed(*value);
    }
}

pub fn size(ui: &mut Ui, value: &mut Size, most: Size) {
    let mut level = value.level();
    steps(ui, &mut level, Size::SMALLEST.level()..=most.level(), |level| format!("{} pts", Size::from_level(level)));
    *value = Size::from_level(level);
}

/// The corners that a terrain has, to the metre if it is large enough.
pub fn corners_of(terrain: &Terrain) -> Corners {
    let corners = terrain.heights(Region::map(0));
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

fn corner_heights(ui: &mut Ui, corners: &mut Corners, recipe: &Recipe) {
    let wraps = recipe.edges == Edges::Wrap;
    egui::Grid::new("corners").show(ui, |ui| {
        ui.set_opacity(if wraps && !corners.are_equal() { 0.4 } else { 1.0 });
        for (corner, name) in Corners::NAMES.into_iter().enumerate() {
            ui.weak(name);
            if number_box::show(ui, &mut corners.0[corner], Number::HEIGHT, recipe.extent / 800.0) && wraps {
                *corners = Corners([corners.0[corner]; 4]);
            }
            if corner % 2 == 1 {
                ui.end_row();
            }
        }
    });
    if wraps && !corners.are_equal() {
        let note = "Not in use: a wrapped map's corners are one point, so for now the seed gives it. Change one to set all four.";
        theme::note(ui, note);
    }
}

/// The button beside the slider swaps the unit, and leaves the water where it is.
fn sea(ui: &mut Ui, value: &mut Sea, terrain: Option<&Terrain>) {
    let Some(terrain) = terrain else { return };
    let survey = terrain.survey();
    let swap = egui::Button::new(if matches!(value, Sea::Percent(_)) { "m" } else { "%" }).small();
    if ui.add_sized([26.0, 20.0], swap).on_hover_text("Switch between a share of the map and a height").clicked() {
        *value = match *value {
            Sea::Percent(_) => Sea::Metres(terrain.sea_level().into()),
            Sea::Metres(metres) => Sea::Percent((survey.share_under(metres as f32) * 100.0).round()),
        };
    }
    let heights = Limits(survey.range.low.into(), survey.range.high.into());
    match value {
        Sea::Percent(percent) => slider(ui, percent, Number::PERCENT),
        Sea::Metres(metres) => slider(ui, metres, Number::HEIGHT.usually(heights)),
    }
}
