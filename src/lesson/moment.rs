//! How far the algorithm has got.

use super::{Order, Point, Step};
use crate::smoothstep;
use std::ops::Range;

/// The phase at which a new point reaches its parents' mean.
const REACHES_MEAN: f32 = 0.3;
/// The phase at which it moves on. The rest between lets the eye tell the two moves apart.
pub const LEAVES_MEAN: f32 = 0.5;

/// A place in the lesson. It is a few numbers, however many points lie behind it.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// Whose turn each point is.
    pub order: Order,
    /// The one under way. All earlier steps are complete.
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

    /// When all of the step's points are in place.
    pub fn end_of(order: Order, step: Step) -> Self {
        Self::after(order, step, order.count(step))
    }

    /// Whether the step's last point is on its way, or in place.
    pub fn ends_its_step(&self) -> bool {
        self.arriving.end == self.order.count(self.step)
    }

    /// How far a point has come: nothing while it is unknown, and 1 once it is in place.
    pub fn phase_of(&self, point: Point) -> Option<f32> {
        if point.step() != self.step {
            return (point.step() < self.step).then_some(1.0);
        }
        let turn = self.order.turn(point);
        if turn < self.arriving.start {
            return Some(1.0);
        }
        self.arriving.contains(&turn).then_some(self.phase)
    }

    /// A new point first leaves the old surface for its parents' mean, rests there, and then moves
    /// by its offset. These are the shares of the two moves that are done at `phase`.
    pub fn moves(phase: f32) -> (f32, f32) {
        let to_mean = smoothstep(0.0, REACHES_MEAN, phase);
        let by_offset = smoothstep(LEAVES_MEAN, 1.0, phase);
        (to_mean, by_offset)
    }
}
