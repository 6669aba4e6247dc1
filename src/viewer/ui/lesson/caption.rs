//! The step in a sentence, and the point's arithmetic.

use super::{focus::Focus, marks};
use crate::viewer::ui::{theme, words::count};
use bevy_egui::egui::{Color32, Label, RichText, Ui};
use orogen::lesson::{Shown, StepKind, words};

pub fn show(ui: &mut Ui, focus: &Focus) {
    let Focus { arithmetic: sum, shown, .. } = focus;
    let step = sum.point.step();
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal(|ui| heading(ui, focus));
    ui.add(Label::new(words::sentence(focus.recipe(), step)).truncate());
    if step.kind() == StepKind::Corner {
        theme::note(ui, words::NAMING);
        return;
    }
    let formula = RichText::new(&shown.formula).monospace().size(18.0).color(Color32::WHITE);
    ui.add(Label::new(formula).truncate());
    let Shown { mean, offset, range, .. } = shown;
    let border = words::border_note(focus.recipe(), sum).unwrap_or_default();
    theme::note(ui, format!("The mean is {mean} m, and the offset, {offset}, was drawn from {range}. {border}"));
}

/// Which step, and which of its points.
fn heading(ui: &mut Ui, focus: &Focus) {
    let point = focus.arithmetic.point;
    let step = point.step();
    ui.label(RichText::new(step.to_string()).size(17.0).color(marks::colour(step.kind())));
    let [column, row] = point.on(focus.level);
    let place = format!("row {row}, column {column}");
    if let Some(ancestors) = &focus.ancestors {
        ui.colored_label(marks::ANCESTOR, format!("{place}, with its {} ancestors ringed", ancestors.len()));
    } else if step.kind() != StepKind::Corner {
        let order = focus.moment().order;
        let turn = count(order.turn(point) as usize + 1);
        let turns = count(order.count(step) as usize);
        ui.weak(format!("point {turn} of {turns}, at {place}"));
    }
}
