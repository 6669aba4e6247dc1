//! Islands, erosion and the presets.

use crate::recipes::{number, recipe_by, seeded};
use orogen::{
    colour::Ramp,
    grid::{Heightmap, Region},
    recipe::{
        Edges, Method, Preset, Recipe, Sea, Size, Surface,
        parameters::{EXTENT, ISLAND},
    },
    terrain::Terrain,
};
use proptest::prelude::*;
use strum::VariantArray;

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn erosion_keeps_the_guarantees(recipe in recipe_by(Method::VARIANTS), erosion in number(0.01, 1.0), wraps: bool) {
        let recipe = Recipe { erosion, edges: if wraps { Edges::Wrap } else { Edges::Bounded }, ..recipe };
        prop_assume!(!recipe.is_ocean());
        let large = Terrain::new(&Recipe { size: Size::from_level(10), sea: Sea::Percent(80.0), ..recipe.clone() }).unwrap().heights(Region::map(10));
        prop_assert!(large.heights().iter().all(|height| height.is_finite()));

        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        let small = one_thread.install(|| Terrain::new(&recipe).unwrap());
        prop_assert!(large.even_points() == small.heights(Region::map(9)));
        let window = Region::spanning(10, [301, 990], [420, 1024]);
        prop_assert!(small.heights(window) == Heightmap::from_fn(window, |x, y| large.at(x, y)));
        prop_assert!(!wraps || (0..=1024).all(|i| large.at(0, i) == large.at(1024, i) && large.at(i, 0) == large.at(i, 1024)));
    }

    #[test]
    fn an_erosion_is_reused_only_where_it_is_the_same(recipe in recipe_by(Method::VARIANTS), extent in number(100.0, 90_000.0)) {
        let recipe = Recipe { erosion: 0.2, island: 0.6, edges: Edges::Bounded, ..recipe };
        prop_assume!(!recipe.is_ocean());
        let mut wider = Recipe { size: Size::from_level(10), ..recipe.clone() };
        EXTENT.set(&mut wider, &extent.to_string()).unwrap();
        prop_assert_eq!(wider.erodes_like(&recipe), recipe.in_effect().surface == Surface::Fractal);
        prop_assume!(wider.erodes_like(&recipe));
        let [reused, fresh] = [Terrain::new(&recipe).unwrap().resized(&wider), Terrain::new(&wider).unwrap()];
        prop_assert_eq!(reused.layout(), fresh.layout());
        prop_assert!(reused.heights(reused.map()) == fresh.heights(fresh.map()));
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn an_island_has_the_default_sea_all_round(seed: u64, island in number(0.2, 1.0), roughness in number(0.0, 0.7)) {
        let mut recipe = Recipe { seed, roughness, ..Recipe::default() };
        ISLAND.set(&mut recipe, &island.to_string()).unwrap();
        let terrain = Terrain::new(&recipe).unwrap();
        let (heights, sea) = (terrain.heights(recipe.map()), Ramp::new(&recipe, &terrain).altitudes.sea_level);
        prop_assert!((0..=512).flat_map(|i| [(i, 0), (i, 512), (0, i), (512, i)]).all(|(x, y)| heights.at(x, y) < sea));
    }
}

#[test]
fn eroded_land_drains_and_its_rivers_lie_in_valleys() {
    for edges in [Edges::Bounded, Edges::Wrap] {
        let recipe = Recipe { erosion: 0.7, roughness: 0.3, edges, ..Recipe::default() };
        let [plain, eroded] = [0.0, 0.7].map(|erosion| Terrain::new(&Recipe { erosion, ..recipe.clone() }).unwrap());
        let (shore, inner) = (plain.survey().quantile(0.35), recipe.map().grown(-3));
        let pits = |heights: &Heightmap| {
            let is_lowest = |&[x, y]: &[i64; 2]| {
                Region::spanning(0, [x, y], [x, y]).grown(1).places().all(|[i, j]| heights.at(i, j) >= heights.at(x, y))
            };
            inner.places().filter(|&[x, y]| heights.at(x, y) > shore).filter(is_lowest).count()
        };
        let heights = eroded.heights(recipe.map());
        assert!(pits(&plain.heights(recipe.map())) > 3000 && pits(&heights) == 0);

        let rivers = &eroded.rivers.as_ref().unwrap().nearness;
        let wet: Vec<_> = inner.places().filter(|&[x, y]| rivers.at(2 * x, 2 * y) > 0.5).collect();
        let is_hollow = |&&[x, y]: &&[i64; 2]| {
            heights.at(x - 3, y) + heights.at(x + 3, y) + heights.at(x, y - 3) + heights.at(x, y + 3)
                > 4.0 * heights.at(x, y)
        };
        assert!(wet.len() > 1000 && wet.iter().filter(is_hollow).count() * 10 > wet.len() * 9);
    }
}

#[test]
fn every_preset_grows_land_and_has_a_picture() {
    for preset in Preset::VARIANTS {
        assert!(Terrain::new(&preset.recipe()).unwrap().survey().range.span() > 1.0);
        assert!(png::Decoder::new(std::io::Cursor::new(preset.thumbnail())).read_info().is_ok());
    }
}
