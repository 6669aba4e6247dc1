//! A number that can be dragged or typed, in any unit that suits it.

use bevy_egui::egui::{self, DragValue, Id, Ui};
use orogen::value::{Limits, Number};

pub const WIDTH: f32 = 64.0;

fn complaint_id() -> Id {
    Id::new("number that was not understood")
}

/// `speed` is the change for each point dragged. Returns whether the value changed.
pub fn show(ui: &mut Ui, value: &mut f64, number: Number, speed: f64) -> bool {
    let symbol = number.unit.symbol();
    let suffix = if symbol.starts_with(char::is_alphabetic) { format!(" {symbol}") } else { symbol.to_owned() };
    let decimals = (2.0 - (speed * 100.0).max(1e-6).log10()).clamp(0.0, 6.0).round() as usize;
    let format = move |value: f64| format!("{value:.decimals$}");

    let context = ui.ctx().clone();
    let untouched = format(*value);
    let parse = move |text: &str| {
        // What is shown is rounded, and must not replace the value just because the box was clicked.
        if text == untouched {
            return None;
        }
        number.parse(text).map_err(|cause| complain(&context, cause)).ok()
    };
    let Limits(least, most) = number.limits;
    let drag = DragValue::new(value)
        .range(least..=most)
        .speed(speed)
        .suffix(suffix)
        .fixed_decimals(decimals)
        .custom_formatter(move |value, _| format(value))
        .custom_parser(parse)
        .update_while_editing(false);
    ui.spacing_mut().button_padding.x = 2.0;
    ui.add_sized([WIDTH, ui.spacing().interact_size.y], drag).changed()
}

/// Has the user told why what was typed was not taken.
pub fn complain(context: &egui::Context, cause: String) {
    context.data_mut(|data| data.insert_temp(complaint_id(), cause));
}

/// Why what was just typed into a box was not taken.
pub fn take_complaint(context: &egui::Context) -> Option<String> {
    context.data_mut(|data| data.remove_temp(complaint_id()))
}
