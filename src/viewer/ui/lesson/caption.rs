//! The step in a sentence, and the point's arithmetic.

use super::{focus::Focus, marks};
use crate::viewer::ui::{theme, words::count};
use bevy_egui::egui::{Color32, Label, RichText, Ui};
use orogen::lesson::{StepKind, words};

pub fn show(ui: &mut Ui, focus: &Focus) {
    let Focus { arithmetic: sum, shown, .. } = focus;
    let (step, moment) = (sum.point.step(), focus.moment());
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal(|ui| {
        ui.label(RichText::new(step.to_string()).size(17.0).color(marks::colour(step.kind())));
        let [column, row] = sum.point.on(focus.level);
        let place = format!("row {row}, column {column}");
        match &focus.ancestors {
            Some(ancestors) => {
                _ = ui.colored_label(marks::ANCESTOR, format!("{place}, with its {} ancestors ringed", ancestors.len()))
            }
            None if step.kind() == StepKind::Corner => {}
            None => {
                let [turn, turns] =
                    [moment.order.turn(sum.point) + 1, moment.order.count(step)].map(|number| count(number as usize));
                ui.weak(format!("point {turn} of {turns}, at {place}"));
            }
        }
    });
    ui.add(Label::new(words::sentence(focus.recipe(), step)).truncate());
    if step.kind() == StepKind::Corner {
        return theme::note(ui, words::NAMING);
    }
    ui.add(Label::new(RichText::new(&shown.formula).monospace().size(18.0).color(Color32::WHITE)).truncate());
    let border = words::border_note(focus.recipe(), sum).unwrap_or_default();
    theme::note(
        ui,
        format!(
            "The mean is {} m, and the offset, {}, was drawn from {}. {border}",
            shown.mean, shown.offset, shown.range
        ),
    );
}
