//! The side panel: its heading, and its tabs.

use super::{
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

#[derive(Default)]
pub struct SidePanel {
    /// The lesson takes its place while it is open.
    tab: Tab,
    gallery: Gallery,
    measures: Measures,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Terrain,
    View,
    Measure,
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
        self.tabs(ui, &mut scene.editor);
        ui.separator();
        let in_lesson = scene.editor.lesson.is_open();
        egui::ScrollArea::vertical().id_salt((self.tab as u8, in_lesson)).auto_shrink(false).show(ui, |ui| match self
            .tab
        {
            _ if in_lesson => lesson::settings(ui, scene),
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

    fn tabs(&mut self, ui: &mut Ui, editor: &mut Editor) {
        let in_lesson = editor.lesson.is_open();
        let tabs = [
            ("Terrain", Some(Tab::Terrain)),
            ("View", Some(Tab::View)),
            ("Measure", Some(Tab::Measure)),
            ("Learn", None),
        ];
        ui.columns(tabs.len(), |columns| {
            for (ui, (name, tab)) in columns.iter_mut().zip(tabs) {
                let is_open = if in_lesson { tab.is_none() } else { tab == Some(self.tab) };
                if ui.add_sized([ui.available_width(), 22.0], Button::selectable(is_open, name)).clicked() {
                    self.tab = tab.unwrap_or(self.tab);
                    if in_lesson != tab.is_none() {
                        editor.toggle_lesson();
                    }
                }
            }
        });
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
