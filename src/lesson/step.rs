//! The algorithm as a list of steps, and each step as a list of points.

use crate::recipe::Resolved;
use serde::Serialize;
use std::fmt;
use strum::Display;

/// Which points a step adds. Tutorials disagree on the last two names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum StepKind {
    /// The four that the map starts with.
    Corner,
    /// The centres of squares, which leaves a pattern of diamonds.
    Diamond,
    /// The centres of diamonds, which leaves squares again.
    Square,
}

/// 0 is the corners, 1 the first diamond step, 2 the first square step, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step(pub u8);

impl Step {
    /// The step that completes `level`.
    pub fn last_of(level: u8) -> Self {
        Self(2 * level)
    }

    /// The iteration, counted from 1, which is also the level that the step adds to.
    pub fn level(self) -> u8 {
        self.0.div_ceil(2)
    }

    /// After the corners, diamond and square steps alternate.
    pub fn kind(self) -> StepKind {
        match self.0 {
            0 => StepKind::Corner,
            odd if odd % 2 == 1 => StepKind::Diamond,
            _ => StepKind::Square,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind() {
            StepKind::Corner => f.write_str("The four corners"),
            kind => write!(f, "Iteration {}: {kind} step", self.level()),
        }
    }
}

/// A point, at the level that first has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// The iteration that adds it, or 0 for a corner.
    pub level: u8,
    /// Cells of that level, east of the map's north-west corner.
    pub x: i64,
    /// Cells of that level, south of the same corner.
    pub y: i64,
}

impl Point {
    /// The point at a place on `level`. A place with both coordinates even belongs to an earlier level.
    pub fn new(level: u8, [x, y]: [i64; 2]) -> Self {
        let older = (x | y).trailing_zeros().min(level.into());
        Self { level: level - older as u8, x: x >> older, y: y >> older }
    }

    /// Its coordinates at its own level or a finer one.
    pub fn on(self, level: u8) -> [i64; 2] {
        [self.x, self.y].map(|v| v << (level - self.level))
    }

    /// The one that gives it its height.
    pub fn step(self) -> Step {
        let is_centre = self.level > 0 && self.x % 2 != 0 && self.y % 2 != 0;
        Step(2 * self.level - u8::from(is_centre))
    }
}

/// The order of the points within each step: as one reads, from the north-west.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// On a wrapped map the last row and column are the first again, and take no turn of their own.
    pub wraps: bool,
}

impl Order {
    /// For the map of `recipe`.
    pub fn of(recipe: &Resolved) -> Self {
        Self { wraps: recipe.wraps() }
    }

    /// A point that can stand for its whole step: the one nearest the middle of the map.
    pub fn example(self, step: Step) -> Point {
        let level = step.level();
        let middle = (1 << level) / 2;
        let odd = (middle - 1) | 1;
        let even = middle & !1;
        match step.kind() {
            StepKind::Corner => self.point(step, 0),
            StepKind::Diamond => Point { level, x: odd, y: odd },
            StepKind::Square => Point { level, x: odd, y: even },
        }
    }

    /// How many points a row of the square step's level has.
    fn width(self, step: Step) -> u64 {
        (1 << step.level()) + u64::from(!self.wraps)
    }

    /// How many turns the step has. The four corners come at once.
    pub fn count(self, step: Step) -> u64 {
        match step.kind() {
            StepKind::Corner => 1,
            StepKind::Diamond => 1 << (2 * (step.level() - 1)),
            StepKind::Square => self.width(step).pow(2) / 2,
        }
    }

    /// Whose turn it is, counted from 0. This undoes [`Order::turn`].
    pub fn point(self, step: Step, turn: u64) -> Point {
        let [x, y] = match step.kind() {
            StepKind::Corner => [0, 0],
            StepKind::Diamond => {
                let squares = 1 << (step.level() - 1);
                [2 * (turn % squares) + 1, 2 * (turn / squares) + 1]
            }
            StepKind::Square => {
                // Sides are the dark squares of a chessboard: one in every two places.
                let width = self.width(step);
                let [first, second] = [2 * turn, 2 * turn + 1].map(|place| [place % width, place / width]);
                let is_dark = (first[0] + first[1]) % 2 == 1;
                if is_dark { first } else { second }
            }
        };
        Point { level: step.level(), x: x as i64, y: y as i64 }
    }

    /// The point's turn in its step. One beyond the border comes with the nearest inside.
    pub fn turn(self, point: Point) -> u64 {
        let step = point.step();
        let cells = 1 << point.level;
        let onto_map = |v: i64| if self.wraps { v.rem_euclid(cells) } else { v.clamp(0, cells) };
        let x = onto_map(point.x) as u64;
        let y = onto_map(point.y) as u64;
        let turn = match step.kind() {
            StepKind::Corner => 0,
            StepKind::Diamond => y / 2 * (cells as u64 / 2) + x / 2,
            StepKind::Square => (y * self.width(step) + x) / 2,
        };
        turn.min(self.count(step) - 1)
    }
}
