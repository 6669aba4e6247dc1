//! Moving through the lesson, forwards and back.

use super::{Moment, Order, Point, Step, StepKind, octaves, recipe_for};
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

/// A place in the lesson, and the controls that move it. It has no clock: call [`Player::tick`].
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
    /// A lesson by octaves ignores it.
    pub pace: Pace,
    /// Whether it moves forward by itself, with a rest after each move.
    pub playing: bool,
    /// 1 is the usual.
    pub speed: f64,
}

impl Player {
    /// For [`Player::jump`]: the end of a step, however many points it has.
    pub const ALL_TURNS: u64 = u64::MAX;
    /// How long a point takes to arrive, at the usual speed.
    const MOVE_SECONDS: f32 = 0.9;
    /// How long playing waits between moves.
    const REST_SECONDS: f32 = 0.7;
    /// Points leave this many times as fast as they arrive, since going back explains nothing.
    const REWIND_RATE: f32 = 2.5;
    /// Later iterations have too many points for [`Pace::Auto`] to take one by one.
    const LAST_LEVEL_BY_POINT: u8 = 2;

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

    /// Where the lesson is now.
    pub fn moment(&self) -> &Moment {
        &self.moment
    }

    /// The grid that the lesson fills has 2 to this power cells a side.
    pub fn level(&self) -> u8 {
        self.level
    }

    /// The one that completes the grid.
    pub fn last_step(&self) -> Step {
        Step::last_of(self.level)
    }

    /// Whether points are arriving or leaving.
    pub fn is_moving(&self) -> bool {
        self.rewinding || self.moment.phase < 1.0
    }

    /// Whether the grid's last point is in place, or on its way there.
    pub fn is_at_end(&self) -> bool {
        self.moment.step == self.last_step() && self.moment.ends_its_step() && !self.rewinding
    }

    /// Changes the grid, and keeps the place if the new grid has it.
    pub fn set_level(&mut self, level: u8) {
        self.level = level;
        if self.moment.step > self.last_step() {
            self.jump(self.last_step(), Self::ALL_TURNS);
        }
    }

    /// Adapts to a changed recipe, and keeps the place as nearly as it can.
    pub fn follow(&mut self, recipe: &Recipe) {
        let recipe = &recipe_for(recipe);
        let order = Order::of(recipe);
        let by_octave = recipe.method == Method::Fourier;
        if order != self.moment.order || by_octave != self.by_octave {
            let turns = if self.moment.ends_its_step() { Self::ALL_TURNS } else { self.moment.arriving.end };
            self.moment.order = order;
            self.by_octave = by_octave;
            self.jump(self.moment.step, turns);
        }
        self.set_level(if by_octave { octaves::count(recipe) } else { self.level.min(recipe.size.level()) });
    }

    /// Whether the lesson adds octaves of waves, as Fourier synthesis does, and not points.
    pub fn is_by_octave(&self) -> bool {
        self.by_octave
    }

    /// Every step that the lesson stops at.
    pub fn steps(&self) -> Vec<Step> {
        (0..=self.last_step().0).step_by(self.steps_a_stop().into()).map(Step).collect()
    }

    /// An octave takes the place of both steps of an iteration.
    fn steps_a_stop(&self) -> u8 {
        if self.by_octave { 2 } else { 1 }
    }

    fn pace(&self) -> Pace {
        if self.by_octave { Pace::Iteration } else { self.pace }
    }

    /// Goes at once to where `turns` of the step's points are in place.
    pub fn jump(&mut self, mut step: Step, mut turns: u64) {
        if self.by_octave {
            step = Step::last_of(step.level());
            turns = Self::ALL_TURNS;
        }
        let step = step.min(self.last_step());
        let order = self.moment.order;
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

    /// Whether a move adds just one of the step's points, at the present pace.
    pub fn goes_by_point(&self, step: Step) -> bool {
        match self.pace() {
            Pace::Point => true,
            Pace::Auto => step.level() <= Self::LAST_LEVEL_BY_POINT,
            Pace::Step | Pace::Iteration => false,
        }
    }

    /// Finishes the move under way.
    fn settle(&mut self) {
        let Moment { step, ref arriving, .. } = self.moment;
        if !self.rewinding {
            self.jump(step, arriving.end);
        } else if arriving.start > 0 {
            self.jump(step, arriving.start);
        } else {
            self.jump(Step(step.0 - self.steps_a_stop()), Self::ALL_TURNS);
        }
    }

    /// Finishes any move under way, and starts the next, if there is one.
    pub fn forward(&mut self) {
        self.settle();
        if self.is_at_end() {
            return;
        }
        let Moment { order, mut step, ref arriving, .. } = self.moment;
        let mut first = arriving.end;
        if self.moment.ends_its_step() {
            step = Step(step.0 + 1);
            first = 0;
        }
        if self.pace() == Pace::Iteration && step.kind() == StepKind::Diamond {
            step = Step(step.0 + 1);
            first = 0;
        }
        let end = if self.goes_by_point(step) { first + 1 } else { order.count(step) };
        self.moment = Moment { order, step, arriving: first..end, phase: 0.0 };
    }

    /// Finishes any move under way, and starts to undo one, unless only the corners are left.
    pub fn back(&mut self) {
        self.settle();
        let step = self.moment.step;
        if step.kind() == StepKind::Corner {
            return;
        }
        if self.pace() == Pace::Iteration && step.kind() == StepKind::Square {
            self.jump(Step(step.0 - 1), Self::ALL_TURNS);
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
            let direction = if self.rewinding { -Self::REWIND_RATE } else { 1.0 };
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
