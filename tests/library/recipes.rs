//! Random valid recipes, for the property tests.

use orogen::recipe::{Corners, Edges, Method, Recipe, Size, Surface};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use strum::VariantArray;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1982), failure_persistence: None, ..Config::default() }
}

/// From `least` to `most`, and often just those.
pub fn number(least: f64, most: f64) -> impl Strategy<Value = f64> {
    prop_oneof![1 => Just(least), 1 => Just(most), 4 => least..=most]
}

/// The textbook's methods, unshaped.
pub fn plain_recipe() -> impl Strategy<Value = Recipe> {
    let corners = prop_oneof![
        Just(None),
        prop::array::uniform4(-3000.0..3000.0).prop_map(|heights| Some(Corners(heights))),
        (-3000.0..3000.0).prop_map(|height| Some(Corners([height; 4]))),
    ];
    let method = select(&[Method::DiamondSquare, Method::Midpoint][..]);
    (any::<u64>(), 1..=6u8, number(0.0, 1.0), number(0.0, 1e5), select(Edges::VARIANTS), corners, method).prop_map(
        |(seed, level, roughness, amplitude, edges, corners, method)| Recipe {
            method,
            seed,
            size: Size::from_level(level),
            roughness,
            amplitude,
            edges,
            corners,
            ..Recipe::default()
        },
    )
}

/// Any recipe whose heights are local.
pub fn local_recipe() -> impl Strategy<Value = Recipe> {
    recipe_by(&[Method::DiamondSquare, Method::Midpoint, Method::Lewis, Method::Lewis])
}

pub fn recipe_by(methods: &'static [Method]) -> impl Strategy<Value = Recipe> {
    let features = (select(Surface::VARIANTS), number(1.0, 7.0), number(0.0, 1e5), number(-360.0, 360.0));
    let shaping = prop_oneof![Just([0.0; 2]), [number(0.0, 1.0), number(0.0, 1.0)]];
    (plain_recipe(), select(methods), features, shaping).prop_map(
        |(recipe, method, (surface, halvings, feature_height, direction), [island, peaks])| Recipe {
            island,
            peaks,
            method,
            surface,
            feature_size: recipe.extent / halvings.exp2(),
            feature_height,
            direction,
            ..recipe
        },
    )
}
