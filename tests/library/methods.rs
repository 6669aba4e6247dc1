//! Each method has the statistics that it promises.

use crate::recipes::{recipe_by, seeded};
use orogen::{
    analysis::Analysis,
    grid::{Heightmap, Region},
    lesson::octaves,
    recipe::{Edges, Method, Recipe, Size, Surface},
    terrain::Terrain,
};
use proptest::prelude::*;
use strum::VariantArray;

fn whole(recipe: &Recipe) -> Heightmap {
    Terrain::new(recipe).unwrap().heights(recipe.map())
}

/// The mean of a figure over several seeds.
fn mean(recipe: &Recipe, figure: impl Fn(&Terrain) -> f64) -> f64 {
    (0..12).map(|seed| figure(&Terrain::new(&Recipe { seed, ..recipe.clone() }).unwrap())).sum::<f64>() / 12.0
}

fn root_mean_square(heights: impl Iterator<Item = f32> + Clone) -> f64 {
    (heights.clone().map(|height| f64::from(height).powi(2)).sum::<f64>() / heights.count() as f64).sqrt()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_setting_blows_up(recipe in recipe_by(Method::VARIANTS), level in 0..=24u8) {
        let terrain = Terrain::new(&recipe).unwrap();
        let middle = Region::spanning(level, [1 << level >> 1; 2], [(1 << level >> 1) + 1; 2]);
        let most = (2.0 * (25.0 * recipe.amplitude + 8.0 * recipe.feature_height + 3000.0)) as f32;
        for region in [terrain.map(), middle] {
            prop_assert!(terrain.heights(region).heights().iter().all(|height| height.abs() <= most));
        }
    }
}

#[test]
fn only_the_classic_methods_show_their_grid() {
    use Method::*;
    for (method, pinches, creases) in [
        (Midpoint, 0.6..1.2, 2.0..2.7),
        (DiamondSquare, 3.2..4.5, 0.9..1.1),
        (Lewis, 0.9..1.2, 0.9..1.1),
        (Fourier, 0.9..1.2, 0.9..1.1),
    ] {
        let recipe = Recipe { method, roughness: 0.2, ..Recipe::default() };
        assert!((mean(&recipe, |land| Analysis::of(land).hurst.unwrap()) - 0.8).abs() < 0.06, "{method:?}");
        assert!(pinches.contains(&mean(&recipe, |land| Analysis::of(land).pinch.unwrap())), "{method:?}");
        assert!(creases.contains(&mean(&recipe, |land| Analysis::of(land).crease.unwrap())), "{method:?}");
    }
}

#[test]
fn every_method_has_about_the_same_relief() {
    for roughness in [0.0, 0.5, 1.0] {
        let relief = |method| {
            mean(&Recipe { method, roughness, size: Size::from_level(7), ..Recipe::default() }, |land| {
                Analysis::of(land).curvature[3].1
            })
        };
        let ratios = [Method::Lewis, Method::Fourier].map(|method| relief(method) / relief(Method::DiamondSquare));
        assert!(ratios.iter().all(|ratio| (0.7..1.4).contains(ratio)), "{ratios:?} at {roughness}");
    }
}

#[test]
fn hills_and_waves_have_the_asked_height() {
    for (method, edges) in
        [(Method::Lewis, Edges::Bounded), (Method::Lewis, Edges::Wrap), (Method::Fourier, Edges::Wrap)]
    {
        for surface in [Surface::Hills, Surface::Waves] {
            let recipe =
                Recipe { method, edges, surface, feature_size: 300.0, feature_height: 7.0, ..Recipe::default() };
            let height = mean(&recipe, |land| root_mean_square(land.heights(land.map()).heights().iter().copied()));
            assert!((height - 7.0).abs() < 0.5, "{method:?} {surface:?}: {height}");
        }
    }
}

#[test]
fn a_larger_fourier_grid_only_adds_an_octave() {
    let [small, large] =
        [7, 8].map(|level| Recipe { method: Method::Fourier, size: Size::from_level(level), ..Recipe::default() });
    let first_octaves = |recipe, count: u8| Terrain::with_octaves(recipe, count.into()).unwrap().heights(small.map());
    let fewer = first_octaves(&large, octaves::count(&small.resolve()));
    let alone = whole(&small);
    assert!(root_mean_square(fewer.heights().iter().zip(alone.heights()).map(|(a, b)| a - b)) < 0.01);
    assert!(first_octaves(&small, octaves::count(&small.resolve())) == alone);
}

#[test]
fn a_small_or_flat_grid_has_no_figures() {
    for recipe in
        [Recipe { size: Size::from_level(5), ..Recipe::default() }, Recipe { amplitude: 0.0, ..Recipe::default() }]
    {
        let Analysis { hurst, pinch, crease, .. } = Analysis::of(&Terrain::new(&recipe).unwrap());
        assert_eq!([hurst, pinch, crease], [None; 3]);
    }
}

#[test]
fn measuring_by_strips_agrees_with_the_whole_grid() {
    let recipe = Recipe::default();
    let Analysis { range, curvature, .. } = Analysis::of(&Terrain::new(&recipe).unwrap());
    let grid = whole(&recipe);
    assert_eq!((range, curvature.len()), (grid.range(), 7));
    for (lag, bend) in curvature {
        assert!((bend / orogen::grid::curvature(&grid, lag) - 1.0).abs() < 1e-12, "at lag {lag}");
    }
}
