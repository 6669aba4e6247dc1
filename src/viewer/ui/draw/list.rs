//! The recipe's strokes, to pick, reorder and delete.

use crate::viewer::{
    state::Editor,
    ui::{keys, theme, words},
};
use bevy_egui::egui::{Button, ScrollArea, Ui};
use orogen::{recipe::Stroke, value::Choice};

const ROW_HEIGHT: f32 = 18.0;
const LEAST_ROWS: f32 = 5.0;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let strokes = editor.recipe().strokes.clone();
    if strokes.is_empty() {
        return;
    }
    theme::section(ui, "Strokes");
    ui.horizontal(|ui| buttons(ui, editor));
    let area = ScrollArea::vertical().min_scrolled_height(LEAST_ROWS * ROW_HEIGHT).auto_shrink([false, true]);
    area.stick_to_bottom(true).show_rows(ui, ROW_HEIGHT, strokes.len(), |ui, rows| {
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        ui.spacing_mut().button_padding.y = 0.0;
        for index in rows {
            let name = format!("{}. {}", index + 1, name(&strokes[index], editor.recipe().extent));
            if ui.add(Button::selectable(editor.brush.picked == Some(index), name)).clicked() {
                editor.brush.take_tool(None);
                editor.brush.picked = Some(index);
            }
        }
    });
}

fn name(stroke: &Stroke, width: f64) -> String {
    let is_road = stroke.path.iter().any(|point| point.height.is_some());
    let tool = words::title(if is_road { "road" } else { stroke.tool.name() });
    let size = format!("{tool}, radius {}", words::length(stroke.radius * width));
    if stroke.tool.has_height() && !is_road {
        format!("{size}, height {} m", words::metres(stroke.height, stroke.radius * width))
    } else {
        size
    }
}

fn buttons(ui: &mut Ui, editor: &mut Editor) {
    let count = editor.recipe().strokes.len();
    let picked = editor.brush.picked.filter(|&index| index < count);
    for (label, step) in [("Earlier", -1), ("Later", 1)] {
        let other = picked.and_then(|index| index.checked_add_signed(step)).filter(|&other| other < count);
        let button =
            ui.add_enabled(other.is_some(), Button::new(label)).on_hover_text("Later strokes lie over earlier ones");
        if button.clicked()
            && let Some((index, other)) = picked.zip(other)
        {
            editor.document.recipe.strokes.edit().swap(index, other);
            editor.brush.picked = Some(other);
        }
    }
    let delete = ui.add_enabled(picked.is_some(), Button::new("Delete"));
    if delete.on_hover_text(keys::DELETE.after("Delete the picked stroke")).clicked() {
        editor.delete_picked_stroke();
    }
}
