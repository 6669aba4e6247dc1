//! A recipe with many strokes, for both benchmarks.

use glam::DVec2;
use orogen::{
    document::{Document, Preset},
    recipe::{Stroke, Tool, Waypoint},
};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::{ops::Range, path::Path, sync::Arc};
use strum::VariantArray;

/// Saves alps with 1,000 strokes of every tool in turn. Each has five points, up to 1.5 of its radii apart along each axis.
pub fn save_alps(path: &Path, radii: Range<f64>) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let stroke = |&tool: &Tool| {
        let radius = random.random_range(radii.clone());
        let mut place = DVec2::new(random.random(), random.random());
        let path = [(); 5].map(|()| {
            place += (DVec2::new(random.random(), random.random()) - 0.5) * 3.0 * radius;
            Waypoint { place, height: None }
        });
        Arc::new(Stroke { tool, path: path.into(), radius, height: random.random_range(0.0..900.0) })
    };
    let mut recipe = Preset::Alps.document().recipe;
    recipe.strokes = Tool::VARIANTS.iter().cycle().take(1000).map(stroke).collect();
    Document::from(recipe).save(path).expect("the folder takes a file");
}
