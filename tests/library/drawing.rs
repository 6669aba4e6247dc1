//! Strokes, on every kind of land.

use crate::recipes::{local_recipe, number, seeded};
use glam::DVec2;
use orogen::{
    document::{self, Document, MOST_BYTES, Preset},
    grid::{Heightmap, Region},
    recipe::{Edges, Recipe, Stroke, Strokes, Tool, Valleys, Waypoint},
    terrain::Terrain,
};
use proptest::{collection::vec, prelude::*, sample::select};
use std::sync::Arc;
use strum::VariantArray;

fn stroke(tool: Tool, places: &[[f64; 2]], radius: f64, height: f64) -> Arc<Stroke> {
    let path = places.iter().map(|&place| Waypoint { place: place.into(), height: None }).collect();
    Arc::new(Stroke { tool, path, radius, height: if tool.has_height() { height } else { 0.0 } })
}

fn any_stroke() -> impl Strategy<Value = Arc<Stroke>> {
    let places = vec([number(-0.1, 1.1), number(-0.1, 1.1)], 1..5);
    (select(Tool::VARIANTS), places, number(0.004, 0.4), number(-900.0, 2000.0))
        .prop_map(|(tool, places, radius, height)| stroke(tool, &places, radius, height))
}

fn with(recipe: &Recipe, strokes: &[Arc<Stroke>]) -> Recipe {
    Recipe { strokes: strokes.iter().cloned().collect(), ..recipe.clone() }
}

fn grow(recipe: &Recipe, strokes: &[Arc<Stroke>]) -> Arc<Terrain> {
    Arc::new(Terrain::new(&with(recipe, strokes)).unwrap())
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn strokes_keep_the_guarantees(recipe in local_recipe(), strokes in vec(any_stroke(), 1..7)) {
        let terrain = grow(&recipe, &strokes);
        let large = terrain.heights(Region::map(8));
        prop_assert!(large.heights().iter().all(|height| height.is_finite()));
        prop_assert!(large.even_points() == terrain.heights(Region::map(7)));
        let part = Region::spanning(8, [37, 101], [190, 133]);
        prop_assert!(terrain.heights(part) == Heightmap::from_fn(part, |x, y| large.at(x, y)));
        prop_assert!(!terrain.recipe().wraps() || (0..=256).all(|i| large.at(0, i) == large.at(256, i) && large.at(i, 0) == large.at(i, 256)));
        prop_assert_eq!(terrain.sea_level(), grow(&recipe, &[]).sea_level());
    }

    #[test]
    fn only_what_is_said_to_change_does(recipe in local_recipe(), strokes in vec(any_stroke(), 1..5), small in any_stroke(), index in 0..4usize) {
        let mut more = strokes.clone();
        more.insert(index.min(strokes.len()), Arc::new(Stroke { radius: small.radius.min(0.05), ..Stroke::clone(&small) }));
        let [before, after] = [grow(&recipe, &strokes), grow(&recipe, &more)];
        let changes = after.changes_from(&before).unwrap();
        for square in Region::map(3).places().map(|[x, y]| Region::spanning(6, [8 * x, 8 * y], [8 * x + 7, 8 * y + 7])) {
            prop_assert!(changes.touch(square) || before.heights(square) == after.heights(square));
        }
    }

    #[test]
    fn a_stroke_under_the_brush_is_the_one_that_stays(recipe in local_recipe(), strokes in vec(any_stroke(), 1..4)) {
        prop_assume!(!recipe.resolve().is_ocean());
        let drawn = grow(&recipe, &strokes[..strokes.len() - 1]).drawn_over(&with(&recipe, &strokes).resolve()).unwrap();
        prop_assert!(drawn.heights(Region::map(6)) == grow(&recipe, &strokes).heights(Region::map(6)));
    }

    #[test]
    fn strokes_are_saved_exactly(strokes in vec(any_stroke(), 0..5)) {
        let recipe = with(&Recipe::default(), &strokes);
        prop_assert_eq!(open_text(&Document::from(recipe.clone()).to_text("a.toml".as_ref())).unwrap().recipe, recipe);
    }
}

#[test]
fn after_erosion_level_ground_is_level_and_a_river_never_climbs() {
    for edges in Edges::VARIANTS {
        let recipe =
            Recipe { edges: *edges, strata: 0.5, valleys: Valleys::Broad, ..Preset::Highlands.document().recipe };
        let strokes = [
            stroke(Tool::Ridge, &[[0.5, 0.4], [0.5, 0.6]], 0.15, 2500.0),
            stroke(Tool::River, &[[0.25, 0.5], [0.75, 0.5]], 0.03, 0.0),
            stroke(Tool::Level, &[[0.5, 0.25]], 0.02, 321.0),
            stroke(Tool::Level, &[[0.25, 0.75]], 0.0005, -12.0),
        ];
        let terrain = grow(&recipe, &strokes);
        let bed = terrain.heights(Region::spanning(11, [512, 1024], [1536, 1024]));
        assert!(bed.heights().array_windows().all(|[upper, lower]| *lower < upper + 0.01), "{edges:?}");
        for (level, place, height) in
            [(10, [512, 256], 321.0), (20, [1 << 19, 1 << 18], 321.0), (16, [1 << 14, 3 << 14], -12.0)]
        {
            let pad = terrain.heights(Region::spanning(level, place, place).grown(6));
            assert!(pad.heights().iter().all(|&own| own == height), "{edges:?} at level {level}");
        }
    }
}

fn open_text(text: &str) -> Result<Document, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.toml");
    std::fs::write(&path, text).unwrap();
    document::open(&path).map(|opened| opened.document).map_err(|error| error.to_string())
}

#[test]
fn a_bad_stroke_is_named_with_its_key() {
    let good = "[[Stroke]]\nTool = 'Sea'\npath = [0.5, 0.5]\nradius = '10%'\n";
    assert_eq!(open_text(good).unwrap().recipe.strokes[..], [stroke(Tool::Sea, &[[0.5, 0.5]], 0.1, 0.0)]);
    for (keys, naming) in [
        ("tool = 'ridge'\npath = [[0, 0]]\nradius = 0.1", "line 5: stroke 2: height: it is missing"),
        ("tool = 'sea'\npath = [[0, 0, 5]]\nradius = 0.1", "line 7: stroke 2: path"),
        ("tool = 'sea'\npath = [[0, 0], [900, 0]]\nradius = 0.1", "split it"),
        ("tool = 'sea'\npath = [[0, nan]]\nradius = 0.1", "stroke 2: path"),
        ("tool = 'sea'\npath = [[0, 0]]\nradius = 0.1\nseed = 3", "line 9: stroke 2: seed"),
    ] {
        let fault = open_text(&format!("{good}[[Stroke]]\n{keys}")).unwrap_err();
        assert!(fault.contains(naming), "{fault}");
    }
}

#[test]
fn the_most_that_a_recipe_holds_fits_in_a_file() {
    let longest = -1.234_567_890_123_456_7e-300;
    let point = Waypoint { place: DVec2::splat(longest), height: Some(longest) };
    let path = vec![point; Strokes::MOST_POINTS / Strokes::MOST];
    let stroke = Arc::new(Stroke { tool: Tool::Level, path, radius: 1.234_567_890_123_456_7e-5, height: longest });
    let mut recipe = with(&Recipe::default(), &vec![stroke.clone(); Strokes::MOST]);
    assert!(recipe.check().is_ok());
    assert!((Document::from(recipe.clone()).to_text("a.toml".as_ref()).len() as u64) < MOST_BYTES);
    recipe.strokes.edit().push(stroke);
    assert!(recipe.check().unwrap_err().to_string().contains("10000 strokes"));
}
