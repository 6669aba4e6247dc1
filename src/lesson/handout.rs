//! The steps side by side, as an SVG to print.

use super::{Arithmetic, Order, Point, Step, StepKind, words};
use crate::{terrain::Terrain, value::Choice};
use svg::{
    Document, Node,
    node::element::{Group, Line, Polygon, Rectangle, Text},
};

/// One step's card, and the grid on it, in pixels.
const CARD: [f32; 2] = [400.0, 490.0];
const GRID: f32 = 300.0;
const MARGIN: f32 = 50.0;
const CARDS_ACROSS: u8 = 3;

pub fn handout(terrain: &Terrain) -> String {
    let recipe = terrain.recipe();
    let steps = Step::last_of(recipe.size.level()).0 + 1;
    let (width, height) = (CARD[0] * f32::from(CARDS_ACROSS), 90.0 + CARD[1] * f32::from(steps.div_ceil(CARDS_ACROSS)));
    let title = format!(
        "{}, {} edges, seed {}, h = {:.2}. Heights in metres.",
        recipe.method.name(),
        recipe.edges.name(),
        recipe.seed,
        recipe.h()
    );
    let mut page = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("font-family", "sans-serif")
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"))
        .add(text(format!("Terrain by {title}"), [25.0, 36.0], 22.0))
        .add(text(words::NAMING, [25.0, 62.0], 14.0));
    for step in 0..steps {
        let (x, y) = (CARD[0] * f32::from(step % CARDS_ACROSS), 90.0 + CARD[1] * f32::from(step / CARDS_ACROSS));
        page.append(card(terrain, Step(step)).set("transform", format!("translate({x} {y})")));
    }
    page.to_string()
}

fn text(words: impl Into<String>, [x, y]: [f32; 2], size: f32) -> Text {
    Text::new(words).set("x", x).set("y", y).set("font-size", size)
}

fn line([x1, y1]: [f32; 2], [x2, y2]: [f32; 2], colour: &str, width: f32) -> Line {
    Line::new().set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2).set("stroke", colour).set("stroke-width", width)
}

fn card(terrain: &Terrain, step: Step) -> Group {
    let recipe = terrain.recipe();
    let (map, order) = (terrain.map(), Order::of(recipe));
    let (heights, cells) = (terrain.heights(map), map.last()[0]);
    let cell = GRID / cells as f32;
    let on_card = |[x, y]: [i64; 2]| [MARGIN + x as f32 * cell, MARGIN + y as f32 * cell];
    let mut card = Group::new().add(text(step.to_string(), [25.0, 20.0], 18.0).set("font-weight", "bold"));
    for i in 0..=cells {
        card.append(line(on_card([i, 0]), on_card([i, cells]), "#ddd", 1.0));
        card.append(line(on_card([0, i]), on_card([cells, i]), "#ddd", 1.0));
    }

    let example = Arithmetic::of(terrain, order, order.example(step));
    let (shown, here) = (example.shown(), example.point.on(map.level));
    for parent in example.parents.iter().map(|parent| parent.point.on(map.level)).filter(|&[x, y]| map.contains(x, y)) {
        card.append(line(on_card(parent), on_card(here), "#888", 2.0));
    }
    for [x, y] in map.places() {
        let (made_by, [across, down]) = (Point::new(map.level, [x, y]).step(), on_card([x, y]));
        if made_by > step {
            continue;
        }
        let (radius, [red, green, blue]) = ((cell * 0.22).min(7.0), made_by.kind().colour());
        let outline: Vec<_> =
            made_by.kind().outline().iter().flat_map(|[x, y]| [across + x * radius, down + y * radius]).collect();
        let fill = if made_by == step { format!("rgb({red} {green} {blue})") } else { "white".into() };
        card.append(Polygon::new().set("points", outline).set("fill", fill).set("stroke", "black"));
        if cells <= 8 {
            let size = (cell * 0.28).min(13.0);
            let label = text(shown.rounding.height(heights.at(x, y)), [across, down + radius * 1.3 + size], size)
                .set("text-anchor", "middle");
            card.append(label.clone().set("stroke", "white").set("stroke-width", 4));
            card.append(label);
        }
    }

    let mut lines = textwrap::wrap(words::sentence(recipe, step), 54);
    let sum = format!("Row {}, column {}, with offsets within {}:\n{}", here[1], here[0], shown.range, shown.formula);
    if step.kind() != StepKind::Corner {
        lines.extend(textwrap::wrap(&sum, 54));
    }
    for (words, row) in lines.into_iter().zip(0u8..) {
        card.append(text(words, [25.0, MARGIN + GRID + 48.0 + 18.0 * f32::from(row)], 13.0));
    }
    card
}
