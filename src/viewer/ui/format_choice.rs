//! Asking which way to take an ambiguous heightmap.

use super::{theme, words};
use crate::viewer::{
    state::{Editor, Reading, Request},
    work::Preview,
};
use bevy_egui::egui::{
    self, Align2, Button, Image, Key, Rect, TextureHandle, TextureOptions, Ui, WidgetInfo, WidgetType, vec2,
};
use orogen::formats::Encoding;
use std::ops::ControlFlow;
use strum::EnumMessage;

/// Of a picture, in points.
const SIDE: f32 = 128.0;

pub struct FormatChoice {
    reading: Reading,
    /// The likeliest first.
    options: Vec<(Preview, TextureHandle)>,
}

impl FormatChoice {
    pub fn new(context: &egui::Context, reading: Reading, previews: Vec<Preview>) -> Self {
        let with_texture = |preview: Preview| {
            let texture = context.load_texture("preview", preview.picture.clone(), TextureOptions::LINEAR);
            (preview, texture)
        };
        Self { reading, options: previews.into_iter().map(with_texture).collect() }
    }

    /// Breaks once the user has chosen, or has given up.
    pub fn show(&self, context: &egui::Context, view: Rect, editor: &mut Editor) -> ControlFlow<()> {
        let mut is_open = !context.input(|input| input.key_pressed(Key::Escape));
        let mut chosen = None;
        let window = egui::Window::new("Which is your land?").open(&mut is_open).collapsible(false).resizable(false);
        window.pivot(Align2::CENTER_TOP).default_pos(view.center_top() + vec2(0.0, 60.0)).show(context, |ui| {
            ui.set_width((SIDE + 20.0) * self.options.len().max(2) as f32);
            theme::note(ui, "This file does not say how it stores its heights. Click the one that looks right, with likely heights.");
            ui.horizontal_top(|ui| {
                for (preview, texture) in &self.options {
                    if ui.vertical(|ui| option(ui, preview, texture)).inner {
                        chosen = Some(preview.format);
                    }
                }
            });
        });
        if chosen.is_some() {
            let mut reading = self.reading.clone();
            reading.hints.format = chosen;
            editor.requests.push(Request::Read(reading));
        }
        if is_open && chosen.is_none() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// Returns whether it was clicked.
fn option(ui: &mut Ui, preview: &Preview, texture: &TextureHandle) -> bool {
    let name = match preview.format {
        Encoding::U8 => "8-bit",
        Encoding::U16 => "16-bit, Windows",
        Encoding::U16Be => "16-bit, Macintosh",
        Encoding::F32 => "32-bit floats",
        Encoding::Terrarium => "Terrarium",
        Encoding::TerrainRgb => "Terrain-RGB",
    };
    ui.set_width(SIDE + 12.0);
    let button = ui.add(Button::image(Image::new(texture).fit_to_exact_size(vec2(SIDE, SIDE))));
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    ui.strong(name);
    let [low, high] = [preview.heights.low, preview.heights.high]
        .map(|height| words::metres(height.into(), preview.heights.span().into()));
    theme::note(ui, format!("{low} to {high} m"));
    button.on_hover_text(preview.format.get_documentation().unwrap_or_default()).clicked()
}
