//! The lesson replays the real generator.

use crate::recipes::{plain_recipe, seeded};
use orogen::{
    lesson::{Moment, Order, Pace, Partial, Player, Step},
    recipe::{Edges, Recipe},
    terrain::{Ground, Heightmap, Terrain},
};
use proptest::prelude::*;
use std::sync::Arc;
use strum::VariantArray;

fn heights(ground: &dyn Ground) -> Heightmap {
    let mut heights = Heightmap::default();
    ground.fill(ground.map(), &mut heights);
    heights
}

fn order(recipe: &Recipe) -> Order {
    Order { wraps: recipe.edges == Edges::Wrap }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_last_step_is_the_terrain(recipe in plain_recipe()) {
        let terrain = Arc::new(Terrain::new(&recipe).unwrap());
        let moment = Moment::end_of(order(&recipe), Step::last_of(recipe.size.level()));
        let partial = Partial { terrain: terrain.clone(), moment };
        prop_assert!(heights(&partial) == heights(&*terrain));
    }

    #[test]
    fn each_point_starts_on_the_surface_before_it_and_the_mesh_has_no_holes(recipe in plain_recipe()) {
        let terrain = Arc::new(Terrain::new(&recipe).unwrap());
        let at = |moment: &Moment| Partial { terrain: terrain.clone(), moment: moment.clone() };
        let mut player = Player::new(order(&recipe), 3);
        player.pace = Pace::Point;
        while !player.is_at_end() {
            let before = heights(&at(&Moment { phase: 1.0, ..player.moment().clone() }));
            player.forward();
            let now = at(player.moment());
            let start = heights(&now);
            let start = if start.region() == before.region() { start } else { start.even_points() };
            prop_assert!(start == before);

            let triangles = now.triangles(now.map());
            let doubled_area = |[a, b, c]: &[[i64; 2]; 3]| (b[1] - a[1]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[1] - a[1]);
            prop_assert!(triangles.iter().all(|triangle| doubled_area(triangle) > 0));
            prop_assert_eq!(triangles.iter().map(doubled_area).sum::<i64>(), 2 << (2 * now.map().level));
            prop_assert_eq!(triangles.len(), now.triangle_count());
        }
    }
}

#[test]
fn going_back_retraces_every_move() {
    for (&pace, wraps) in Pace::VARIANTS.iter().flat_map(|pace| [(pace, false), (pace, true)]) {
        let mut player = Player::new(Order { wraps }, 4);
        player.pace = pace;
        let mut trail = Vec::new();
        while !player.is_at_end() {
            trail.push(player.moment().clone());
            player.forward();
            player.tick(10.0);
        }
        for earlier in trail.iter().rev() {
            player.back();
            player.tick(10.0);
            assert_eq!(player.moment(), earlier);
        }
    }
}

#[test]
fn a_turn_and_its_point_lead_to_each_other() {
    for (order, step) in
        [false, true].into_iter().flat_map(|wraps| (1..=8).map(move |step| (Order { wraps }, Step(step))))
    {
        for turn in 0..order.count(step) {
            let point = order.point(step, turn);
            assert_eq!((point.step(), order.turn(point)), (step, turn));
        }
    }
}
