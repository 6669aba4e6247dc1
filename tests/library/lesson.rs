//! The lesson replays the real generator.

use crate::recipes::{plain_recipe, seeded};
use orogen::{
    grid::Ground,
    grid::{Heightmap, Region},
    lesson::{Arithmetic, Moment, Order, Pace, Partial, Player, Point, Step},
    terrain::Terrain,
};
use proptest::prelude::*;
use std::sync::Arc;
use strum::VariantArray;

fn heights(ground: &dyn Ground) -> Heightmap {
    let mut heights = Heightmap::default();
    ground.fill(ground.map(), &mut heights);
    heights
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_last_step_is_the_terrain(recipe in plain_recipe()) {
        let terrain = Arc::new(Terrain::new(&recipe).unwrap());
        let moment = Moment::end_of(Order::of(&recipe.resolve()), Step::last_of(recipe.size.level()));
        let partial = Partial { terrain: terrain.clone(), moment };
        prop_assert!(heights(&partial) == heights(&*terrain));
    }

    #[test]
    fn every_sum_is_the_generators_and_adds_up_as_shown(recipe in plain_recipe()) {
        let terrain = Terrain::new(&recipe).unwrap();
        for point in Region::map(4).places().map(|place| Point::new(4, place)).filter(|point| point.level > 0) {
            let sum = Arithmetic::of(&terrain, Order::of(&recipe.resolve()), point);
            prop_assert_eq!(sum.mean + sum.offset, sum.height);
            prop_assert!(sum.offset.abs() <= sum.range);
            prop_assert!(sum.parents.iter().all(|parent| parent.point.step() < point.step()));
            if sum.is_plain_mean() {
                assert_adds_up(&sum.shown().formula);
            }
        }
    }

    #[test]
    fn each_point_starts_on_the_surface_before_it_and_the_mesh_has_no_holes(recipe in plain_recipe()) {
        let terrain = Arc::new(Terrain::new(&recipe).unwrap());
        let at = |moment: &Moment| Partial { terrain: terrain.clone(), moment: moment.clone() };
        let mut player = Player::new(Order::of(&recipe.resolve()), 3);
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

/// Works `(a + b) / n + offset = height` out as a student would.
fn assert_adds_up(formula: &str) {
    let plain = formula.replace('−', "-").replace("- ", "-").replace(['+', '(', ')', '/', '=', '≈'], " ");
    let numbers: Vec<f64> = plain.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [parents @ .., count, offset, height] = &numbers[..] else { panic!("{formula}") };
    let last_digit = 10f64.powi(-(formula.rsplit_once('.').map_or(0, |(_, decimals)| decimals.len()) as i32));
    let error = (parents.iter().sum::<f64>() / count + offset - height).abs() / last_digit;
    assert!(error < if formula.contains('=') { 0.01 } else { 1.01 }, "{formula}");
}
