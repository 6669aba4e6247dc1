//! Files: what is written reads back, the right way up, and what others write is understood.

use crate::recipes::{recipe_by, seeded};
use glam::{DVec2, Vec3};
use orogen::{
    Progress,
    document::{self, Document},
    export::{Engine, Export, Output, Summary},
    formats::read_heightmap,
    grid::{Heightmap, Region},
    import,
    lesson::{Moment, Order, Step},
    maps::MapKind,
    mesh::simplify,
    recipe::{Base, Corners, Edges, Method, Recipe, Size, parameters::BASE_RANGE},
    terrain::Terrain,
};
use proptest::prelude::*;
use std::{collections::HashMap, fs, path::PathBuf};
use strum::VariantArray;

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn export(&self, name: &str, recipe: &Recipe, options: Export) -> (PathBuf, Summary) {
        let path = self.0.path().join(name);
        let export = Export { outputs: vec![Output::file(&path).unwrap()], ..options };
        (path, export.run(&Document::from(recipe.clone()), None, &Progress::default()).unwrap())
    }

    fn load(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<Base, String> {
        fs::write(self.0.path().join(name), bytes).unwrap();
        import::open(&self.0.path().join(name), None, &Progress::default()).map_err(|error| error.to_string())
    }
}

fn whole(recipe: &Recipe) -> Heightmap {
    Terrain::new(recipe).unwrap().heights(recipe.map())
}

/// Highest in the north-west, and next in the north-east.
fn lopsided() -> Recipe {
    Recipe {
        size: Size::from_level(6),
        amplitude: 50.0,
        corners: Some(Corners([3000.0, 2000.0, 1000.0, 0.0])),
        ..Recipe::default()
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn every_heightmap_reads_back(recipe in recipe_by(Method::VARIANTS)) {
        let folder = Folder::new();
let truth = whole(&recipe);
        for (name, steps) in [("a.png", 0.51), ("a.R16", 0.51), ("a.r32", 0.0), ("a.tiff", 0.0), ("a.exr", 0.0), ("a.asc", 0.51), ("a.ter", 1.0)] {
            let (path, Summary { range: [low, high], width, columns, .. }) = folder.export(name, &recipe, Export::default());
            let raster = read_heightmap(&path, None, &Progress::default()).unwrap();
            // Terragen counts in cells, and rounds its range out to whole ones.
            let span = high - low + if name == "a.ter" { 2.0 * width / (columns - 1) as f64 } else { 0.0 };
            let allowed = steps * (span / 65535.0 + low.abs().max(high.abs()) * 3e-7);
            prop_assert_eq!(raster.samples.len(), truth.heights().len());
            for (&read, &truth) in raster.samples.iter().zip(truth.heights()) {
                let metres = raster.white.map_or(read.into(), |white| low + f64::from(read) / f64::from(white) * (high - low));
                prop_assert!((metres - f64::from(truth)).abs() <= allowed, "{name}: {metres} for {truth}");
            }
        }
    }

    #[test]
    fn a_simplified_mesh_covers_every_point_within_its_bound(recipe in recipe_by(&[Method::DiamondSquare, Method::Lewis]), last in [1..300i64, 1..300], share in 0.0..0.1f32) {
        let grid = Terrain::new(&recipe).unwrap().heights(Region::spanning(9, [0, 0], last));
        let bound = grid.range().span() * share + 0.01;
        let mesh = simplify(&grid, bound, &Progress::default()).unwrap();
let mut area = 0.0;
        for triangle in &mesh.triangles {
            let corners = triangle.map(|vertex| mesh.points[vertex as usize].map(i64::from));
            let [a, b, c] = corners.map(|corner| DVec2::from(corner.map(|v| v as f64)));
            let twice = (c - a).perp_dot(b - a);
            prop_assert!(twice > 0.0);
            area += twice / 2.0;
            for [x, y] in Region::spanning(0, a.min(b).min(c).as_i64vec2().into(), a.max(b).max(c).as_i64vec2().into()).places() {
                let point = DVec2::new(x as f64, y as f64);
                let weights = [(b, c), (c, a), (a, b)].map(|(from, to)| (to - point).perp_dot(from - point) / twice);
                let height: f64 = weights.iter().zip(corners).map(|(weight, [x, y])| weight * f64::from(grid.at(x, y))).sum();
                prop_assert!(weights.iter().any(|&weight| weight < 0.0) || (height - f64::from(grid.at(x, y))).abs() <= bound.into());
            }
        }
        prop_assert_eq!(area, (last[0] * last[1]) as f64);
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_without_a_panic(damage in prop::collection::vec((0.0..1.0f64, any::<u8>()), 1..6), kept in 0.5..1.5f64) {
        let folder = Folder::new();
let recipe = Recipe { size: Size::from_level(2), ..Recipe::default() };
        for name in ["a.png", "a.r16", "a.r32", "a.tif", "a.exr", "a.asc", "a.ter", "a.toml"] {
            let path = folder.export(name, &recipe, Export::default()).0;
            let mut bytes = fs::read(&path).unwrap();
            let length = bytes.len() as f64;
            damage.iter().for_each(|&(share, byte)| bytes[(share * length) as usize] = byte);
            bytes.truncate((kept * length) as usize);
            fs::write(&path, bytes).unwrap();
            match document::open(&path) {
                Ok(opened) => prop_assert!(Terrain::new(&opened.document.recipe).unwrap().survey().range.span().is_finite()),
                Err(error) => prop_assert!(error.to_string().contains(name)),
            }
        }
    }
}

/// Each facet's corners.
fn stl_facets(path: PathBuf) -> Vec<[Vec3; 3]> {
    let bytes = fs::read(path).unwrap();
    assert!(!bytes.starts_with(b"solid"));
    assert_eq!(bytemuck::pod_read_unaligned::<u32>(&bytes[80..84]) as usize * 50, bytes.len() - 84);
    bytes[84..].chunks(50).map(|facet| bytemuck::pod_read_unaligned(&facet[12..48])).collect()
}

#[test]
fn an_stl_is_watertight_and_the_right_way_up() {
    for max_error in [None, Some(0.0), Some(20.0), Some(1e5)] {
        let folder = Folder::new();
        let facets = stl_facets(
            folder
                .export(
                    "a.stl",
                    &Recipe { size: Size::from_level(if max_error == Some(20.0) { 9 } else { 5 }), ..lopsided() },
                    Export { max_error, ..Export::default() },
                )
                .0,
        );
        let mut edges = HashMap::new();
        for [a, b, c] in facets.iter().map(|corners| corners.map(|corner| corner.to_array().map(f32::to_bits))) {
            [(a, b), (b, c), (c, a)].into_iter().for_each(|edge| *edges.entry(edge).or_insert(0) += 1);
        }
        assert!(edges.iter().all(|(&(from, to), &count)| count == 1 && edges.contains_key(&(to, from))));
        assert!(facets.iter().map(|[a, b, c]| a.dot(b.cross(*c))).sum::<f32>() > 0.0);
        let highest = facets.as_flattened().iter().max_by(|a, b| a.z.total_cmp(&b.z)).unwrap();
        assert_eq!(highest.truncate().to_array(), [0.0, 100.0]);
    }
}

#[test]
fn a_glb_has_the_objs_vertices_and_colours() {
    let folder = Folder::new();
    let [obj, glb] =
        ["a.obj", "a.glb"].map(|name| fs::read(folder.export(name, &lopsided(), Export::default()).0).unwrap());
    let buffer = &glb[28 + bytemuck::pod_read_unaligned::<u32>(&glb[12..16]) as usize..];
    for (line, vertex) in
        String::from_utf8(obj).unwrap().lines().filter_map(|line| line.strip_prefix("v ")).zip(buffer.chunks(32))
    {
        let numbers: Vec<f32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        assert!(bytemuck::pod_read_unaligned::<Vec3>(&vertex[..12]).distance(Vec3::from_slice(&numbers)) < 0.06);
        let linear = Vec3::from(bytemuck::pod_read_unaligned::<[u16; 3]>(&vertex[24..30]).map(f32::from)) / 65535.0;
        assert!((1.055 * linear.powf(1.0 / 2.4) - 0.055).distance(Vec3::from_slice(&numbers[3..])) < 0.005);
    }
}

#[test]
fn split_files_share_one_range_and_their_borders() {
    let folder = Folder::new();
    let whole =
        read_heightmap(&folder.export("whole.r16", &lopsided(), Export::default()).0, None, &Progress::default())
            .unwrap()
            .samples;
    folder.export("part.r16", &lopsided(), Export { split: 2, ..Export::default() });
    for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let part = read_heightmap(&folder.0.path().join(format!("part_X{x}_Y{y}.r16")), None, &Progress::default())
            .unwrap()
            .samples;
        assert!(
            part.chunks(33).enumerate().all(|(row, heights)| *heights == whole[(32 * y + row) * 65 + 32 * x..][..33])
        );
    }
}

#[test]
fn each_engine_gets_its_size_and_row_order() {
    for (engine, points, highest_row) in [(Engine::Unity, 65, 64), (Engine::Unreal, 127, 0), (Engine::Godot, 64, 0)] {
        let folder = Folder::new();
        let options = |map| Export { engine: Some(engine), map, ..Export::default() };
        let heights = read_heightmap(
            &folder.export("a.r16", &lopsided(), options(MapKind::Height)).0,
            None,
            &Progress::default(),
        )
        .unwrap();
        assert_eq!((heights.columns, heights.samples[highest_row * points]), (points, 65535.0), "{engine:?}");

        let (size, splat) = picture(folder.export("a.png", &lopsided(), options(MapKind::Splat)).0);
        assert_eq!(size, points);
        assert!(splat.chunks(4).all(|weights| weights.iter().map(|&weight| u32::from(weight)).sum::<u32>() == 255));
        assert!(splat[4 * highest_row * points + 3] > 200, "snow lies on the highest corner");
        // The land falls to the south.
        let normals = picture(folder.export("a.png", &lopsided(), options(MapKind::Normal)).0).1;
        assert_eq!(normals[3 * (points * 32 + 32) + 1] > 128, engine == Engine::Unreal);
    }
}

/// The width and the samples.
fn picture(path: PathBuf) -> (usize, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut samples).unwrap().width as usize, samples)
}

#[test]
fn only_wrapped_textures_drop_their_repeated_border() {
    for (map, edges, points) in [
        (MapKind::Plasma, Edges::Wrap, 64),
        (MapKind::Clouds, Edges::Wrap, 64),
        (MapKind::Clouds, Edges::Bounded, 65),
        (MapKind::Colour, Edges::Wrap, 65),
    ] {
        assert_eq!(
            picture(
                Folder::new().export("a.png", &Recipe { edges, ..lopsided() }, Export { map, ..Export::default() }).0
            )
            .0,
            points
        );
    }
}

#[test]
fn a_grid_reads_the_same_however_it_was_saved() {
    let clean =
        "ncols 3\nnrows 2\nxllcorner 500\nyllcorner 700\ncellsize 2.5\nNODATA_value -1\n1.5 2 3\n4 -1 1006.25\n";
    let utf_16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        clean.to_uppercase(),
        clean.replace('\n', "\r\n\r\n"),
        clean.replace(' ', "\t"),
        clean.replace(' ', ","),
        clean.replace('.', ","),
        clean.replace(' ', ";").replace('.', ","),
        clean.replace("4 -1", "4\nnan"),
    ];
    for bytes in variants.map(String::into_bytes).into_iter().chain([utf_16]) {
        let base = Folder::new().load("a.ASC", &bytes).unwrap();
        assert_eq!(import::samples(&base).unwrap().heights(), [1.5, 2.0, 3.0, 4.0, 203.35, 1006.25]);
        assert_eq!(base.own_extent(), Some(5.0));
        assert!(base.describe(5.0).text.contains("1 had no data"));
    }
    for (text, naming) in [
        (clean.replace("1006.25", ""), "cut off"),
        (clean.replace("1006.25", "1,006"), "thousands"),
        (clean.replace("1006.25", "high"), "line 8"),
        (clean.replace("ncols 3", "ncols 99999999999"), "16385"),
        (clean.replace("2.5", "0"), "cell size"),
    ] {
        assert!(Folder::new().load("a.asc", &text).unwrap_err().contains(naming), "{text}");
    }
}

#[test]
fn degrees_become_metres_by_latitude() {
    let folder = Folder::new();
    let srtm = folder.load("N60E010.hgt", [0, 1, 0, 2, 0x80, 0, 1, 0]).unwrap();
    let heights = import::samples(&srtm).unwrap();
    assert_eq!([heights.at(1, 0), heights.at(1, 1)], [2.0, 256.0]);
    let ascii =
        folder.load("a.asc", "ncols 2\nnrows 2\nxllcorner 10\nyllcorner 60.49\ncellsize 0.01\n1 2\n3 4").unwrap();
    for (base, degrees) in [(srtm, 1.0), (ascii, 0.01)] {
        assert!(
            (base.layout(base.own_extent().unwrap()).metres / degrees).distance(DVec2::new(54_952.0, 111_421.0)) < 20.0
        );
    }
}

#[test]
fn refining_a_base_moves_no_point_and_continues_its_roughness() {
    let grown = Recipe { method: Method::Lewis, roughness: 0.3, size: Size::from_level(8), ..Recipe::default() };
    let part = Terrain::new(&grown).unwrap().heights(Region::spanning(8, [0, 0], [199, 130]));
    let base = Folder::new().load("part_200x131.r32", bytemuck::cast_slice(part.heights())).unwrap();
    for method in [Method::DiamondSquare, Method::Lewis] {
        let recipe = Recipe { refine: 1, method, ..Recipe::default().with_base(Some(base.clone())) };
        assert!((recipe.roughness - 0.3).abs() < 0.06);
        let refined = whole(&recipe);
        let truth = Terrain::new(&grown).unwrap().heights(recipe.map());
        assert!(refined.even_points() == part);
        let ratio = orogen::grid::curvature(&refined, 1) / orogen::grid::curvature(&truth, 1);
        assert!((0.75..1.35).contains(&ratio), "{ratio}");
    }
}

#[test]
fn a_base_range_resets_to_the_one_that_the_file_came_with() {
    let folder = Folder::new();
    let whole_numbers = folder.load("a.r16", bytemuck::cast_slice(&[0, 100, 200, u16::MAX])).unwrap();
    let shades = folder.load("a.r32", bytemuck::cast_slice(&[0.0f32, 0.1, 0.2, 1.0])).unwrap();
    for base in [whole_numbers, shades] {
        let opened = Recipe::default().with_base(Some(base));
        let mut recipe = opened.clone();
        BASE_RANGE.set(&mut recipe, "-50,300").unwrap();
        assert!(whole(&recipe) != whole(&opened));
        BASE_RANGE.copy(&recipe.with_first_value_of(&BASE_RANGE, &Recipe::default()), &mut recipe);
        assert!(whole(&recipe) == whole(&opened));
    }
}

#[test]
fn a_new_base_or_range_keeps_what_the_user_set_and_moves_the_rest() {
    let folder = Folder::new();
    let [first, second] = [1, 2].map(|seed| {
        let recipe = Recipe { seed, roughness: 0.2 * seed as f64, size: Size::from_level(7), ..Recipe::default() };
        import::open(&folder.export(&format!("{seed}.png"), &recipe, Export::default()).0, None, &Progress::default())
            .unwrap()
    });
    let untouched = Recipe::default().with_base(Some(first));
    let mut edited = Recipe { amplitude: 3.0, extent: 500.0, refine: 2, ..untouched.clone() };
    BASE_RANGE.set(&mut edited, "0,2000").unwrap();

    let moved = edited.with_base(Some(second.clone()));
    assert_eq!((moved.amplitude, moved.extent, moved.refine), (3.0, 500.0, 2));
    assert_eq!(moved.base.unwrap().range, Some([0.0, 2000.0]));
    assert_eq!(moved.roughness, second.facts.texture.roughness);
    assert_ne!(moved.roughness, edited.roughness);

    let mut taller = untouched.clone();
    BASE_RANGE.set(&mut taller, "0,10000").unwrap();
    assert!((taller.amplitude / untouched.amplitude - 10.0).abs() < 1e-9);
    let [before, after] = [untouched, taller].map(|recipe| import::samples(&recipe.base.unwrap()).unwrap());
    assert!(std::sync::Arc::ptr_eq(&before, &after), "a range copies no heights");
}

#[test]
fn in_mid_lesson_the_ground_is_part_built_and_the_recipe_whole() {
    let folder = Folder::new();
    let recipe = Recipe { island: 0.7, erosion: 0.5, ..Recipe::default() };
    let lesson = Some(Moment::end_of(Order { wraps: false }, Step(2)));
    let options = Export { lesson, ..Export::default() };
    assert_eq!(folder.export("a.r32", &recipe, options.clone()).1.columns, 3);
    let (path, _) = folder.export("a.toml", &recipe, options);
    assert_eq!(document::open(&path).unwrap().document.recipe, recipe);
}
