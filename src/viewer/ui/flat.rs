//! The land as a flat picture.

use super::{derived::Derived, theme};
use crate::viewer::{
    land::{Land, Subject},
    sleep,
};
use bevy_egui::egui::{self, Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, vec2};
use orogen::{
    grid::{Heightmap, Region},
    maps::{MapKind, Painter},
    mesh::fill_vertices,
};
use std::sync::Arc;

#[derive(Default)]
pub struct FlatMap {
    pictures: Derived<(Subject, MapKind, Region, f32), ColorImage>,
    texture: Option<TextureHandle>,
}

impl FlatMap {
    /// The whole map, as large as fits in `rect`. `cycles` turns plasma's colours.
    pub fn show_whole(&mut self, ui: &Ui, rect: Rect, land: &Arc<Land>, kind: MapKind, cycles: bool) {
        let metres = land.layout().metres.as_vec2();
        let size = vec2(metres.x, metres.y) * ((rect.size() - vec2(24.0, 24.0)) / vec2(metres.x, metres.y)).min_elem();
        let mut cycle = 0.0;
        if cycles && kind == MapKind::Plasma {
            cycle = ui.input(|input| (input.time / 6.0).fract()) as f32;
            sleep::wake();
        }
        let level = (size.max_elem() * ui.pixels_per_point()).log2().round().clamp(1.0, 11.0) as u8;
        // Level 11 has one point more than egui's largest texture.
        let largest = Region::spanning(level, [0; 2], [ui.input(|input| input.max_texture_side) as i64 - 1; 2]);
        let region = land.layout().map(level.min(land.ground().map().level)).within(largest);
        ui.painter().rect_filled(rect, 0.0, theme::BACKDROP);
        self.show(ui, Rect::from_center_size(rect.center(), size), land, (kind, region, cycle));
    }

    pub fn show(&mut self, ui: &Ui, rect: Rect, land: &Arc<Land>, (kind, region, cycle): (MapKind, Region, f32)) {
        let (key, land) = ((land.subject.clone(), kind, region, cycle), land.clone());
        if let Some(picture) = self.pictures.update(key, move || paint(&land, kind, region, cycle)) {
            match &mut self.texture {
                Some(texture) => texture.set(picture, TextureOptions::LINEAR),
                None => self.texture = Some(ui.ctx().load_texture("map", picture, TextureOptions::LINEAR)),
            }
        }
        if let Some(texture) = &self.texture {
            egui::Image::new(texture).paint_at(ui, rect);
        }
    }
}

fn paint(land: &Land, kind: MapKind, region: Region, cycle: f32) -> ColorImage {
    let (mut heights, mut vertices) = (Heightmap::default(), Vec::new());
    land.ground().fill_with_margin(region, 1, &mut heights);
    fill_vertices(&heights, region, land.layout().cell(region.level), &land.ramp, &mut vertices);
    let painter = Painter::new(kind, &land.subject.recipe, &land.terrain, cycle);
    let pixel = |(vertex, place)| match painter.pixel(vertex, land.layout().ground_from_lattice(region.level, place)) {
        // Snow has no colour channel of its own, so it is shown as white.
        [red, green, blue, snow] if kind == MapKind::Splat => Color32::from_rgb(red + snow, green + snow, blue + snow),
        [red, green, blue, _] => Color32::from_rgb(red, green, blue),
    };
    ColorImage::new([region.columns, region.rows], vertices.iter().zip(region.places()).map(pixel).collect())
}
