//! The land as a flat picture.

use super::theme;
use crate::viewer::{
    land::Land,
    system::sleep,
    work::{Derived, FlatPicture},
};
use bevy_egui::egui::{self, Rect, TextureHandle, TextureOptions, Ui};
use orogen::{grid::Region, maps::MapKind};
use std::sync::Arc;

/// Points left free around a whole map.
const MARGIN: f32 = 12.0;
const FINEST_LEVEL: f32 = 11.0;
/// For plasma's colours to turn once round.
const CYCLE_SECONDS: f64 = 6.0;

/// The latest picture.
#[derive(Default)]
pub struct FlatMap {
    texture: Option<TextureHandle>,
}

impl FlatMap {
    /// The whole map, as large as fits in `rect`. `cycles` turns plasma's colours.
    pub fn show_whole(
        &mut self,
        ui: &Ui,
        rect: Rect,
        land: &Arc<Land>,
        kind: MapKind,
        cycles: bool,
        source: &mut Derived<FlatPicture>,
    ) {
        let metres = egui::Vec2::from(land.layout().metres.as_vec2().to_array());
        let size = metres * (rect.shrink(MARGIN).size() / metres).min_elem();
        let mut cycle = 0.0;
        if cycles && kind == MapKind::Plasma {
            cycle = ui.input(|input| (input.time / CYCLE_SECONDS).fract()) as f32;
            sleep::wake();
        }
        let level = (size.max_elem() * ui.pixels_per_point()).log2().round().clamp(1.0, FINEST_LEVEL) as u8;
        // The finest level has one point more than egui's largest texture.
        let largest = Region::spanning(level, [0; 2], [ui.input(|input| input.max_texture_side) as i64 - 1; 2]);
        let region = land.layout().map(level.min(land.ground().map().level)).within(largest);
        ui.painter().rect_filled(rect, 0.0, theme::BACKDROP);
        self.show(
            ui,
            Rect::from_center_size(rect.center(), size),
            source.ask(FlatPicture { kind, region, cycle }, land),
        );
    }

    /// Shows `new`, or else the picture before it.
    pub fn show(&mut self, ui: &Ui, rect: Rect, new: Option<egui::ColorImage>) {
        match (new, &mut self.texture) {
            (Some(picture), Some(texture)) => texture.set(picture, TextureOptions::LINEAR),
            (Some(picture), None) => self.texture = Some(ui.ctx().load_texture("map", picture, TextureOptions::LINEAR)),
            (None, _) => {}
        }
        if let Some(texture) = &self.texture {
            egui::Image::new(texture).paint_at(ui, rect);
        }
    }
}
