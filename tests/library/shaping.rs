//! Islands, erosion and the presets.

use crate::recipes::{number, recipe_by, seeded};
use orogen::{
    document::Preset,
    grid::{Heightmap, Region},
    recipe::{
        Edges, Method, Recipe, Sea, Size, Surface,
        parameters::{DEPOSITS, EROSION, EXTENT, GULLIES, ISLAND, LAKES, PEAKS, STRATA},
    },
    terrain::{Stages, Terrain},
};
use proptest::prelude::*;
use strum::VariantArray;

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn erosion_keeps_the_guarantees(recipe in recipe_by(Method::VARIANTS), erosion in number(0.1, 1.0), wraps: bool) {
        let recipe = Recipe { erosion, edges: if wraps { Edges::Wrap } else { Edges::Bounded }, ..recipe };
        prop_assume!(!recipe.resolve().is_ocean());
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
        prop_assume!(!recipe.resolve().is_ocean());
        let mut wider = Recipe { size: Size::from_level(10), ..recipe.clone() };
        EXTENT.set(&mut wider, &extent.to_string()).unwrap();
        let is_same = Stages::of(&wider.resolve()) == Stages::of(&recipe.resolve());
        prop_assert!(is_same || recipe.resolve().surface != Surface::Fractal);
        prop_assume!(is_same);
        let [reused, fresh] = [Terrain::sketch(&wider, Some(&Terrain::new(&recipe).unwrap())).unwrap(), Terrain::new(&wider).unwrap()];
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
        let heights = terrain.heights(recipe.map());
let sea = terrain.ramp().altitudes.sea_level;
        prop_assert!((0..=512).flat_map(|i| [(i, 0), (i, 512), (0, i), (512, i)]).all(|(x, y)| heights.at(x, y) < sea));
    }
}

#[test]
fn eroded_land_drains_and_its_rivers_lie_in_valleys() {
    for edges in [Edges::Bounded, Edges::Wrap] {
        let recipe = Recipe { erosion: 0.7, roughness: 0.3, edges, ..Recipe::default() };
        let [plain, eroded] = [0.0, 0.7].map(|erosion| Terrain::new(&Recipe { erosion, ..recipe.clone() }).unwrap());
        let shore = plain.survey().quantile(0.35);
        let inner = recipe.map().grown(-3);
        let pits = |heights: &Heightmap| {
            let is_lowest = |&[x, y]: &[i64; 2]| {
                Region::spanning(0, [x, y], [x, y]).grown(1).places().all(|[i, j]| heights.at(i, j) >= heights.at(x, y))
            };
            inner.places().filter(|&[x, y]| heights.at(x, y) > shore).filter(is_lowest).count()
        };
        let heights = eroded.heights(recipe.map());
        assert!(pits(&plain.heights(recipe.map())) > 3000 && pits(&heights) == 0);

        let rivers = eroded.waters().unwrap().rivers(recipe.map(), 1.0);
        let wet: Vec<_> = inner.places().filter(|&[x, y]| rivers.at(x, y) > 0.0).collect();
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
        assert!(Terrain::new(&preset.document().recipe).unwrap().survey().range.span() > 1.0);
        assert!(png::Decoder::new(std::io::Cursor::new(preset.thumbnail())).read_info().is_ok());
    }
}

#[test]
fn every_slider_starts_from_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let grown = Terrain::new(&Recipe::default()).unwrap().heights(Region::map(7));
    let path = folder.path().join("base.r32");
    std::fs::write(&path, bytemuck::cast_slice(grown.heights())).unwrap();
    let on_a_base = Recipe {
        refine: 3,
        ..Recipe::default().with_base(Some(orogen::import::open(&path, None, &Default::default()).unwrap()))
    };
    let fourier = Recipe { method: Method::Fourier, roughness: 0.6, size: Size::from_level(10), ..Recipe::default() };

    for land in [Recipe::default(), on_a_base, fourier] {
        for slider in [&ISLAND, &PEAKS, &EROSION, &GULLIES, &DEPOSITS, &LAKES, &STRATA] {
            let [off, barely] = ["0", "0.000001"].map(|value| {
                let mut recipe = Recipe { peaks: 1.0, ..land.clone() };
                slider.set(&mut recipe, value).unwrap();
                Terrain::new(&recipe).unwrap().heights(recipe.map())
            });
            let most = off.heights().iter().zip(barely.heights()).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
            assert!(most < 1e-3 * off.range().span(), "{} moves {:?} by {most} m", slider.name, land.method);
        }
    }
}
