//! Rows and widgets that any panel can use. Each row has a tooltip and a reset.

use super::{number_box, words};
use bevy_egui::egui::{self, Align, Layout, Slider, SliderClamping, Ui, vec2};
use orogen::value::{Choice, Number};
use std::ops::RangeInclusive;

const LABEL_WIDTH: f32 = 86.0;
const RESET_WIDTH: f32 = 24.0;
/// A slider whose ends are more than this many times apart is logarithmic.
const WIDEST_LINEAR: f64 = 15.0;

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
        let control = cell(ui, ui.available_width() - RESET_WIDTH, Box::new(control)).response;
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
        if let Some(value) = value {
            choice(ui, value);
        }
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
pub fn slider(ui: &mut Ui, value: &mut f64, number: Number) {
    leave_room_for_value(ui);
    let usual = number.usual;
    let is_wide = usual.0 > 0.0 && usual.1 / usual.0 > WIDEST_LINEAR;
    ui.add(
        Slider::new(value, usual.0..=usual.1).logarithmic(is_wide).clamping(SliderClamping::Never).show_value(false),
    );
    let speed = if is_wide { *value } else { usual.1 - usual.0 } / 200.0;
    number_box::show(ui, value, number, speed);
}

/// For a share whose useful values are the low ones. They get most of the slider's travel.
pub fn curved_slider(ui: &mut Ui, value: &mut f64, number: Number) {
    /// The share of the travel up to the knee, and the value there.
    const KNEE: [f64; 2] = [0.8, 0.45];
    let bend = |from: f64, to: f64, at: f64| {
        if at < from { at / from * to } else { to + (at - from) / (1.0 - from) * (1.0 - to) }
    };
    leave_room_for_value(ui);
    let mut travel = bend(KNEE[1], KNEE[0], *value);
    if ui.add(Slider::new(&mut travel, 0.0..=1.0).show_value(false).smart_aim(false)).changed() {
        *value = (bend(KNEE[0], KNEE[1], travel) * 1000.0).round() / 1000.0;
    }
    number_box::show(ui, value, number, 0.005);
}

/// A switch under a control, for another value that follows it.
pub fn link(ui: &mut Ui, is_on: &mut bool, label: &str, help: &str) {
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 14.0;
        ui.add_space(LABEL_WIDTH + ui.spacing().item_spacing.x);
        ui.checkbox(is_on, egui::RichText::new(label).small()).on_hover_text(help);
    });
}

/// A slider over a few whole numbers. `text` names the chosen one.
pub fn steps(ui: &mut Ui, value: &mut u8, range: RangeInclusive<u8>, text: impl FnOnce(u8) -> String) {
    leave_room_for_value(ui);
    ui.add(Slider::new(value, range).show_value(false));
    ui.add_sized([number_box::WIDTH, ui.spacing().interact_size.y], egui::Label::new(text(*value)));
}

fn leave_room_for_value(ui: &mut Ui) {
    ui.spacing_mut().slider_width = ui.available_width() - number_box::WIDTH - ui.spacing().item_spacing.x;
}

/// A box for a low height and one for a high height. They cannot be made to cross.
pub fn height_range(ui: &mut Ui, range: &mut [f64; 2]) {
    let [mut low, mut high] = *range;
    let speed = (high - low) / 200.0;
    let mut has_changed = number_box::show(ui, &mut low, Number::HEIGHT, speed);
    has_changed |= number_box::show(ui, &mut high, Number::HEIGHT, speed);
    if low < high {
        *range = [low, high];
    } else if has_changed {
        number_box::complain(ui.ctx(), "the first height must be under the second".into());
    }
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
