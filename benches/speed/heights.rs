//! Heights and meshes, on one thread, into reused buffers.

use crate::{best, report};
use orogen::{
    Progress,
    grid::{Ground, Heightmap, Region},
    mesh::fill_vertices,
    recipe::{Edges, Method, Recipe, Size, Surface},
    terrain::{Terrain, fourier::Transform},
    value::Choice,
};
use quick_noise::{Fbm, Grid, Value, simd::dispatch_simd};
use std::hint::black_box;
use strum::VariantArray;

pub const ALL: &[(&str, fn())] =
    &[("subdivision", subdivision), ("fourier", synthesis), ("mesh", mesh), ("tiles", tiles)];

/// Value noise with an octave for each of our levels, on the widest instructions that there are.
#[dispatch_simd(A)]
fn fill_with_noise(level: u8, strip_rows: usize, heights: &mut [f32]) {
    let side = 1usize << level;
    for (strip, heights) in heights.chunks_exact_mut(side * strip_rows).enumerate() {
        let grid = Grid::<2, A>::new(side, strip_rows).sample_position(0.0, (strip * strip_rows) as f64);
        grid.builder::<Fbm, Value>().octaves(level.into()).frequency(1.0 / side as f32).fill(heights);
    }
}

/// The time of quick-noise, in whichever strips suit it best.
fn quick_noise_into(heights: &mut [f32], level: u8) -> f64 {
    let times = [16, 64, 256, 1024].map(|rows| best(|| fill_with_noise(level, rows, black_box(&mut *heights))));
    times.into_iter().fold(f64::INFINITY, f64::min)
}

/// Into a plain `Vec`, as Orogen's heights are.
fn quick_noise(level: u8) -> f64 {
    quick_noise_into(&mut vec![0.0; 1 << (2 * level)], level)
}

/// It is faster if the buffer is made to start on a cache line.
fn quick_noise_aligned(level: u8) -> f64 {
    let mut buffer = vec![0.0f32; (1 << (2 * level)) + 16];
    let start = buffer.as_ptr().align_offset(64);
    quick_noise_into(&mut buffer[start..][..1 << (2 * level)], level)
}

/// Includes setting the terrain up.
fn generate(recipe: &Recipe, region: Region) -> f64 {
    let mut heights = Heightmap::default();
    best(|| Terrain::new(recipe).expect("a valid recipe").fill(region, black_box(&mut heights)))
}

fn subdivision() {
    for level in [10, 12] {
        let map = Region::map(level);
        let noise = quick_noise(level);
        let mut buffer = vec![0.0f32; map.points()];
        let fill = best(|| black_box(&mut buffer).fill(black_box(1.5)));
        for (method, &edges) in [Method::DiamondSquare, Method::Midpoint]
            .into_iter()
            .flat_map(|method| Edges::VARIANTS.iter().map(move |edges| (method, edges)))
        {
            let ours = generate(&Recipe { method, edges, ..Recipe::default() }, map);
            report(&format!("{}, {}, {}²", method.name(), edges.name(), map.columns), ours, "quick-noise", noise);
        }
        for (peer, theirs) in [("filling the buffer", fill), ("aligned quick-noise", quick_noise_aligned(level))] {
            report(&format!("diamond-square, {}²", map.columns), generate(&Recipe::default(), map), peer, theirs);
        }
        for &surface in Surface::VARIANTS {
            let ours = generate(&Recipe { method: Method::Lewis, surface, ..Recipe::default() }, map);
            report(&format!("lewis, {}, {}²", surface.name(), map.columns), ours, "quick-noise", noise);
        }
    }
}

fn synthesis() {
    let progress = Progress::default();
    for level in [10, 12] {
        let bare = best(|| {
            _ = black_box(Transform::Fastest.inverse(level, &progress, |_, _, column| column.fill(1.0.into())))
        });
        for &surface in Surface::VARIANTS {
            let recipe =
                Recipe { method: Method::Fourier, surface, size: Size::from_level(level), ..Recipe::default() };
            let ours = best(|| _ = black_box(Terrain::new(&recipe)));
            report(&format!("fourier, {}, {}²", surface.name(), recipe.size), ours, "its inverse FFT", bare);
        }
    }
}

fn mesh() {
    let recipe = Recipe::default();
    let map = Region::map(10);
    let mut heights = Heightmap::default();
    let mut vertices = Vec::new();
    let ours = best(|| {
        let terrain = Terrain::new(&recipe).expect("a valid recipe");
        let ramp = terrain.ramp();
        terrain.fill_with_margin(map, 1, &mut heights);
        fill_vertices(&heights, map, terrain.layout().cell(map.level), &ramp, black_box(&mut vertices));
    });
    report("heights, normals and colours, 1025²", ours, "quick-noise", quick_noise(10));
}

/// The ratio should be over 0.67.
fn tiles() {
    for method in [Method::DiamondSquare, Method::Lewis] {
        let terrain =
            Terrain::new(&Recipe { method, edges: Edges::Endless, ..Recipe::default() }).expect("a valid recipe");
        let home = Region::map(8);
        let mut heights = Heightmap::default();
        let mut time = |region| best(|| terrain.fill(region, black_box(&mut heights)));
        let deep = Region { level: 24, x: 30_001 << 8, y: 777 << 8, ..home };
        for (name, region) in [("at depth 24", deep), ("a million maps away", Region { x: 1_000_000 << 8, ..home })] {
            report(&format!("{}, 257² {name}", method.name()), time(region), "at home", time(home));
        }
    }
}
