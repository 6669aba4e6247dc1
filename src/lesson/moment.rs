//! How far the algorithm has got.

use super::{Order, Point, Step};
use crate::smoothstep;
use std::ops::Range;

/// A place in the lesson. It is a few numbers, however many points lie behind it.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub order: Order,
    pub step: Step,
    /// The turns of the points on their way. Earlier ones are in place, and later ones unknown.
    pub arriving: Range<u64>,
    /// How far they have come, from 0 to 1.
    pub phase: f32,
}

impl Moment {
    /// When `turns` of the step's points are in place.
    pub fn after(order: Order, step: Step, turns: u64) -> Self {
        Self { order, step, arriving: turns - 1..turns, phase: 1.0 }
    }

    pub fn end_of(order: Order, step: Step) -> Self {
        Self::after(order, step, order.count(step))
    }

    pub fn ends_its_step(&self) -> bool {
        self.arriving.end == self.order.count(self.step)
    }

    /// How far a point has come: nothing while it is unknown, and 1 once it is in place.
    pub fn phase_of(&self, point: Point) -> Option<f32> {
        if point.step() != self.step {
            return (point.step() < self.step).then_some(1.0);
        }
        match self.order.turn(point) {
            turn if turn < self.arriving.start => Some(1.0),
            turn => (turn < self.arriving.end).then_some(self.phase),
        }
    }

    /// A new point first leaves the old surface for its parents' mean, rests there, and then moves
    /// by its offset. These are the shares of the two moves that are done at `phase`.
    pub fn moves(phase: f32) -> (f32, f32) {
        (smoothstep(0.0, 0.3, phase), smoothstep(0.5, 1.0, phase))
    }
}
