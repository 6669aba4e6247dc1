//! The grid from above, north up.

use super::{focus::Focus, marks};
use crate::viewer::ui::theme;
use bevy_egui::egui::{Align2, Color32, FontId, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};
use orogen::{
    grid::Region,
    lesson::{Point, StepKind},
};

/// A grid with more cells than this is shown only around the focus.
const MOST_CELLS: i64 = 16;

pub fn show(ui: &mut Ui, focus: &Focus, picked: &mut Option<Point>) {
    let (response, painter) = ui.allocate_painter(Vec2::splat(ui.available_width()), Sense::CLICK);
    let sum = &focus.arithmetic;
    let level =
        if 1 << focus.level <= MOST_CELLS { focus.level } else { sum.point.level.max(MOST_CELLS.ilog2() as u8) };
    let map = Region::map(level);
    let family: Vec<_> =
        sum.parents.iter().map(|parent| parent.place.map(|v| v << (level - sum.point.level))).collect();
    let window = window(map, sum.point.on(level), &family);

    let land = window.within(map);
    let area = if land == map {
        response.rect.shrink(20.0).translate(vec2(0.0, -5.0))
    } else {
        let font = FontId::proportional(10.0);
        painter.text(response.rect.center_top(), Align2::CENTER_TOP, "close-up", font, theme::FAINT);
        response.rect.shrink(25.0)
    };
    let cell = area.width() / (window.columns - 1) as f32;
    let at = |[x, y]: [i64; 2]| area.min + vec2((x - window.x) as f32, (y - window.y) as f32) * cell;
    painter.rect_filled(Rect::from_two_pos(at(land.first()), at(land.last())), 0.0, Color32::from_white_alpha(9));
    let faint = Stroke::new(1.0, Color32::from_white_alpha(22));
    land.xs().for_each(|x| _ = painter.line_segment([at([x, land.y]), at([x, land.last()[1]])], faint));
    land.ys().for_each(|y| _ = painter.line_segment([at([land.x, y]), at([land.last()[0], y])], faint));

    // The square or diamond that the point is the centre of.
    let (centre, colour) = (at(sum.point.on(level)), marks::colour(sum.point.step().kind()));
    let mut outline: Vec<Pos2> = family.iter().take(4).map(|&place| at(place)).collect();
    outline.sort_by(|a, b| (*a - centre).angle().total_cmp(&(*b - centre).angle()));
    painter.add(Shape::convex_polygon(outline, colour.gamma_multiply(0.16), Stroke::new(1.5, colour)));

    let (radius, font) = ((cell * 0.2).min(6.5), FontId::proportional((cell * 0.3).round().clamp(10.0, 13.0)));
    let heights = focus.partial.terrain.heights(window);
    let number = |[x, y]: [i64; 2]| focus.shown.rounding.height(heights.at(x, y));
    let longest = window.places().map(|place| number(place).chars().count()).max().unwrap_or(0);
    let drop = radius * 1.3 + 4.0;
    let room_needed = (longest as f32 * font.size * 0.56 + 3.0).max(drop + font.size + radius);
    let all_fit = sum.is_plain_mean() && room_needed < cell;
    let mut labels = Vec::new();
    for place in window.places() {
        let (point, parent) =
            (Point::new(level, place), family.iter().position(|&parent| parent == place).map(|k| sum.parents[k]));
        let phase = focus.moment().phase_of(point).filter(|_| map.contains(place[0], place[1]));
        match (phase, parent) {
            (Some(_), _) => marks::marker(&painter, focus, point, at(place), radius),
            (None, Some(parent)) => marks::ghost(&painter, parent.point, at(place), radius),
            (None, None) if map.contains(place[0], place[1]) => _ = painter.circle_filled(at(place), 1.5, theme::FAINT),
            (None, None) => {}
        }
        let is_family = point == sum.point || parent.is_some();
        match parent {
            Some(parent) if !sum.is_plain_mean() && cell * (1 << (level - sum.point.level)) as f32 > 17.0 => {
                labels.push((place, format!("{:.3}", parent.weight).replace("0.", ".").replace('-', "−"), true))
            }
            _ if all_fit && (phase == Some(1.0) || parent.is_some()) => labels.push((place, number(place), is_family)),
            _ => {}
        }
    }
    let mut taken: Vec<Rect> = Vec::new();
    for (place, text, is_family) in labels {
        let galley = painter.layout_no_wrap(text, font.clone(), if is_family { Color32::WHITE } else { theme::FAINT });
        let rect = Align2::CENTER_TOP.anchor_size(at(place) + vec2(0.0, drop), galley.size());
        if !taken.iter().any(|other| other.intersects(rect)) {
            painter.rect_filled(rect.expand2(vec2(1.0, 0.0)), 2.0, theme::PANEL.gamma_multiply(0.85));
            painter.galley(rect.min, galley, Color32::WHITE);
            taken.push(rect);
        }
    }

    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        let way = ((pointer - area.min) / cell).round();
        let [x, y] = [window.x + way.x as i64, window.y + way.y as i64];
        *picked = land.contains(x, y).then(|| Point::new(level, [x, y]));
    }
    legend(ui);
}

/// The square of places to show: the map or the part of it around `centre`, and the whole `family`.
fn window(map: Region, centre: [i64; 2], family: &[[i64; 2]]) -> Region {
    let cells = map.last()[0];
    let shown = if cells <= MOST_CELLS { cells } else { 8 };
    let first = centre.map(|v| (v - shown / 2).clamp(0, cells - shown));
    let least = [0, 1].map(|axis| family.iter().map(|place| place[axis]).fold(first[axis], i64::min));
    let most = [0, 1].map(|axis| family.iter().map(|place| place[axis]).fold(first[axis] + shown, i64::max));
    let side = (most[0] - least[0]).max(most[1] - least[1]);
    Region::spanning(map.level, least, least.map(|v| v + side))
}

fn legend(ui: &mut Ui) {
    ui.spacing_mut().interact_size.y = 14.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for kind in [StepKind::Corner, StepKind::Diamond, StepKind::Square] {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(13.0), Sense::hover());
            ui.painter().add(marks::shape(kind, rect.center(), 4.5, marks::colour(kind), Stroke::NONE));
            ui.small(format!("{kind} "));
        }
    });
}
