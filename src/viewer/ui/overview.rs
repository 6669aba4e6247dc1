//! A small map that shows where the camera is, and takes it to wherever is clicked.

use super::{flat::FlatMap, scene::Scene, steering::in_f64, theme};
use crate::viewer::{
    land::{Land, Steering},
    work::FlatPicture,
};
use bevy::math::{DVec2, Vec3Swizzles};
use bevy_egui::egui::{Color32, CursorIcon, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use orogen::{grid::Region, maps::MapKind};
use std::sync::Arc;

pub fn show(ui: &Ui, view: Rect, map: &mut FlatMap, land: &Arc<Land>, scene: &mut Scene) {
    let layout = land.layout();
    let camera = *scene.editor.camera();
    let here = camera.target.xz();
    let region = if land.subject.horizon {
        // Five maps a side, around the one that the camera is on.
        let corner = (here / layout.metres + 0.5).floor().as_i64vec2().to_array().map(|map| map << 5);
        Region::spanning(5, corner, corner.map(|v| v + 32)).grown(64)
    } else {
        layout.map(land.deepest.min(7))
    };
    let [first, last] = [region.first(), region.last()].map(|point| layout.ground_from_lattice(region.level, point));
    let to_vec = |metres: DVec2| vec2(metres.x as f32, metres.y as f32);
    let size = to_vec((last - first) / (last - first).max_element()) * 140.0;
    let rect = Rect::from_min_size(view.right_bottom() - size - Vec2::splat(12.0), size);
    map.show(ui, rect, scene.studies.overview.ask(FlatPicture { kind: MapKind::Colour, region, cycle: 0.0 }, land));

    let (painter, on_map) =
        (ui.painter_at(rect), |ground: DVec2| rect.lerp_inside(to_vec((ground - first) / (last - first))));
    let home = Rect::from_two_pos(on_map(-layout.metres / 2.0), on_map(layout.metres / 2.0));
    for outline in [home, rect] {
        painter.rect_stroke(outline, 0.0, Stroke::new(1.0, theme::TEXT), StrokeKind::Inside);
    }
    let (centre, ahead) = (rect.clamp(on_map(here)), Vec2::angled((camera.bearing as f32 - 90.0).to_radians()) * 8.0);
    let arrow =
        vec![centre + ahead, centre - ahead * 0.7 - ahead.rot90() * 0.65, centre - ahead * 0.7 + ahead.rot90() * 0.65];
    painter.add(Shape::convex_polygon(arrow, Color32::from_rgb(0xff, 0x50, 0x3c), Stroke::new(1.0, Color32::WHITE)));

    let response =
        ui.interact(rect, ui.id().with("overview"), Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::Crosshair);
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        let place = first + in_f64((pointer - rect.min) / size) * (last - first);
        Steering { camera: scene.editor.camera_mut(), land, pixels: scene.panes.pixels }.jump(place);
    }
}
