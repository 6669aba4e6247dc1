//! The side panel: its heading, and its tabs.

use super::{
    draw,
    export::ExportPanel,
    files::FilePanel,
    gallery::Gallery,
    keys, lesson,
    measure::Measures,
    parameters,
    scene::{Jobs, Scene},
    terrain_tab, theme, view_tab,
};
use crate::viewer::state::Editor;
use bevy_egui::egui::{self, Align, Button, Layout, Ui};
use orogen::recipe::parameters::ROUGHNESS;
use strum::{IntoStaticStr, VariantArray};

#[derive(Default)]
pub struct SidePanel {
    /// Drawing and the lesson take its place while they are open.
    tab: Tab,
    gallery: Gallery,
    measures: Measures,
}

#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr, VariantArray)]
enum Tab {
    #[default]
    Terrain,
    Draw,
    View,
    Measure,
    Learn,
}

impl SidePanel {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene,
        jobs: &Jobs,
        files: &mut FilePanel,
        export: &mut ExportPanel,
    ) {
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            ui.heading("Orogen");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui
                    .add(theme::main_button("Export…"))
                    .on_hover_text(keys::EXPORT.after("Write the terrain to a file"))
                    .clicked()
                {
                    export.open();
                }
                undo_buttons(ui, &mut scene.editor);
                let menu = |ui: &mut Ui| files.menu(ui, &mut scene.editor, &jobs.files.recent);
                ui.allocate_ui_with_layout(egui::vec2(38.0, 22.0), Layout::left_to_right(Align::Center), menu);
            });
        });
        ui.scope(|ui| self.tabs(ui, &mut scene.editor));
        ui.separator();
        let tab = self.open_tab(&scene.editor);
        egui::ScrollArea::vertical().id_salt(tab as u8).auto_shrink(false).show(ui, |ui| match tab {
            Tab::Learn => lesson::settings(ui, scene),
            Tab::Draw => draw::tab(ui, scene),
            Tab::Terrain => {
                self.gallery.show(ui, &mut scene.editor);
                terrain_tab::show(ui, scene, files);
            }
            Tab::View => view_tab::show(ui, scene),
            Tab::Measure => {
                view_tab::comparison(ui, scene);
                parameters::show(ui, scene, &[&ROUGHNESS]);
                self.measures.show(ui, scene);
            }
        });
    }

    fn open_tab(&self, editor: &Editor) -> Tab {
        match self.tab {
            _ if editor.lesson.is_open() => Tab::Learn,
            _ if editor.brush.is_out() => Tab::Draw,
            tab => tab,
        }
    }

    fn tabs(&mut self, ui: &mut Ui, editor: &mut Editor) {
        let open = self.open_tab(editor);
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 2.0;
        let mut chosen = open;
        ui.columns(Tab::VARIANTS.len(), |columns| {
            for (ui, &tab) in columns.iter_mut().zip(Tab::VARIANTS) {
                let name: &str = tab.into();
                if ui.add_sized([ui.available_width(), 22.0], Button::selectable(tab == open, name)).clicked() {
                    chosen = tab;
                }
            }
        });
        if editor.lesson.is_open() != (chosen == Tab::Learn) {
            editor.toggle_lesson();
        }
        if editor.brush.is_out() != (chosen == Tab::Draw) {
            editor.toggle_drawing();
        }
        if !matches!(chosen, Tab::Draw | Tab::Learn) {
            self.tab = chosen;
        }
    }
}

/// From right to left.
fn undo_buttons(ui: &mut Ui, editor: &mut Editor) {
    let redo = ui.add_enabled(editor.history.can_redo(&editor.document), Button::new("↷"));
    if redo.on_hover_text(keys::REDO.after("Redo")).clicked() {
        editor.redo();
    }
    let undo = ui.add_enabled(editor.history.can_undo(&editor.document), Button::new("↶"));
    if undo.on_hover_text(keys::UNDO.after("Undo")).clicked() {
        editor.undo();
    }
}
