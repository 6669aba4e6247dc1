//! A small map that shows where the camera is, and takes it to wherever is clicked.

use super::{flat::FlatMap, scene::Scene, steering::in_f64, theme};
use crate::viewer::{
    land::{Land, Steering},
    work::FlatPicture,
};
use bevy::math::{DVec2, Vec3Swizzles};
use bevy_egui::egui::{Color32, CursorIcon, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use orogen::{grid::Region, maps::MapKind};
use std::sync::Arc;

/// The overview's longer side, in points.
const SIDE: f32 = 140.0;
/// A single map is shown at this level, which has about a cell for each of those points.
const MAP_LEVEL: u8 = 7;
/// Endless land is shown this many maps each way from the one that the camera is on.
const MAPS_AROUND: i64 = 2;
/// Its level is lower, since more maps share the room.
const ENDLESS_LEVEL: u8 = 5;

pub fn show(ui: &Ui, view: Rect, map: &mut FlatMap, land: &Arc<Land>, scene: &mut Scene) {
    let layout = land.layout();
    let camera = *scene.editor.camera();
    let here = camera.target.xz();
    let region = region_around(land, here);
    let first = layout.ground_from_lattice(region.level, region.first());
    let metres = layout.ground_from_lattice(region.level, region.last()) - first;

    let size = in_f32(metres / metres.max_element()) * SIDE;
    let rect = Rect::from_min_size(view.right_bottom() - size - Vec2::splat(12.0), size);
    let picture = FlatPicture { kind: MapKind::Colour, region, cycle: 0.0 };
    map.show(ui, rect, scene.studies.overview.ask(picture, land));

    let painter = ui.painter_at(rect);
    let on_map = |ground: DVec2| rect.lerp_inside(in_f32((ground - first) / metres));
    let home = Rect::from_two_pos(on_map(-layout.metres / 2.0), on_map(layout.metres / 2.0));
    for outline in [home, rect] {
        painter.rect_stroke(outline, 0.0, Stroke::new(1.0, theme::TEXT), StrokeKind::Inside);
    }
    draw_arrow(&painter, rect.clamp(on_map(here)), camera.bearing);

    let response =
        ui.interact(rect, ui.id().with("overview"), Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::Crosshair);
    if response.clicked()
        && let Some(pointer) = response.interact_pointer_pos()
    {
        let place = first + in_f64((pointer - rect.min) / size) * metres;
        Steering { camera: scene.editor.camera_mut(), land, pixels: scene.panes.pixels }.jump(place);
    }
}

/// The part of the land to show, for a camera at a ground position.
fn region_around(land: &Land, ground: DVec2) -> Region {
    let layout = land.layout();
    if !land.subject.horizon {
        return layout.map(land.deepest.min(MAP_LEVEL));
    }
    let cells = 1 << ENDLESS_LEVEL;
    let map = (ground / layout.metres + 0.5).floor().as_i64vec2();
    let corner = map.to_array().map(|maps| maps << ENDLESS_LEVEL);
    Region::spanning(ENDLESS_LEVEL, corner, corner.map(|v| v + cells)).grown(MAPS_AROUND * cells)
}

fn draw_arrow(painter: &Painter, centre: Pos2, bearing: f64) {
    let ahead = Vec2::angled((bearing as f32 - 90.0).to_radians()) * 8.0;
    let tail = centre - ahead * 0.7;
    let across = ahead.rot90() * 0.65;
    let arrow = vec![centre + ahead, tail - across, tail + across];
    painter.add(Shape::convex_polygon(arrow, Color32::from_rgb(0xff, 0x50, 0x3c), Stroke::new(1.0, Color32::WHITE)));
}

fn in_f32(vector: DVec2) -> Vec2 {
    vec2(vector.x as f32, vector.y as f32)
}
