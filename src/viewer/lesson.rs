//! The lesson's state in the window.

use super::camera::Orbit;
use bevy::prelude::*;
use orogen::{
    lesson::{Order, Player, Point},
    recipe::Recipe,
};

#[derive(Resource, Default)]
pub struct Lesson {
    /// Present while the lesson is open.
    pub player: Option<Player>,
    /// A point that the student has clicked, to see where it came from.
    pub picked: Option<Point>,
    /// Whether to show 3 × 3 copies of the map.
    pub repeated: bool,
    /// Whether to hide the settings and enlarge the rest, for a projector.
    pub presenting: bool,
    /// Whether the settings stay beside the presentation.
    pub keeps_settings: bool,
    /// The view to go back to.
    earlier_view: Orbit,
}

impl Lesson {
    /// It opens on 5 × 5 points.
    pub const FIRST_LEVEL: u8 = 2;

    pub fn toggle(&mut self, recipe: &Recipe, orbit: &mut Orbit) {
        if self.player.is_some() {
            *orbit = std::mem::take(self).earlier_view;
        } else {
            self.player = Some(Player::new(Order::of(recipe), recipe.size.level().min(Self::FIRST_LEVEL)));
            self.earlier_view = std::mem::replace(orbit, Orbit { bearing: 12.0, pitch: 44.0, ..default() });
        }
    }

    /// Moves the player, and goes back to explaining its point. Returns nothing outside the lesson.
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
