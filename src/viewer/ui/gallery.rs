//! The presets, as pictures to click.

use super::words;
use crate::viewer::{state::Editor, system::embedded};
use bevy_egui::egui::{
    Align2, Button, Color32, ColorImage, FontId, Grid, Image, Response, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, WidgetInfo, WidgetType, vec2,
};
use orogen::{document::Preset, value::Choice};
use strum::{EnumMessage, VariantArray};

#[derive(Default)]
pub struct Gallery {
    thumbnails: Vec<TextureHandle>,
}

const ACROSS: usize = 4;
/// Between thumbnails, in points.
const GAP: f32 = 4.0;
/// A thumbnail's height over its width.
const ASPECT: f32 = 0.625;

impl Gallery {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        if self.thumbnails.is_empty() {
            for preset in Preset::VARIANTS {
                let image = decode(preset.thumbnail());
                self.thumbnails.push(ui.ctx().load_texture(preset.name(), image, TextureOptions::LINEAR));
            }
        }
        let width = ((ui.available_width() - GAP * (ACROSS - 1) as f32) / ACROSS as f32).floor();
        Grid::new("presets").spacing([GAP, GAP]).show(ui, |ui| {
            ui.spacing_mut().button_padding = vec2(0.0, 0.0);
            // The blank one is in the Draw tab.
            let presets = Preset::VARIANTS.iter().zip(&self.thumbnails).filter(|(preset, _)| **preset != Preset::Blank);
            for (index, (preset, thumbnail)) in presets.enumerate() {
                let button = picture_button(ui, thumbnail, &words::title(preset.name()), width);
                if button.on_hover_text(preset.get_documentation().unwrap_or_default()).clicked() {
                    editor.start_from(preset.document());
                }
                if index % ACROSS == ACROSS - 1 {
                    ui.end_row();
                }
            }
        });
    }
}

/// A picture with its title on a strip along the bottom.
fn picture_button(ui: &mut Ui, picture: &TextureHandle, title: &str, width: f32) -> Response {
    let image = Image::new(picture).fit_to_exact_size(vec2(width, width * ASPECT)).corner_radius(3.0);
    let button = ui.add(Button::image(image).frame(false));
    // A screen reader cannot read a title that is only painted.
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, title));

    let painter = ui.painter();
    let strip = button.rect.with_min_y(button.rect.bottom() - 14.0);
    painter.rect_filled(strip, 0.0, Color32::from_black_alpha(215));
    painter.text(strip.center(), Align2::CENTER_CENTER, title, FontId::proportional(11.5), Color32::WHITE);
    if button.hovered() || button.has_focus() {
        painter.rect_stroke(button.rect, 3.0, Stroke::new(1.5, Color32::WHITE), StrokeKind::Inside);
    }
    button
}

fn decode(png: &[u8]) -> ColorImage {
    let (size, rgb) = embedded::decode(png);
    ColorImage::from_rgb(size, &rgb)
}
