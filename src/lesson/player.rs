//! Moving through the lesson, forwards and back.

use super::{Moment, Order, Point, Step, StepKind, octaves};
use crate::recipe::{Method, Recipe};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// How far one move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    /// A point at a time in the first two iterations, and a step at a time after that.
    Auto,
    /// One point at a time.
    Point,
    /// A whole diamond or square step at a time.
    Step,
    /// Both steps at a time.
    Iteration,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    moment: Moment,
    /// Whether the arriving points are in fact leaving.
    rewinding: bool,
    /// The grid that the lesson shows, and stops at.
    level: u8,
    /// For Fourier synthesis, where a level is an octave and has no diamond step.
    by_octave: bool,
    /// Seconds that playing has rested since the last move.
    rested: f32,
    pub pace: Pace,
    pub playing: bool,
    /// 1 is the usual.
    pub speed: f64,
}

impl Player {
    const MOVE_SECONDS: f32 = 0.9;
    const REST_SECONDS: f32 = 0.7;

    /// At the corners of a grid of `level`.
    pub fn new(order: Order, level: u8) -> Self {
        let moment = Moment::end_of(order, Step(0));
        Self {
            moment,
            rewinding: false,
            level,
            by_octave: false,
            rested: 0.0,
            pace: Pace::Auto,
            playing: false,
            speed: 1.0,
        }
    }

    pub fn moment(&self) -> &Moment {
        &self.moment
    }

    pub fn level(&self) -> u8 {
        self.level
    }

    pub fn last_step(&self) -> Step {
        Step::last_of(self.level)
    }

    pub fn is_moving(&self) -> bool {
        self.rewinding || self.moment.phase < 1.0
    }

    pub fn is_at_end(&self) -> bool {
        self.moment.step == self.last_step() && self.moment.ends_its_step() && !self.rewinding
    }

    /// Changes the grid, and keeps the place if the new grid has it.
    pub fn set_level(&mut self, level: u8) {
        self.level = level;
        if self.moment.step > self.last_step() {
            self.jump(self.last_step(), u64::MAX);
        }
    }

    /// Adapts to a changed recipe, and keeps the place as nearly as it can.
    pub fn follow(&mut self, recipe: &Recipe) {
        let recipe = &super::recipe_for(recipe);
        let (order, by_octave) = (Order::of(recipe), recipe.method == Method::Fourier);
        if (order, by_octave) != (self.moment.order, self.by_octave) {
            let turns = if self.moment.ends_its_step() { u64::MAX } else { self.moment.arriving.end };
            (self.moment.order, self.by_octave) = (order, by_octave);
            self.jump(self.moment.step, turns);
        }
        self.set_level(if by_octave { octaves::count(recipe) } else { self.level.min(recipe.size.level()) });
    }

    pub fn is_by_octave(&self) -> bool {
        self.by_octave
    }

    /// Every step that the lesson stops at.
    pub fn steps(&self) -> Vec<Step> {
        (0..=self.last_step().0).step_by(if self.by_octave { 2 } else { 1 }).map(Step).collect()
    }

    fn pace(&self) -> Pace {
        if self.by_octave { Pace::Iteration } else { self.pace }
    }

    /// Goes at once to where `turns` of the step's points are in place.
    pub fn jump(&mut self, step: Step, turns: u64) {
        let (step, turns) = if self.by_octave { (Step::last_of(step.level()), u64::MAX) } else { (step, turns) };
        let (order, step) = (self.moment.order, step.min(self.last_step()));
        self.moment = Moment::after(order, step, turns.clamp(1, order.count(step)));
        self.rewinding = false;
    }

    /// The point to explain: the latest, or an example if a whole step comes at once.
    pub fn current(&self, moment: &Moment) -> Point {
        let Moment { order, step, ref arriving, .. } = *moment;
        if self.goes_by_point(step) || !moment.ends_its_step() {
            order.point(step, arriving.end - 1)
        } else {
            order.example(step)
        }
    }

    pub fn goes_by_point(&self, step: Step) -> bool {
        self.pace() == Pace::Point || self.pace() == Pace::Auto && step.level() <= 2
    }

    /// Finishes the move under way.
    fn settle(&mut self) {
        let Moment { step, ref arriving, .. } = self.moment;
        match (self.rewinding, arriving.start) {
            (false, _) => self.jump(step, arriving.end),
            (true, 0) => self.jump(Step(step.0 - if self.by_octave { 2 } else { 1 }), u64::MAX),
            (true, turns) => self.jump(step, turns),
        }
    }

    pub fn forward(&mut self) {
        self.settle();
        if self.is_at_end() {
            return;
        }
        let Moment { order, mut step, ref arriving, .. } = self.moment;
        let mut first = arriving.end;
        if self.moment.ends_its_step() {
            (step, first) = (Step(step.0 + 1), 0);
        }
        if self.pace() == Pace::Iteration && step.kind() == StepKind::Diamond {
            (step, first) = (Step(step.0 + 1), 0);
        }
        let end = if self.goes_by_point(step) { first + 1 } else { order.count(step) };
        self.moment = Moment { order, step, arriving: first..end, phase: 0.0 };
    }

    pub fn back(&mut self) {
        self.settle();
        let step = self.moment.step;
        if step.kind() == StepKind::Corner {
            return;
        }
        if self.pace() == Pace::Iteration && step.kind() == StepKind::Square {
            self.jump(Step(step.0 - 1), u64::MAX);
        }
        if !self.goes_by_point(step) {
            self.moment.arriving.start = 0;
        }
        self.rewinding = true;
    }

    /// Lets `seconds` pass.
    pub fn tick(&mut self, seconds: f32) {
        let seconds = seconds * self.speed as f32;
        if self.is_moving() {
            let direction = if self.rewinding { -2.5 } else { 1.0 };
            self.moment.phase += direction * seconds / Self::MOVE_SECONDS;
            self.rested = 0.0;
            if !(0.0..=1.0).contains(&self.moment.phase) || !self.is_moving() {
                self.settle();
            }
        } else if self.playing {
            self.rested += seconds;
            self.playing = !self.is_at_end();
            if self.rested >= Self::REST_SECONDS {
                self.forward();
            }
        }
    }

    /// Plays, from the start if at the end, or pauses.
    pub fn toggle_play(&mut self) {
        self.playing = !self.playing;
        if self.playing && self.is_at_end() {
            self.jump(Step(0), 1);
            self.rested = 0.0;
        } else {
            self.rested = Self::REST_SECONDS;
        }
    }
}
