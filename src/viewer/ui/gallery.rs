//! The presets, as pictures to click.

use super::words;
use crate::viewer::{state::Editor, system::embedded};
use bevy_egui::egui::{self, Button, ColorImage, Image, TextureHandle, TextureOptions, Ui, vec2};
use orogen::{document::Preset, value::Choice};
use strum::{EnumMessage, VariantArray};

#[derive(Default)]
pub struct Gallery {
    thumbnails: Vec<TextureHandle>,
}

const ACROSS: usize = 4;

impl Gallery {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        if self.thumbnails.is_empty() {
            self.thumbnails = Preset::VARIANTS
                .iter()
                .map(|preset| ui.ctx().load_texture(preset.name(), decode(preset.thumbnail()), TextureOptions::LINEAR))
                .collect();
        }
        let width = ((ui.available_width() - 4.0 * (ACROSS - 1) as f32) / ACROSS as f32).floor();
        egui::Grid::new("presets").spacing([4.0, 4.0]).show(ui, |ui| {
            ui.spacing_mut().button_padding = vec2(0.0, 0.0);
            for (index, (preset, thumbnail)) in Preset::VARIANTS.iter().zip(&self.thumbnails).enumerate() {
                let button = ui.add(
                    Button::image(
                        Image::new(thumbnail).fit_to_exact_size(vec2(width, width * 0.625)).corner_radius(3.0),
                    )
                    .frame(false),
                );
                button.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::WidgetType::Button, true, words::title(preset.name()))
                });
                let strip = button.rect.with_min_y(button.rect.bottom() - 14.0);
                ui.painter().rect_filled(strip, 0.0, egui::Color32::from_black_alpha(215));
                ui.painter().text(
                    strip.center(),
                    egui::Align2::CENTER_CENTER,
                    words::title(preset.name()),
                    egui::FontId::proportional(11.5),
                    egui::Color32::WHITE,
                );
                if button.hovered() || button.has_focus() {
                    ui.painter().rect_stroke(
                        button.rect,
                        3.0,
                        egui::Stroke::new(1.5, egui::Color32::WHITE),
                        egui::StrokeKind::Inside,
                    );
                }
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

fn decode(png: &[u8]) -> ColorImage {
    let (size, rgb) = embedded::decode(png);
    ColorImage::from_rgb(size, &rgb)
}
