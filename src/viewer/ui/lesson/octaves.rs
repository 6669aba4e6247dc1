//! The lesson for Fourier synthesis, which has waves where the others have points.

use super::marks;
use crate::viewer::ui::theme;
use bevy_egui::egui::{Align2, Color32, FontId, Rect, RichText, Sense, Ui, Vec2, vec2};
use orogen::{
    lesson::{Moment, StepKind, octaves},
    recipe::{Resolved, Surface},
};
use std::cmp::Ordering;

/// In a narrower one the number could not be read.
const NARROWEST_LABELLED_RING: f32 = 6.0;
/// How brightly the octaves already added are lit, from 0 to 1.
const EARLIER_GLOW: f32 = 0.4;

pub fn caption(ui: &mut Ui, recipe: &Resolved, moment: &Moment) {
    let octave = moment.step.level();
    let title =
        if octave == 0 { "No waves yet".into() } else { format!("Octave {octave} of {}", octaves::count(recipe)) };
    ui.label(RichText::new(title).size(17.0).color(marks::colour(moment.step.kind())));
    ui.label(octaves::sentence(octave));
    let note = match recipe.surface {
        Surface::Fractal => {
            format!("Together, each octave's waves are 2^−h = {:.2} times as high as the last's.", (-recipe.h()).exp2())
        }
        _ => "Only waves of about the feature size have any height.".into(),
    };
    theme::note(ui, note + " Every wave covers the whole map, so no part of it can be refined alone.");
}

/// The plane of frequencies, with a square ring for each octave.
pub fn diagram(ui: &mut Ui, recipe: &Resolved, moment: &Moment) {
    let (response, painter) = ui.allocate_painter(Vec2::splat(ui.available_width()), Sense::hover());
    let area = response.rect.shrink(8.0);
    let count = octaves::count(recipe);
    let now = moment.step.level();
    let ring = area.width() / 2.0 / (f32::from(count) + 0.5);
    for octave in (0..=count).rev() {
        let square = Rect::from_center_size(area.center(), Vec2::splat(2.0 * ring * (f32::from(octave) + 0.5)));
        painter.rect_filled(square, 0.0, theme::PANEL);
        // No wave lies in the very middle.
        if octave == 0 {
            continue;
        }
        let glow = match octave.cmp(&now) {
            Ordering::Less => EARLIER_GLOW,
            Ordering::Equal => moment.phase,
            Ordering::Greater => 0.0,
        };
        let fill = Color32::from_gray(48).lerp_to_gamma(marks::colour(StepKind::Square), glow);
        painter.rect_filled(square.shrink(1.0), 0.0, fill);
        if ring >= NARROWEST_LABELLED_RING {
            let place = square.center_top() + vec2(0.0, ring / 2.0);
            let font = FontId::proportional(ring.round().min(13.0) - 1.0);
            painter.text(place, Align2::CENTER_CENTER, 1 << (octave - 1), font, Color32::WHITE);
        }
    }
    theme::note(ui, "Waves across the map, by octave");
}
