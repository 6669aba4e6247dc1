//! Gullies, deposits, lakes and strata, at every level and in every kind of world.

use crate::recipes::{number, recipe_by, seeded};
use orogen::{
    document::Preset,
    grid::{Heightmap, MAX_LEVEL, Region, curvature},
    recipe::{Edges, Landform, Method, Recipe, Sea, Size, Valleys},
    terrain::Terrain,
};
use proptest::{prelude::*, sample::select};
use strum::VariantArray;

fn worn_recipe() -> impl Strategy<Value = Recipe> {
    let shares = [(); 5].map(|()| number(0.0, 1.0));
    let valleys = select(&[Valleys::Medium, Valleys::Broad][..]);
    (recipe_by(Method::VARIANTS), shares, valleys, select(Landform::VARIANTS), number(0.0, 80.0), number(0.0, 100.0))
        .prop_map(|(recipe, [erosion, gullies, deposits, lakes, strata], valleys, landform, scree, sea)| Recipe {
            erosion,
            gullies,
            deposits,
            lakes,
            strata,
            valleys,
            landform,
            scree,
            sea: Sea::Percent(sea),
            ..recipe
        })
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn any_rectangle_is_exact(recipe in worn_recipe(), level in 7..=MAX_LEVEL, east in number(0.0, 1.0), south in number(0.0, 1.0)) {
        let terrain = Terrain::new(&recipe).unwrap();
        let middle = [east, south].map(|share| (share * f64::from(1 << level)) as i64);
        let around = Region::spanning(level, middle, middle).grown(150);
        let large = terrain.heights(around);
        let is_bounded = terrain.layout().bounded;
        let on_land = |region: Region| if is_bounded { region.within(Region::map(level)) } else { region };
        prop_assert!(on_land(around).places().all(|[x, y]| large.at(x, y).is_finite()));

        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        let part = on_land(around.grown(-113).shifted([-29, 17]));
        let alone = one_thread.install(|| Terrain::new(&recipe).unwrap().heights(part));
        prop_assert!(alone == Heightmap::from_fn(part, |x, y| large.at(x, y)));
        if terrain.recipe().wraps() {
            prop_assert!(terrain.heights(part.shifted([1 << level, -1 << level])).heights() == alone.heights());
        }
    }
}

fn preset(preset: Preset) -> Terrain {
    Terrain::new(&preset.document().recipe).unwrap()
}

/// The mean rise from one point to the next, eastward.
fn mean_rise(heights: &Heightmap) -> f32 {
    let rows = heights.heights().chunks(heights.region().columns);
    rows.flat_map(|row| row.array_windows().map(|[west, east]| (east - west).abs())).sum::<f32>()
        / heights.heights().len() as f32
}

#[test]
fn gullies_keep_cutting_and_do_not_steepen_the_ground() {
    let alps = preset(Preset::Alps);
    let [shallow, deep] = [12, 20].map(|level| {
        let places = (1..=24).map(|step: i64| [(step << level) / 25, ((step * 7 % 25) << level) / 25]);
        let parts: Vec<_> = places.map(|place| alps.heights(Region::spanning(level, place, place).grown(32))).collect();
        let mean = |measure: fn(&Heightmap) -> f32| {
            parts.iter().map(measure).sum::<f32>() / 24.0 / alps.layout().cell(level).x as f32
        };
        [mean(mean_rise), mean(|part| curvature(part, 1) as f32)]
    });
    assert!(deep[0] < 1.3 * shallow[0], "slopes of {} and {}", shallow[0], deep[0]);
    assert!(deep[1] > 0.4 * shallow[1], "bends of {} and {}", shallow[1], deep[1]);
}

#[test]
fn no_seam_shows_between_the_tiles_of_gullies() {
    let heights = preset(Preset::Alps).heights(Region::spanning(12, [1000, 1000], [3000, 1500]));
    let inner = heights.region().grown(-1);
    let bend_where = |column: i64| {
        let places = inner.places().filter(|[x, _]| x % 128 == column);
        let bends: Vec<_> =
            places.map(|[x, y]| (heights.at(x - 1, y) + heights.at(x + 1, y) - 2.0 * heights.at(x, y)).abs()).collect();
        bends.iter().sum::<f32>() / bends.len() as f32
    };
    assert!(bend_where(0) + bend_where(127) < 1.1 * (bend_where(64) + bend_where(63)));
}

#[test]
fn rivers_lie_in_beds_when_seen_closely() {
    for land in [Preset::Alps, Preset::Endless] {
        let terrain = preset(land);
        let waters = terrain.waters().unwrap();
        let coarse = waters.rivers(Region::map(9), 1.0);
        let mut ground = terrain.heights(Region::map(9));
        let lakes = terrain.flood(&mut ground).unwrap_or(Heightmap::flat(Region::map(9), f32::MIN));
        let is_river = |&[x, y]: &[i64; 2]| {
            coarse.at(x, y) > 0.3 && lakes.at(x, y) < -20.0 && ground.at(x, y) > waters.shore() + 20.0
        };
        let places: Vec<_> = Region::map(9).grown(-4).places().filter(is_river).step_by(10).collect();
        assert!(places.len() > 10);
        let is_in_a_bed = |place: &&[i64; 2]| {
            let place = place.map(|v| v << 5);
            let around = Region::spanning(14, place, place).grown(40);
            let [heights, insides] = [terrain.heights(around), waters.rivers(around, 12.0)];
            let mean_where = |is_counted: fn(f32) -> bool| {
                let counted =
                    heights.heights().iter().zip(insides.heights()).filter(|(_, inside)| is_counted(**inside));
                let counted: Vec<_> = counted.map(|(height, _)| f64::from(*height)).collect();
                counted.iter().sum::<f64>() / counted.len() as f64
            };
            mean_where(|inside| inside > 0.0) < mean_where(|inside| inside < -3.0)
        };
        // Where a steep stream bends or starts, the means may not be of the same stretch.
        let count = places.iter().filter(is_in_a_bed).count();
        assert!(count * 10 >= places.len() * 9, "{land:?}: {count} of {}", places.len());
    }
}

/// The dry points at which a river ends: those with no lower one within three cells.
fn dead_ends(terrain: &Terrain, region: Region) -> usize {
    let mut heights = terrain.heights(region);
    let depths = terrain.flood(&mut heights);
    let sea = terrain.ramp().altitudes;
    let is_wet = |[x, y]: [i64; 2]| {
        sea.has_sea && heights.at(x, y) <= sea.sea_level || depths.as_ref().is_some_and(|depths| depths.at(x, y) >= 0.0)
    };
    let is_end = |&[x, y]: &[i64; 2]| {
        let mut around = Region::spanning(0, [x, y], [x, y]).grown(3).places();
        around.all(|[i, j]| heights.at(i, j) >= heights.at(x, y) && !is_wet([i, j]))
    };
    region.grown(-3).places().filter(is_end).count()
}

#[test]
fn all_water_reaches_a_sea_a_lake_or_the_border() {
    for edges in Edges::VARIANTS {
        for (seed, sea) in [(28, 0.0), (29, 30.0)] {
            let recipe = Recipe { seed, edges: *edges, sea: Sea::Percent(sea), ..Preset::Highlands.document().recipe };
            let terrain = Terrain::new(&Recipe { valleys: Valleys::Medium, ..recipe }).unwrap();
            let level = terrain.waters().unwrap().level();
            // In an endless world, this spans the seams between four windows.
            assert_eq!(dead_ends(&terrain, Region { level, ..Region::map(8) }), 0, "{edges:?} with {sea}% of sea");
        }
    }
}

#[test]
fn a_crater_holds_one_level_lake() {
    let volcano = preset(Preset::Volcano);
    let crater = Region::spanning(10, [512, 512], [512, 512]).grown(70);
    let mut surface = volcano.heights(crater);
    let depths = volcano.flood(&mut surface).unwrap();
    let wet: Vec<_> = crater.places().filter(|&[x, y]| depths.at(x, y) > 0.0).collect();
    assert!(wet.len() > 1000 && wet.iter().all(|&[x, y]| surface.at(x, y) == surface.at(512, 512)));
    assert!(surface.at(512, 512) > 0.8 * volcano.survey().range.high);
}

#[test]
fn deposits_make_level_ground_and_strata_both_benches_and_cliffs() {
    let island = Recipe { deposits: 0.0, size: Size::from_level(10), ..Preset::Island.document().recipe };
    let [plain, silted, layered] = [(0.0, 0.0), (0.5, 0.0), (0.0, 1.0)].map(|(deposits, strata)| {
        let terrain = Terrain::new(&Recipe { deposits, strata, ..island.clone() }).unwrap();
        let heights = terrain.heights(island.map());
        let dry =
            island.map().grown(-1).places().filter(|&[x, y]| heights.at(x, y) > terrain.waters().unwrap().shore());
        let rise =
            |[x, y]: [i64; 2]| (heights.at(x + 1, y) - heights.at(x, y)).hypot(heights.at(x, y + 1) - heights.at(x, y));
        let degrees: Vec<_> =
            dry.map(|place| (rise(place) / terrain.layout().cell(10).x as f32).atan().to_degrees()).collect();
        [0.0..10.0, 60.0..90.0]
            .map(|band| degrees.iter().filter(|slope| band.contains(*slope)).count() as f32 / degrees.len() as f32)
    });
    assert!(silted[0] > plain[0] + 0.15, "{plain:?} and {silted:?}");
    assert!(layered[0] > 1.5 * plain[0] && layered[1] > 1.5 * plain[1], "{plain:?} and {layered:?}");
}
