//! The tuned generator against two plain ones: the textbook's, and a recursion that gives the same bits.

use crate::recipes::{plain_recipe, seeded};
use orogen::{
    grid::Region,
    lesson::Point,
    recipe::{Corners, Edges, Method, Recipe, Size},
    terrain::Terrain,
    textbook,
};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::collections::HashMap;

struct Recursion<'a> {
    recipe: &'a Recipe,
    keys: Vec<u64>,
    known: HashMap<(u8, i64, i64), f32>,
}

impl<'a> Recursion<'a> {
    fn new(recipe: &'a Recipe) -> Self {
        Self {
            recipe,
            keys: Xoshiro256PlusPlus::seed_from_u64(recipe.seed).random_iter().take(25).collect(),
            known: HashMap::new(),
        }
    }

    fn offset(&self, level: u8, x: i64, y: i64) -> f32 {
        let split_mix = |index: i64| {
            let state =
                self.keys[usize::from(level)].wrapping_add(((index - 1) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
            rand_xoshiro::SplitMix64::seed_from_u64(state).random::<u64>()
        };
        let [x, y] = [x, y].map(|v| if self.recipe.edges == Edges::Wrap { v.rem_euclid(1 << level) } else { v });
        let column = split_mix(2 * x);
        let row = split_mix(2 * y + 1);
        let bits = ((column >> 32) as u32 ^ row as u32).wrapping_mul((row >> 32) as u32 | 1);
        let range = self.recipe.amplitude * libm::exp2(-self.recipe.h() * f64::from(level.saturating_sub(1)));
        bits as i32 as f32 * (range as f32 / 2f32.powi(31))
    }

    fn height(&mut self, level: u8, x: i64, y: i64) -> f32 {
        if level == 0 {
            let given = self.recipe.resolve().corners.map(|corners| corners.0[(2 * (y & 1) + (x & 1)) as usize] as f32);
            return given.unwrap_or_else(|| self.offset(0, x, y));
        }
        if x % 2 == 0 && y % 2 == 0 {
            return self.height(level - 1, x / 2, y / 2);
        }
        if let Some(&height) = self.known.get(&(level, x, y)) {
            return height;
        }
        let mut parents = if x % 2 != 0 && y % 2 != 0 {
            vec![(x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)]
        } else if self.recipe.method == Method::Midpoint {
            vec![(x - x % 2, y - y % 2), (x + x % 2, y + y % 2)]
        } else {
            vec![(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)]
        };
        parents.retain(|&(x, y)| self.recipe.edges != Edges::Bounded || Region::map(level).contains(x, y));
        let mean = match parents.iter().map(|&(x, y)| self.height(level, x, y)).collect::<Vec<_>>()[..] {
            [a, b] => (a + b) / 2.0,
            [a, b, c] => a + ((b - a) + (c - a)) / 3.0,
            [a, b, c, d] => ((a + b) + (c + d)) / 4.0,
            _ => unreachable!(),
        };
        let height = mean + self.offset(level, x, y);
        self.known.insert((level, x, y), height);
        height
    }
}

fn assert_matches_recursion(recipe: &Recipe, region: Region) {
    let tuned = Terrain::new(recipe).unwrap().heights(region);
    let mut recursion = Recursion::new(recipe);
    for y in region.ys() {
        for x in region.xs() {
            assert_eq!(tuned.at(x, y), recursion.height(region.level, x, y), "at ({x}, {y}) of {region:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    /// It counts in `f64`, so it agrees only to the rounding of an `f32`.
    #[test]
    fn the_engine_grows_the_textbooks_land(recipe in plain_recipe()) {
        let recipe = Recipe { method: Method::DiamondSquare, edges: Edges::Bounded, ..recipe };
        let level = recipe.size.level();
        let terrain = Terrain::new(&recipe).unwrap();
        let corners = std::array::from_fn(|corner| terrain.heights(Region::map(0)).heights()[corner].into());
        let unit = Terrain::new(&Recipe { amplitude: 1.0, roughness: 1.0, ..recipe.clone() }).unwrap();
        let random = |row: usize, column: usize| {
            let point = Point::new(level, [column as i64, row as i64]);
            f64::from(unit.offset(point.level, point.x, point.y))
        };
        let plain = textbook::diamond_square(level.into(), corners, recipe.amplitude, recipe.h(), random);
        for (plain, &tuned) in plain.concat().iter().zip(terrain.heights(terrain.map()).heights()) {
            prop_assert!((plain - f64::from(tuned)).abs() < 1e-5 * (recipe.amplitude + 3000.0));
        }
    }

    /// The recursion uses no vector instructions, so this also shows that they change no bit.
    #[test]
    fn whole_maps_match_bit_for_bit(recipe in plain_recipe()) {
        assert_matches_recursion(&recipe, Region::map(recipe.size.level()));
    }

    #[test]
    fn far_and_deep_windows_match(recipe in plain_recipe(), level in 0..=24u8, maps in -999_999..999_999i64) {
        let first = [(maps << level) - 20, (-maps << level) - 1];
        let region = Region::spanning(level, first, [first[0] + 150, first[1] + 2]);
        assert_matches_recursion(&Recipe { edges: Edges::Endless, ..recipe }, region);
    }
}

#[test]
fn with_no_offsets_each_point_is_its_parents_mean() {
    let corners = Some(Corners([0.0, 36.0, 72.0, 180.0]));
    let terrain =
        Terrain::new(&Recipe { size: Size::from_level(1), amplitude: 0.0, corners, ..Recipe::default() }).unwrap();
    assert_eq!(terrain.heights(terrain.map()).heights(), [0.0, 36.0, 36.0, 48.0, 72.0, 96.0, 72.0, 108.0, 180.0]);
}
