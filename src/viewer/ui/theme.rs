//! Colours, type sizes and spacing.

use bevy_egui::egui::{self, Color32, FontFamily, FontId, RichText, TextStyle, Ui, vec2};

pub const ACCENT: Color32 = Color32::from_rgb(0x2f, 0x7d, 0x8c);
pub const PANEL: Color32 = Color32::from_rgb(0x1b, 0x1f, 0x26);
pub const BACKDROP: Color32 = Color32::from_rgb(0x22, 0x27, 0x30);
pub const TEXT: Color32 = Color32::from_rgb(0xd9, 0xde, 0xe6);
pub const FAINT: Color32 = Color32::from_rgb(0x97, 0xa1, 0xb0);
pub const TROUBLE: Color32 = Color32::from_rgb(0xff, 0x9c, 0x8a);

/// Of the side panel, in points.
pub const PANEL_WIDTH: f32 = 320.0;

/// Takes effect in the first pass, and does nothing after it.
pub fn install(context: &egui::Context) {
    if context.cumulative_pass_nr() > 0 {
        return;
    }
    // The monospaced font has the arrows and signs that the other lacks.
    let mut fonts = egui::FontDefinitions::default();
    fonts.families.entry(FontFamily::Proportional).or_default().insert(1, "Hack".into());
    context.set_fonts(fonts);

    context.set_theme(egui::Theme::Dark);
    context.global_style_mut(|style| {
        set_sizes(style);
        set_colours(&mut style.visuals);
        style.interaction.selectable_labels = false;
        // Anything that animates keeps the window awake.
        style.animation_time = 0.0;
        style.visuals.text_cursor.blink = false;
    });
}

fn set_sizes(style: &mut egui::Style) {
    style.text_styles.insert(TextStyle::Body, FontId::proportional(14.0));
    style.text_styles.insert(TextStyle::Button, FontId::proportional(14.0));
    style.text_styles.insert(TextStyle::Small, FontId::proportional(12.0));
    style.text_styles.insert(TextStyle::Heading, FontId::proportional(18.0));
    style.spacing.item_spacing = vec2(6.0, 4.0);
    style.spacing.button_padding = vec2(7.0, 3.0);
    style.spacing.interact_size.y = 22.0;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
}

fn set_colours(visuals: &mut egui::Visuals) {
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL;
    visuals.selection.bg_fill = ACCENT;
    visuals.selection.stroke.color = Color32::WHITE;
    visuals.slider_trailing_fill = true;
    visuals.weak_text_color = Some(FAINT);
    visuals.widgets.noninteractive.fg_stroke.color = TEXT;
    visuals.widgets.inactive.fg_stroke.color = TEXT;
    visuals.widgets.inactive.bg_fill = Color32::from_rgb(0x38, 0x3f, 0x4b);
    visuals.widgets.inactive.weak_bg_fill = Color32::from_rgb(0x2d, 0x33, 0x3e);
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(title.to_uppercase()).small().weak().extra_letter_spacing(1.0));
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(text).small().weak()).wrap());
}

/// The button that does what a panel is for.
pub fn main_button(text: &str) -> egui::Button<'_> {
    egui::Button::new(RichText::new(text).color(Color32::WHITE)).fill(ACCENT)
}
