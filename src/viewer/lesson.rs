//! Entering and leaving the lesson.

use super::camera::Orbit;
use bevy::prelude::*;
use orogen::{
    lesson::{Order, Pace, Player},
    recipe::{Edges, Recipe},
};

#[derive(Resource, Default)]
pub struct Lesson {
    pub player: Option<Player>,
    /// The view to go back to.
    earlier_view: Orbit,
}

impl Lesson {
    pub fn order(recipe: &Recipe) -> Order {
        Order { wraps: recipe.edges == Edges::Wrap }
    }

    pub fn toggle(&mut self, recipe: &Recipe, orbit: &mut Orbit) {
        if self.player.take().is_some() {
            *orbit = self.earlier_view;
        } else {
            let mut player = Player::new(Self::order(recipe), recipe.size.level());
            player.pace = Pace::Step;
            self.player = Some(player);
            self.earlier_view = std::mem::replace(orbit, Orbit { turned: true, ..default() });
        }
    }
}
