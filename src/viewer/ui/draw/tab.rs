//! The Draw tab.

use super::{adjust, icons, list};
use crate::viewer::{
    state::Brush,
    ui::{controls, keys, parameters, scene::Scene, theme, view_tab, words},
};
use bevy_egui::egui::{Align2, Button, FontId, Key, Rect, Ui, WidgetInfo, WidgetType, vec2};
use orogen::{
    document::{Preset, view_settings::TINT_SLOPES},
    recipe::{Stroke, Tool},
    value::{Choice, Limits, Number, Unit},
};
use strum::{EnumMessage, VariantArray};

/// In the order of the tools, with picking last.
const TOOL_KEYS: [Key; 7] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7];
const PICK_HELP: &str = "Picks a stroke, to move, reshape, resize or delete it.";

pub fn tab(ui: &mut Ui, scene: &mut Scene) {
    let blank = ui.button("Start from blank land").on_hover_text("A calm, low island. This can be undone.");
    if blank.clicked() {
        scene.editor.start_from(Preset::Blank.document());
    }
    if scene.editor.recipe().resolve().is_ocean() {
        return theme::note(ui, "Waves are all water, so there is no land to draw on.");
    }
    parameters::extent(ui, scene);

    theme::section(ui, "Tools");
    ui.scope(|ui| tools(ui, &mut scene.editor.brush));
    let brush = &scene.editor.brush;
    theme::note(ui, help(brush.tool));
    if let Some(stroke) = adjust::stroke_at_hand(&scene.editor, &scene.panes) {
        settings(ui, scene, &stroke);
    }
    theme::note(ui, "Right drag orbits, Shift drag pans and the wheel zooms.");

    theme::section(ui, "View");
    let was_above = adjust::is_from_above(scene.editor.camera());
    let mut is_above = was_above;
    controls::switch_row(ui, "From above", &keys::FROM_ABOVE.after("Look straight down, with north up"), &mut is_above);
    if is_above != was_above {
        adjust::toggle_from_above(&mut scene.editor, &scene.panes);
    }
    view_tab::settings(ui, scene, &[&TINT_SLOPES]);
    if scene.editor.look().tints_slopes {
        theme::note(ui, "Green to walk on, yellow from 15°, orange from 30° and red from 45°.");
    }
    list::show(ui, &mut scene.editor);
}

fn help(tool: Option<Tool>) -> &'static str {
    tool.map_or(PICK_HELP, |tool| tool.get_documentation().unwrap_or_default())
}

fn tools(ui: &mut Ui, brush: &mut Brush) {
    let tools = Tool::VARIANTS.iter().copied().map(Some).chain([None]);
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.columns(TOOL_KEYS.len(), |columns| {
        for ((ui, tool), key) in columns.iter_mut().zip(tools).zip(TOOL_KEYS) {
            let name = words::title(tool.map_or("pick", |tool| tool.name()));
            let button = ui.add_sized([ui.available_width(), 42.0], Button::new("").selected(brush.tool == tool));
            // A screen reader cannot read a name that is only painted.
            button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
            let icon = Rect::from_center_size(button.rect.center_top() + vec2(0.0, 14.0), vec2(26.0, 16.0));
            icons::paint(ui.painter(), icon, tool, theme::TEXT);
            let foot = button.rect.center_bottom() - vec2(0.0, 2.0);
            ui.painter().text(foot, Align2::CENTER_BOTTOM, &name, FontId::proportional(11.0), theme::TEXT);

            let is_typed = !ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(key));
            if button.on_hover_text(format!("{} ({})", help(tool), key.name())).clicked() || is_typed {
                brush.take_tool(tool);
            }
        }
    });
}

/// Of the brush, or of the picked stroke.
fn settings(ui: &mut Ui, scene: &mut Scene, stroke: &Stroke) {
    let Some(range) = scene.panes.land().map(|land| land.terrain.survey().range) else { return };
    let editor = &mut *scene.editor;
    let is_brush = editor.brush.tool.is_some();
    let width = editor.recipe().extent;
    let in_metres = |Limits(least, most)| Limits(least * width, most * width);

    let radii = Number::new(in_metres(Stroke::RADIUS.limits), Unit::Metres).usually(in_metres(Stroke::RADIUS.usual));
    let mut radius = stroke.radius * width;
    let usual_radius = editor.brush.usual_radius(stroke.tool);
    let help = format!("How far the stroke spreads from its path ({} and {})", keys::SMOOTHER, keys::ROUGHER);
    let is_changed = is_brush && stroke.radius != usual_radius;
    if controls::row(ui, "Radius", &help, is_changed, |ui| controls::slider(ui, &mut radius, radii)) {
        adjust::set_radius(editor, stroke, usual_radius);
    } else if radius != stroke.radius * width {
        adjust::set_radius(editor, stroke, radius / width);
    }

    if adjust::has_height_to_set(stroke) {
        // The slider's ends must not follow the land's top, which the stroke itself moves.
        let reach = stroke.radius * width;
        let low = if stroke.tool == Tool::Raise { -reach } else { f64::from(range.low).min(0.0) };
        let heights = Number::HEIGHT.usually(Limits(low, reach.max(width / 4.0)));
        let mut height = stroke.height;
        let help = format!("In metres ({} and {})", keys::LOWER, keys::HIGHER);
        let is_changed = is_brush && editor.brush.tip(stroke.tool).height.is_some();
        if controls::row(ui, "Height", &help, is_changed, |ui| controls::slider(ui, &mut height, heights)) {
            editor.brush.tip_mut(stroke.tool).height = None;
        } else if height != stroke.height {
            adjust::set_height(editor, stroke, height);
        }
    } else if stroke.tool == Tool::Level {
        let help =
            "Follow the ground, in stretches that climb evenly. Otherwise all is as high as where the drag began.";
        controls::switch_row(ui, "Road", help, &mut editor.brush.makes_road);
    }
}
