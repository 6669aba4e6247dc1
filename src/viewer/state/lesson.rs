//! The lesson's state in the window.

use orogen::{
    document::Camera,
    lesson::{self, Order, Player, Point},
    recipe::Recipe,
};

#[derive(Default)]
pub struct Lesson {
    /// Present while the lesson is open.
    pub player: Option<Player>,
    /// Its own, so that the document's stays where it was.
    pub camera: Camera,
    /// A point that the student has clicked, to see where it came from.
    pub picked: Option<Point>,
    /// Whether to show 3 × 3 copies of the map.
    pub repeated: bool,
    /// Whether to hide the settings and enlarge the rest, for a projector.
    pub presenting: bool,
    /// Whether the settings stay beside the presentation.
    pub keeps_settings: bool,
}

impl Lesson {
    /// It opens on 5 × 5 points.
    pub const FIRST_LEVEL: u8 = 2;

    pub fn is_open(&self) -> bool {
        self.player.is_some()
    }

    /// It opens facing the `bearing` that the user had.
    pub fn toggle(&mut self, recipe: &Recipe, bearing: f64) {
        if self.is_open() {
            *self = Self::default();
            return;
        }
        let order = Order::of(&lesson::recipe_for(recipe));
        self.player = Some(Player::new(order, recipe.size.level().min(Self::FIRST_LEVEL)));
        // From high up, so that the grid is easy to read.
        self.camera = Camera { bearing, pitch: 44.0, ..Camera::default() };
    }

    /// Gives the player to be moved, and goes back to explaining its point. Returns nothing outside the lesson.
    pub fn steer(&mut self) -> Option<&mut Player> {
        self.picked = None;
        self.player.as_mut()
    }

    /// At the end of a grid, goes on to the next larger one.
    pub fn forward(&mut self, recipe: &Recipe) {
        if let Some(player) = self.steer() {
            if player.is_at_end() {
                player.set_level((player.level() + 1).min(recipe.size.level()));
            }
            player.forward();
        }
    }
}
