//! The grid from above, north up.

use super::{focus::Focus, marks};
use crate::viewer::ui::theme;
use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};
use orogen::{
    grid::Region,
    lesson::{Parent, Point, StepKind},
};

/// A grid with more cells than this is shown only around the focus.
const MOST_CELLS: i64 = 16;
/// The cells a side of such a close-up.
const CLOSE_UP_CELLS: i64 = 8;
/// Parents that are fewer points apart on screen have no room for their weights.
const LEAST_SPACING_FOR_WEIGHTS: f32 = 17.0;
/// A digit's width, as a share of the font's size.
const DIGIT_WIDTH: f32 = 0.56;

pub fn show(ui: &mut Ui, focus: &Focus, picked: &mut Option<Point>) {
    let (response, painter) = ui.allocate_painter(Vec2::splat(ui.available_width()), Sense::CLICK);
    let diagram = Diagram::new(focus, &painter, response.rect);
    if diagram.is_close_up {
        let font = FontId::proportional(10.0);
        painter.text(response.rect.center_top(), Align2::CENTER_TOP, "close-up", font, theme::FAINT);
    }
    diagram.draw_grid();
    diagram.draw_family_outline();
    diagram.draw_points();
    diagram.draw_labels();
    if response.clicked()
        && let Some(pointer) = response.interact_pointer_pos()
    {
        *picked = diagram.point_under(pointer);
    }
    legend(ui);
}

/// Which places are shown, and where on screen. Places are on the level of `map`.
struct Diagram<'a> {
    focus: &'a Focus,
    painter: &'a Painter,
    map: Region,
    /// The places shown, which can reach beyond the map.
    window: Region,
    is_close_up: bool,
    /// The places of the focus's parents, in their order.
    family: Vec<[i64; 2]>,
    /// Where the window's first place is.
    origin: Pos2,
    /// A cell's width on screen.
    cell: f32,
}

/// A number under a point.
struct Label {
    place: [i64; 2],
    text: String,
    /// Whether it belongs to the focus or one of its parents.
    is_family: bool,
}

impl<'a> Diagram<'a> {
    fn new(focus: &'a Focus, painter: &'a Painter, rect: Rect) -> Self {
        let point = focus.arithmetic.point;
        let is_small = 1 << focus.level <= MOST_CELLS;
        let level = if is_small { focus.level } else { point.level.max(MOST_CELLS.ilog2() as u8) };
        let map = Region::map(level);
        let on_map = |parent: &Parent| parent.place.map(|v| v << (level - point.level));
        let family: Vec<_> = focus.arithmetic.parents.iter().map(on_map).collect();
        let window = window(map, point.on(level), &family);

        let is_close_up = window.within(map) != map;
        let area = if is_close_up { rect.shrink(25.0) } else { rect.shrink(20.0).translate(vec2(0.0, -5.0)) };
        let cell = area.width() / (window.columns - 1) as f32;
        Self { focus, painter, map, window, is_close_up, family, origin: area.min, cell }
    }

    fn at(&self, [x, y]: [i64; 2]) -> Pos2 {
        self.origin + vec2((x - self.window.x) as f32, (y - self.window.y) as f32) * self.cell
    }

    fn point_under(&self, pointer: Pos2) -> Option<Point> {
        let cells = ((pointer - self.origin) / self.cell).round();
        let x = self.window.x + cells.x as i64;
        let y = self.window.y + cells.y as i64;
        self.window.within(self.map).contains(x, y).then(|| Point::new(self.map.level, [x, y]))
    }

    fn parent_at(&self, place: [i64; 2]) -> Option<Parent> {
        let index = self.family.iter().position(|&parent| parent == place)?;
        Some(self.focus.arithmetic.parents[index])
    }

    /// How far the point at a place has come, if it is on the map and known.
    fn phase_at(&self, [x, y]: [i64; 2]) -> Option<f32> {
        let phase = self.focus.moment().phase_of(Point::new(self.map.level, [x, y]));
        phase.filter(|_| self.map.contains(x, y))
    }

    fn marker_radius(&self) -> f32 {
        (self.cell * 0.2).min(6.5)
    }

    fn font_size(&self) -> f32 {
        (self.cell * 0.3).round().clamp(10.0, 13.0)
    }

    /// From a point down to the top of its label.
    fn label_drop(&self) -> f32 {
        self.marker_radius() * 1.3 + 4.0
    }

    fn draw_grid(&self) {
        let land = self.window.within(self.map);
        let [east, south] = land.last();
        let area = Rect::from_two_pos(self.at(land.first()), self.at(land.last()));
        self.painter.rect_filled(area, 0.0, Color32::from_white_alpha(9));
        let faint = Stroke::new(1.0, Color32::from_white_alpha(22));
        for x in land.xs() {
            self.painter.line_segment([self.at([x, land.y]), self.at([x, south])], faint);
        }
        for y in land.ys() {
            self.painter.line_segment([self.at([land.x, y]), self.at([east, y])], faint);
        }
    }

    /// The square or diamond that the point is the centre of.
    fn draw_family_outline(&self) {
        let point = self.focus.arithmetic.point;
        let centre = self.at(point.on(self.map.level));
        let colour = marks::colour(point.step().kind());
        let mut outline: Vec<Pos2> = self.family.iter().take(4).map(|&place| self.at(place)).collect();
        outline.sort_by(|a, b| (*a - centre).angle().total_cmp(&(*b - centre).angle()));
        self.painter.add(Shape::convex_polygon(outline, colour.gamma_multiply(0.16), Stroke::new(1.5, colour)));
    }

    fn draw_points(&self) {
        let radius = self.marker_radius();
        for place in self.window.places() {
            let centre = self.at(place);
            if self.phase_at(place).is_some() {
                marks::marker(self.painter, self.focus, Point::new(self.map.level, place), centre, radius);
            } else if let Some(parent) = self.parent_at(place) {
                marks::ghost(self.painter, parent.point, centre, radius);
            } else if self.map.contains(place[0], place[1]) {
                self.painter.circle_filled(centre, 1.5, theme::FAINT);
            }
        }
    }

    /// The heights for a plain mean, and the weights for any other, if there is room.
    fn labels(&self) -> Vec<Label> {
        if self.focus.arithmetic.is_plain_mean() { self.height_labels() } else { self.weight_labels() }
    }

    fn height_labels(&self) -> Vec<Label> {
        let heights = self.focus.partial.terrain.heights(self.window);
        let text_at = |[x, y]: [i64; 2]| self.focus.shown.rounding.height(heights.at(x, y));
        let longest = self.window.places().map(|place| text_at(place).chars().count()).max().unwrap_or(0);
        let width = longest as f32 * self.font_size() * DIGIT_WIDTH + 3.0;
        let height = self.label_drop() + self.font_size() + self.marker_radius();
        let mut labels = Vec::new();
        if width.max(height) < self.cell {
            for place in self.window.places() {
                let is_parent = self.parent_at(place).is_some();
                let is_focus = Point::new(self.map.level, place) == self.focus.arithmetic.point;
                if is_parent || self.phase_at(place) == Some(1.0) {
                    labels.push(Label { place, text: text_at(place), is_family: is_focus || is_parent });
                }
            }
        }
        labels
    }

    fn weight_labels(&self) -> Vec<Label> {
        let cells_apart = 1 << (self.map.level - self.focus.arithmetic.point.level);
        let mut labels = Vec::new();
        if self.cell * cells_apart as f32 > LEAST_SPACING_FOR_WEIGHTS {
            for place in self.window.places() {
                if let Some(parent) = self.parent_at(place) {
                    let text = format!("{:.3}", parent.weight).replace("0.", ".").replace('-', "−");
                    labels.push(Label { place, text, is_family: true });
                }
            }
        }
        labels
    }

    /// Leaves out any that would cover an earlier one.
    fn draw_labels(&self) {
        let mut taken: Vec<Rect> = Vec::new();
        for Label { place, text, is_family } in self.labels() {
            let colour = if is_family { Color32::WHITE } else { theme::FAINT };
            let galley = self.painter.layout_no_wrap(text, FontId::proportional(self.font_size()), colour);
            let rect = Align2::CENTER_TOP.anchor_size(self.at(place) + vec2(0.0, self.label_drop()), galley.size());
            if !taken.iter().any(|other| other.intersects(rect)) {
                self.painter.rect_filled(rect.expand2(vec2(1.0, 0.0)), 2.0, theme::PANEL.gamma_multiply(0.85));
                self.painter.galley(rect.min, galley, Color32::WHITE);
                taken.push(rect);
            }
        }
    }
}

/// The square of places to show: the map or the part of it around `centre`, and the whole `family`.
fn window(map: Region, centre: [i64; 2], family: &[[i64; 2]]) -> Region {
    let cells = map.last()[0];
    let shown = if cells <= MOST_CELLS { cells } else { CLOSE_UP_CELLS };
    let mut least = centre.map(|v| (v - shown / 2).clamp(0, cells - shown));
    let mut most = least.map(|v| v + shown);
    for place in family {
        for axis in [0, 1] {
            least[axis] = least[axis].min(place[axis]);
            most[axis] = most[axis].max(place[axis]);
        }
    }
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
