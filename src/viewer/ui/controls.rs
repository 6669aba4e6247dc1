//! Rows and widgets that any panel can use. Each row has a tooltip and a reset.

use super::words;
use bevy_egui::egui::{self, Align, DragValue, Layout, Slider, SliderClamping, Ui, vec2};
use orogen::recipe::{Choice, Limits, Number};

const LABEL_WIDTH: f32 = 86.0;
pub const VALUE_WIDTH: f32 = 64.0;

/// A label, a control and a reset button. Returns whether that was pressed.
pub fn row(ui: &mut Ui, label: &str, help: &str, is_changed: bool, control: impl FnOnce(&mut Ui)) -> bool {
    let height = ui.spacing().interact_size.y;
    let cell = |ui: &mut Ui, width, contents: Box<dyn FnOnce(&mut Ui) + '_>| {
        ui.allocate_ui_with_layout(vec2(width, height), Layout::left_to_right(Align::Center), |ui| {
            ui.set_width(width);
            contents(ui);
        })
    };
    let row = ui.horizontal(|ui| {
        let label = cell(ui, LABEL_WIDTH, Box::new(|ui| drop(ui.label(label)))).response.rect;
        let control = cell(ui, ui.available_width() - 24.0, Box::new(control)).response;
        if !ui.ctx().egui_is_using_pointer() && ui.rect_contains_pointer(label.union(control.rect)) {
            ui.interact(label.union(control.rect), control.id.with("help"), egui::Sense::hover()).on_hover_text(help);
        }
        ui.spacing_mut().button_padding.x = 0.0;
        ui.add_enabled(is_changed, egui::Button::new("⟲").frame(false)).on_hover_text("Reset").clicked()
    });
    row.inner
}

pub fn number_row(ui: &mut Ui, label: &str, help: &str, value: &mut f64, default: f64, number: Number) {
    if row(ui, label, help, *value != default, |ui| slider(ui, value, number)) {
        *value = default;
    }
}

pub fn choice_row<T: Choice + PartialEq>(ui: &mut Ui, label: &str, help: &str, value: &mut T, default: T) {
    if row(ui, label, help, *value != default, |ui| choice(ui, value)) {
        *value = default;
    }
}

/// A choice that is off by default, and is `first` when switched on.
pub fn optional_row<T: Choice>(ui: &mut Ui, label: &str, help: &str, value: &mut Option<T>, first: T) {
    let mut is_on = value.is_some();
    let is_reset = row(ui, label, help, is_on, |ui| {
        ui.checkbox(&mut is_on, "");
        value.iter_mut().for_each(|value| choice(ui, value));
    });
    *value = (is_on && !is_reset).then(|| value.take().unwrap_or(first));
}

/// For something that is off by default.
pub fn switch_row(ui: &mut Ui, label: &str, help: &str, is_on: &mut bool) {
    if row(ui, label, help, *is_on, |ui| _ = ui.checkbox(is_on, "")) {
        *is_on = false;
    }
}

/// A slider over the usual values, and a box that takes any within the limits.
pub fn slider(ui: &mut Ui, value: &mut f64, Number { limits, usual, unit }: Number) {
    ui.spacing_mut().slider_width = ui.available_width() - VALUE_WIDTH - ui.spacing().item_spacing.x;
    let is_wide = usual.0 > 0.0 && usual.1 / usual.0 > 15.0;
    ui.add(
        Slider::new(value, usual.0..=usual.1).logarithmic(is_wide).clamping(SliderClamping::Never).show_value(false),
    );
    let speed = if is_wide { *value } else { usual.1 - usual.0 } / 200.0;
    number_box(ui, value, limits, speed, unit);
}

pub fn number_box(ui: &mut Ui, value: &mut f64, Limits(least, most): Limits, speed: f64, unit: &str) -> bool {
    let suffix = if unit.starts_with(char::is_alphabetic) { format!(" {unit}") } else { unit.to_owned() };
    let decimals = (2.0 - (speed * 100.0).max(1e-6).log10()).clamp(0.0, 6.0).round() as usize;
    let drag = DragValue::new(value)
        .range(least..=most)
        .speed(speed)
        .suffix(suffix)
        .fixed_decimals(decimals)
        .update_while_editing(false);
    ui.spacing_mut().button_padding.x = 2.0;
    ui.add_sized([VALUE_WIDTH, ui.spacing().interact_size.y], drag).changed()
}

pub fn choice(ui: &mut Ui, value: &mut dyn Choice) {
    let menu = egui::ComboBox::from_id_salt(ui.next_auto_id()).width(ui.available_width()).height(400.0);
    menu.selected_text(words::title(value.name())).show_ui(ui, |ui| {
        for (name, help) in value.options() {
            if ui.selectable_label(name == value.name(), words::title(name)).on_hover_text(help).clicked() {
                value.choose(name).ok();
            }
        }
    });
}
