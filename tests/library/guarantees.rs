//! The four guarantees on heights, and the quality of the offsets.

use crate::recipes::{local_recipe, plain_recipe, seeded};
use orogen::{
    grid::{Heightmap, Region},
    recipe::{Corners, Edges, Recipe},
    terrain::Terrain,
};
use proptest::prelude::*;

fn heights(recipe: &Recipe, region: Region) -> Heightmap {
    Terrain::new(recipe).unwrap().heights(region)
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn repeatable_with_any_number_of_threads(recipe in local_recipe()) {
        let with = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| heights(&recipe, Region::map(10)))
        };
        let alone = with(1);
        prop_assert!(alone.heights().iter().all(|height| height.is_finite()));
        prop_assert!(alone == with(3));
    }

    #[test]
    fn nested(recipe in local_recipe(), level in 1..=10u8) {
        prop_assert!(heights(&recipe, Region::map(level)).even_points() == heights(&recipe, Region::map(level - 1)));
    }

    #[test]
    fn local(recipe in local_recipe(), level in 0..=10u8, shares in prop::array::uniform4(0.0..1.0)) {
        let [x0, y0, x1, y1] = shares.map(|share: f64| (share * f64::from((1 << level) + 1)) as i64);
        let window = Region::spanning(level, [x0.min(x1), y0.min(y1)], [x0.max(x1), y0.max(y1)]);
        let whole = heights(&recipe, Region::map(level));
        prop_assert!(heights(&recipe, window) == Heightmap::from_fn(window, |x, y| whole.at(x, y)));
    }

    #[test]
    fn smooth_in_roughness(recipe in plain_recipe()) {
        let nudged = Recipe { roughness: (recipe.roughness - 0.001).abs(), ..recipe.clone() };
        let [a, b] = [&recipe, &nudged].map(|recipe| heights(recipe, Region::map(6)));
        let most = a.heights().iter().zip(b.heights()).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
        prop_assert!(f64::from(most) <= 0.02 * recipe.amplitude + 0.01);
    }

    #[test]
    fn wrapped_maps_repeat(recipe in local_recipe(), level in 0..=10u8) {
        let recipe = Recipe { edges: Edges::Wrap, ..recipe };
let home = Region::spanning(level, [-3, -3], [40, 40]);
        let away = Region { x: home.x + (1 << level), y: home.y - (2 << level), ..home };
        prop_assert!(heights(&recipe, home).heights() == heights(&recipe, away).heights());
    }

    #[test]
    fn equal_corners_and_no_amplitude_give_a_flat_map(recipe in plain_recipe(), height in -9000.0..9000.0) {
        prop_assume!(recipe.edges != Edges::Endless);
        let recipe = Recipe { amplitude: 0.0, corners: Some(Corners([height; 4])), ..recipe };
        prop_assert!(heights(&recipe, Region::map(5)).heights().iter().all(|&other| other == height as f32));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// A window this large is written past the cache, and its strips are not.
    #[test]
    fn a_large_window_of_any_shape_matches_its_strips(
        recipe in local_recipe(),
        (x, y) in (-99..99i64, -99..99i64),
        columns in (4.0..17.0f64).prop_map(|bits| bits.exp2() as usize),
    ) {
        let terrain = Terrain::new(&Recipe { edges: Edges::Endless, island: 0.0, peaks: 0.0, ..recipe }).unwrap();
        let window = Region { level: 14, x, y, columns, rows: 8_500_000 / columns };
        let whole = terrain.heights(window);
let rows = window.rows.div_ceil(7);
        for (strip, expected) in whole.heights().chunks(rows * columns).enumerate() {
            prop_assert!(terrain.heights(window.band(strip * rows..(strip + 1) * rows)).heights() == expected);
        }
    }
}

#[test]
fn offsets_are_uniform_and_unrelated_to_their_neighbours() {
    let terrain = Terrain::new(&Recipe { amplitude: 1.0, roughness: 1.0, ..Recipe::default() }).unwrap();
    let offsets = Heightmap::from_fn(Region::map(10), |x, y| terrain.offset(10, x, y));
    type Nearby<'a> = &'a dyn Fn(i64, i64) -> f32;
    let mean = |value: &dyn Fn(Nearby) -> f32| {
        let values =
            Heightmap::from_fn(Region::map(10).grown(-8), |x, y| value(&|east, south| offsets.at(x + east, y + south)));
        values.heights().iter().copied().map(f64::from).sum::<f64>() / values.heights().len() as f64
    };
    // A million samples leave an error of about 0.0005.
    assert!(mean(&|at| at(0, 0)).abs() < 0.002);
    assert!((mean(&|at| at(0, 0).powi(2)) - 1.0 / 3.0).abs() < 0.002);
    for (east, south) in [(1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (8, 8)] {
        assert!(mean(&|at| at(0, 0) * at(east, south)).abs() < 0.002, "at ({east}, {south})");
    }
    // A hash of a row's word and a column's could betray itself at the corners of a rectangle.
    assert!(mean(&|at| at(0, 0) * at(1, 0) * at(0, 1) * at(1, 1)).abs() < 0.001);
}
