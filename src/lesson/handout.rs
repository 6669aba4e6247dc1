//! The steps side by side, as an SVG to print.

use super::{Arithmetic, Order, Point, Rounding, Step, StepKind, words};
use crate::{grid::Region, terrain::Terrain, value::Choice};
use svg::{
    Document, Node,
    node::element::{Group, Line, Polygon, Rectangle, Text},
};

// Lengths are in pixels. Each step has a card, with a grid and some words under it.
const CARD_WIDTH: f32 = 400.0;
const CARD_HEIGHT: f32 = 490.0;
const CARDS_ACROSS: u8 = 3;
const GRID_SIDE: f32 = 300.0;
/// From a card's top left corner to its grid's.
const GRID_MARGIN: f32 = 50.0;
const TEXT_MARGIN: f32 = 25.0;
/// The room above the cards.
const TITLE_HEIGHT: f32 = 90.0;
/// The characters that fit across a card.
const LINE_LENGTH: usize = 54;
/// A grid with more cells a side has no room for heights.
const MOST_LABELLED_CELLS: i64 = 8;

/// The text of an SVG, with a card for every step up to the terrain's size and a worked sum on each.
pub fn handout(terrain: &Terrain) -> String {
    let recipe = terrain.recipe();
    let steps = Step::last_of(recipe.size.level()).0 + 1;
    let width = CARD_WIDTH * f32::from(CARDS_ACROSS);
    let height = TITLE_HEIGHT + CARD_HEIGHT * f32::from(steps.div_ceil(CARDS_ACROSS));
    let title = format!(
        "Terrain by {}, {} edges, seed {}, h = {:.2}. Heights in metres.",
        recipe.method.name(),
        recipe.edges.name(),
        recipe.seed,
        recipe.h()
    );
    let mut page = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("font-family", "sans-serif")
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"))
        .add(text(title, [TEXT_MARGIN, 36.0], 22.0))
        .add(text(words::NAMING, [TEXT_MARGIN, 62.0], 14.0));
    for step in 0..steps {
        let x = CARD_WIDTH * f32::from(step % CARDS_ACROSS);
        let y = TITLE_HEIGHT + CARD_HEIGHT * f32::from(step / CARDS_ACROSS);
        page.append(Card::draw(terrain, Step(step)).set("transform", format!("translate({x} {y})")));
    }
    page.to_string()
}

/// One step's card, while it is being drawn.
struct Card<'a> {
    terrain: &'a Terrain,
    step: Step,
    map: Region,
    /// A side of the map.
    cells: i64,
    /// The width of one, in pixels.
    cell: f32,
    shapes: Group,
}

impl<'a> Card<'a> {
    fn draw(terrain: &'a Terrain, step: Step) -> Group {
        let map = terrain.map();
        let cells = map.last()[0];
        let order = Order::of(terrain.recipe());
        let example = Arithmetic::of(terrain, order, order.example(step));

        let title = text(step.to_string(), [TEXT_MARGIN, 20.0], 18.0).set("font-weight", "bold");
        let shapes = Group::new().add(title);
        let mut card = Self { terrain, step, map, cells, cell: GRID_SIDE / cells as f32, shapes };
        card.add_grid();
        card.add_lines_from_parents(&example);
        card.add_points(example.shown().rounding);
        card.add_words(&example);
        card.shapes
    }

    fn at(&self, [x, y]: [i64; 2]) -> [f32; 2] {
        [GRID_MARGIN + x as f32 * self.cell, GRID_MARGIN + y as f32 * self.cell]
    }

    fn add_grid(&mut self) {
        for i in 0..=self.cells {
            self.shapes.append(line(self.at([i, 0]), self.at([i, self.cells]), "#ddd", 1.0));
            self.shapes.append(line(self.at([0, i]), self.at([self.cells, i]), "#ddd", 1.0));
        }
    }

    fn add_lines_from_parents(&mut self, example: &Arithmetic) {
        let here = self.at(example.point.on(self.map.level));
        for parent in &example.parents {
            let [x, y] = parent.point.on(self.map.level);
            if self.map.contains(x, y) {
                self.shapes.append(line(self.at([x, y]), here, "#888", 2.0));
            }
        }
    }

    /// The known points. Those that this step adds are coloured.
    fn add_points(&mut self, rounding: Rounding) {
        let heights = self.terrain.heights(self.map);
        let radius = (self.cell * 0.22).min(7.0);
        let font_size = (self.cell * 0.28).min(13.0);
        for [x, y] in self.map.places() {
            let made_by = Point::new(self.map.level, [x, y]).step();
            if made_by > self.step {
                continue;
            }
            let [across, down] = self.at([x, y]);
            self.shapes.append(marker(made_by.kind(), [across, down], radius, made_by == self.step));
            if self.cells <= MOST_LABELLED_CELLS {
                let under = [across, down + radius * 1.3 + font_size];
                let label = text(rounding.height(heights.at(x, y)), under, font_size).set("text-anchor", "middle");
                // A white halo goes first, to keep lines from crossing the number.
                self.shapes.append(label.clone().set("stroke", "white").set("stroke-width", 4));
                self.shapes.append(label);
            }
        }
    }

    fn add_words(&mut self, example: &Arithmetic) {
        let shown = example.shown();
        let [column, row] = example.point.on(self.map.level);
        let sum = format!("Row {row}, column {column}, with offsets within {}:\n{}", shown.range, shown.formula);
        let mut lines = textwrap::wrap(words::sentence(self.terrain.recipe(), self.step), LINE_LENGTH);
        if self.step.kind() != StepKind::Corner {
            lines.extend(textwrap::wrap(&sum, LINE_LENGTH));
        }
        for (words, index) in lines.into_iter().zip(0u8..) {
            let down = GRID_MARGIN + GRID_SIDE + 48.0 + 18.0 * f32::from(index);
            self.shapes.append(text(words, [TEXT_MARGIN, down], 13.0));
        }
    }
}

fn marker(kind: StepKind, [across, down]: [f32; 2], radius: f32, is_coloured: bool) -> Polygon {
    let outline: Vec<_> = kind.outline().iter().flat_map(|[x, y]| [across + x * radius, down + y * radius]).collect();
    let [red, green, blue] = kind.colour();
    let fill = if is_coloured { format!("rgb({red} {green} {blue})") } else { "white".into() };
    Polygon::new().set("points", outline).set("fill", fill).set("stroke", "black")
}

fn text(words: impl Into<String>, [x, y]: [f32; 2], size: f32) -> Text {
    Text::new(words).set("x", x).set("y", y).set("font-size", size)
}

fn line([x1, y1]: [f32; 2], [x2, y2]: [f32; 2], colour: &str, width: f32) -> Line {
    Line::new().set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2).set("stroke", colour).set("stroke-width", width)
}
