//! Elevation data as GIS tools, image editors and games save it.

use glam::DVec2;
use orogen::{
    Error, Progress,
    document::{self, Document},
    export::{Export, Output},
    formats::Encoding,
    grid::{Heightmap, Region, curvature},
    import,
    recipe::{
        Base, Recipe, Sea,
        parameters::{BASE_RANGE, BASE_SCALE},
    },
    terrain::Terrain,
};
use std::{
    fs::{self, File},
    io::Write,
    path::PathBuf,
};
use tiff::{
    encoder::{TiffEncoder, colortype::GrayI16},
    tags::Tag,
};

/// Three columns and two rows.
const SAMPLES: [i16; 6] = [100, 200, 300, 400, 500, 600];
const US_FOOT: f64 = 1200.0 / 3937.0;

struct Folder(tempfile::TempDir);

/// The tags of a GeoTIFF.
#[derive(Default)]
struct Tags<'a> {
    /// Each key and its code.
    keys: &'a [[u16; 2]],
    numbers: &'a [(u16, &'a [f64])],
    texts: &'a [(u16, &'a str)],
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    fn try_open(&self, name: &str, format: Option<Encoding>) -> orogen::Result<Base> {
        import::open(&self.path(name), format, &Progress::default())
    }

    fn open(&self, name: &str) -> Recipe {
        Recipe::default().with_base(Some(self.try_open(name, None).unwrap()))
    }

    fn refusal(&self, name: &str) -> String {
        self.try_open(name, None).unwrap_err().to_string()
    }

    fn tiff(&self, samples: [i16; 6], tags: Tags) -> Recipe {
        let mut file = TiffEncoder::new(File::create(self.path("a.tif")).unwrap()).unwrap();
        let mut image = file.new_image::<GrayI16>(3, 2).unwrap();
        let keys = tags.keys.iter().flat_map(|&[key, code]| [key, 0, 1, code]);
        let directory: Vec<_> = [1, 1, 0, tags.keys.len() as u16].into_iter().chain(keys).collect();
        image.encoder().write_tag(Tag::GeoKeyDirectoryTag, &directory[..]).unwrap();
        for &(tag, numbers) in tags.numbers {
            image.encoder().write_tag(Tag::Unknown(tag), numbers).unwrap();
        }
        for &(tag, text) in tags.texts {
            image.encoder().write_tag(Tag::Unknown(tag), text).unwrap();
        }
        image.write_data(&samples).unwrap();
        self.open("a.tif")
    }

    fn export(&self, recipe: &Recipe, name: &str, split: u32) -> orogen::Result<Vec<String>> {
        let export = Export { outputs: vec![Output::file(self.path(name))?], split, ..Export::default() };
        Ok(export.run(&Document::from(recipe.clone()), None, &Progress::default())?.notes)
    }
}

fn heights(recipe: &Recipe) -> Vec<f32> {
    Terrain::new(recipe).unwrap().heights(recipe.map()).heights().to_vec()
}

#[track_caller]
fn assert_is(recipe: &Recipe, metres_a_sample: f64, cell: f64) {
    let expected = SAMPLES.map(|sample| f64::from(sample) * metres_a_sample);
    let found = heights(recipe);
    assert!(
        found.iter().zip(expected).all(|(&found, expected)| (f64::from(found) - expected).abs() < 0.01),
        "{found:?}"
    );
    assert!((recipe.extent / (2.0 * cell) - 1.0).abs() < 0.003, "{} m wide", recipe.extent);
}

fn description(recipe: &Recipe) -> String {
    recipe.base.as_ref().unwrap().describe(recipe.extent).to_string()
}

const IN_CALIFORNIA: &[(u16, &[f64])] = &[(33550, &[100.0, 100.0, 0.0]), (33922, &[0.0, 0.0, 0.0, 6e6, 2.1e6, 0.0])];
const IN_ITALY: &[(u16, &[f64])] = &[(33550, &[30.0, 30.0, 0.0]), (33922, &[0.0, 0.0, 0.0, 4e5, 5.1e6, 0.0])];
const UTM: &[[u16; 2]] = &[[1024, 1], [3072, 32632]];

#[test]
fn units_come_from_wherever_the_file_states_them() {
    let folder = Folder::new();
    let feet_by_code = folder.tiff(SAMPLES, Tags { keys: &[[3072, 2227]], numbers: IN_CALIFORNIA, ..Tags::default() });
    assert_is(&feet_by_code, US_FOOT, 100.0 * US_FOOT);
    assert!(description(&feet_by_code).contains("assuming that they are in US survey feet"));

    for (keys, numbers, height, cell) in [
        (&[[3072, 2227], [4096, 5703]][..], IN_CALIFORNIA, 1.0, 100.0 * US_FOOT),
        (&[[3072, 32632], [4096, 6360]], IN_ITALY, US_FOOT, 30.0),
        (&[[3072, 32632], [4099, 9002]], IN_ITALY, 0.3048, 30.0),
        (&[[3076, 9096], [4099, 1033]], IN_ITALY, 0.01, 30.0 * 0.9144),
        (&[[3072, 3857]], &[(33550, &[60.0, 60.0, 0.0][..]), (33922, &[0.0, 0.0, 0.0, 0.0, 8.4e6, 0.0])], 1.0, 30.07),
    ] {
        assert_is(&folder.tiff(SAMPLES, Tags { keys, numbers, ..Tags::default() }), height, cell);
    }
    let band = r#"<GDALMetadata><Item sample="0" role="scale">0.5</Item><Item sample="0" role="offset">-50</Item>
        <Item sample="0" role="unittype">ft</Item></GDALMetadata>"#;
    let stored = SAMPLES.map(|sample| 2 * sample + 100);
    assert_is(&folder.tiff(stored, Tags { keys: UTM, numbers: IN_ITALY, texts: &[(42112, band)] }), 0.3048, 30.0);
}

#[test]
fn a_mirrored_grid_is_put_right() {
    let folder = Folder::new();
    let matrix =
        |east: f64, north: f64| [east, 0.0, 0.0, 4e5, 0.0, north, 0.0, 5.1e6, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0];
    for (east, north, stored) in
        [(30.0, 30.0, [400, 500, 600, 100, 200, 300]), (-30.0, 30.0, [600, 500, 400, 300, 200, 100])]
    {
        let recipe =
            folder.tiff(stored, Tags { keys: UTM, numbers: &[(34264, &matrix(east, north))], ..Tags::default() });
        assert_is(&recipe, 1.0, 30.0);
        assert_eq!(recipe.georeference().unwrap().transform.translation.y, 5_100_045.0);
    }
}

#[test]
fn an_undeclared_mark_is_a_gap_unless_the_ground_comes_near_it() {
    let folder = Folder::new();
    let lowest = |samples| {
        heights(&folder.tiff(samples, Tags { keys: UTM, numbers: IN_ITALY, ..Tags::default() }))
            .into_iter()
            .fold(f32::MAX, f32::min)
    };
    assert_eq!(lowest([100, -32768, 300, -9999, 500, 600]), 100.0);
    assert_eq!(lowest([-9900, -9999, -9800, -9700, -9600, -9500]), -9999.0);
}

#[test]
fn a_seabed_is_shown_dry() {
    let folder = Folder::new();
    let sea = |samples| folder.tiff(samples, Tags { keys: UTM, numbers: IN_ITALY, ..Tags::default() }).sea;
    assert_eq!(sea([-100, -200, -300, -400, -500, 20]), Sea::Percent(0.0));
    assert_eq!(sea([-100, 200, 300, 400, 500, 20]), Sea::Metres(0.0));
}

#[test]
fn every_way_to_write_a_grid_gives_the_same_one() {
    let folder = Folder::new();
    let big_endian = SAMPLES.map(i16::to_be_bytes).concat();
    folder.write(
        "a.hdr",
        "BYTEORDER M\r\nNROWS 2\r\nNCOLS 3\r\nNBITS 16\r\nPIXELTYPE SIGNEDINT\r\nXDIM 30\r\nYDIM 30\r\n",
    );
    assert_is(&folder.write("a.bil", &big_endian).open("a.bil"), 1.0, 30.0);

    let points = "0 0 400\n30 0 500\n60 0 600\n0 30 100\n30 30 200\n60 30 300\n";
    let swapped: String =
        points.lines().map(|line| line.split(' ').rev().collect::<Vec<_>>().join(",") + "\n").collect();
    for text in [
        points.into(),
        points.replace(' ', ",0;").replace('\n', "\r\n\r\n"),
        format!("Elevation,Northing,Easting\n{swapped}"),
    ] {
        assert_is(&folder.write("b.xyz", text).open("b.xyz"), 1.0, 30.0);
    }
    assert!(folder.write("b.xyz", "0 0 1\n10 0 1\n23.7 5 1\n31 9 1\n").refusal("b.xyz").contains("regular grid"));

    let real = |number: f64| format!("{:>24}", format!("{number:E}").replace('E', "D"));
    let corners: String = [0.0, 0.0, 0.0, 30.0, 60.0, 30.0, 60.0, 0.0].map(real).concat();
    let mut dem = format!("{:156}{:6}{:6}{:360}{:6}{:6}{:6}{corners}{:78}", "", 1, 13, "", 2, 1, 4, "");
    dem = format!("{:1024}", format!("{dem}{:12}{:12}{:12}{:6}{:6}", 30, 30, 0.5, 1, 3));
    for column in 0..3 {
        let start = [30.0 * column as f64, 0.0, 0.0, 0.0, 0.0].map(real).concat();
        let [north, south] = [column, column + 3].map(|point| 2 * SAMPLES[point]);
        dem += &format!("{:1024}", format!("{:6}{:6}{:6}{:6}{start}{south:6}{north:6}", 1, column + 1, 2, 1));
    }
    assert_is(&folder.write("c.dem", dem).open("c.dem"), 0.3048, 30.0);
}

#[test]
fn a_picture_takes_its_place_from_the_files_beside_it() {
    let folder = Folder::new();
    let pixels = [b"P5 3 2 65535\n".to_vec(), SAMPLES.map(i16::to_be_bytes).concat()].concat();
    let mut shades = folder.write("a.pgm", pixels).open("a.pgm");
    BASE_RANGE.set(&mut shades, "0,65535").unwrap();
    assert_is(&shades, 1.0, 4000.0);

    folder.write("a.wld", "100\n0\n0\n-100\n6000000\n2100000\n");
    folder
        .write("a.prj", r#"PROJCS["Somewhere",GEOGCS["G",UNIT["Degree",0.0174532925]],UNIT["Foot_US",0.3048006096]]"#);
    assert_is(&folder.open("a.pgm"), US_FOOT, 100.0 * US_FOOT);
    assert!(folder.write("a.wld", "100 0").refusal("a.pgm").contains("a.wld"));
}

#[test]
fn an_ambiguous_file_names_what_it_could_be() {
    let folder = Folder::new();
    let land = Terrain::new(&Recipe::default()).unwrap().heights(Region::spanning(6, [0, 0], [63, 63]));
    let range = land.range();
    let shades = || land.heights().iter().map(|height| (height - range.low) / range.span());
    let as_u8: Vec<u8> = shades().map(|shade| (shade * 255.0) as u8).collect();
    let as_u16be: Vec<u8> = shades().flat_map(|shade| ((shade * 65535.0) as u16).to_be_bytes()).collect();
    let as_f32: Vec<u8> = shades().flat_map(|shade| (shade * 1000.0).to_le_bytes()).collect();
    for (bytes, name, format) in
        [(as_u8, "u8", Encoding::U8), (as_u16be, "u16be", Encoding::U16Be), (as_f32, "f32", Encoding::F32)]
    {
        let error = folder.write("a.raw", bytes).try_open("a.raw", None).unwrap_err();
        assert!(matches!(&error, Error::Ambiguous { formats, .. } if formats.contains(&name)), "{name}: {error}");
        let recipe = Recipe::default().with_base(Some(folder.try_open("a.raw", Some(format)).unwrap()));
        assert!(heights(&recipe).iter().zip(shades()).all(|(height, shade)| (height - 1000.0 * shade).abs() < 4.0));
    }

    let terrarium = SAMPLES.map(|metres| [128 + (metres / 256) as u8, metres as u8, 0]).concat();
    image::save_buffer(folder.path("a.bmp"), &terrarium, 3, 2, image::ColorType::Rgb8).unwrap();
    assert!(folder.refusal("a.bmp").contains("terrarium or terrain-rgb"));
    let mut recipe = Recipe::default().with_base(Some(folder.try_open("a.bmp", Some(Encoding::Terrarium)).unwrap()));
    BASE_SCALE.set(&mut recipe, "0.5").unwrap();
    Document::from(recipe).save(&folder.path("a.toml")).unwrap();
    assert_is(&document::open(&folder.path("a.toml")).unwrap().document.recipe, 0.5, 4000.0);
}

#[test]
fn a_zip_is_read_unless_it_would_unpack_past_the_limit() {
    let folder = Folder::new();
    let zip = |members: &[(&str, &[u8])]| {
        let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for (name, bytes) in members {
            archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            archive.write_all(bytes).unwrap();
        }
        archive.finish().unwrap().into_inner()
    };
    let tile: &[u8] = &[0, 1, 0, 2, 0, 3, 0, 4];
    let mut bytes = zip(&[("tiles/N46E007.hgt", tile), ("__MACOSX/._N46E007.hgt", b""), ("preview.jpg", b"")]);
    assert_eq!(heights(&folder.write("a.zip", &bytes).open("a.zip")), [1.0, 2.0, 3.0, 4.0]);
    assert!(
        folder
            .write("b.zip", zip(&[("N46E007.hgt", tile), ("N46E008.hgt", tile)]))
            .refusal("b.zip")
            .contains("2 heightmaps")
    );

    // The directory's first entry has the unpacked length 24 bytes in.
    let entry = bytes.windows(4).position(|word| word == b"PK\x01\x02").unwrap();
    bytes[entry + 24..][..4].copy_from_slice(&2_000_000_000u32.to_le_bytes());
    assert!(folder.write("a.zip", bytes).refusal("a.zip").contains("16385"));
}

#[test]
fn a_part_of_a_refined_base_keeps_its_place_and_its_metres() {
    let folder = Folder::new();
    let whole = Recipe {
        refine: 2,
        ..folder.tiff(SAMPLES, Tags { keys: &[[1024, 1], [3072, 2227]], numbers: IN_CALIFORNIA, ..Tags::default() })
    };
    for extension in ["tif", "asc"] {
        folder.export(&whole, &format!("part.{extension}"), 2).unwrap();
        let part = folder.open(&format!("part_X1_Y1.{extension}"));
        let [expected, found] = [(&whole, DVec2::new(1.0, 0.5)), (&part, DVec2::ZERO)]
            .map(|(recipe, point)| recipe.georeference().unwrap().globe(point).unwrap());
        assert!(found.abs_diff_eq(expected, 1e-9), "{extension}");
        assert!((part.extent - whole.extent / 2.0).abs() < 1e-6);
        assert!((heights(&part).last().unwrap() - heights(&whole).last().unwrap()).abs() < 0.01);
    }
    let notes = folder.export(&Recipe { extent: 500.0, ..whole.clone() }, "part_X1_Y1.asc", 1).unwrap();
    assert!(notes[0].contains("lost its place"));
    assert!(folder.open("part_X1_Y1.asc").georeference().unwrap().globe(DVec2::ZERO).is_none());

    folder.write("a.prj", "");
    assert!(folder.export(&whole, "a.asc", 1).unwrap_err().to_string().contains("belongs to"));
}

#[test]
fn orogens_own_small_cells_are_not_degrees() {
    let folder = Folder::new();
    folder
        .export(&Recipe { extent: 50.0, amplitude: 5.0, feature_size: 5.0, ..Recipe::default() }, "a.asc", 2)
        .unwrap();
    assert_eq!(folder.open("a_X1_Y0.asc").extent, 25.0);
}

#[test]
fn thinned_eroded_land_is_refined_to_its_own_slopes() {
    let land = Terrain::new(&document::Preset::Alps.document().recipe).unwrap();
    let [coarse, truth] = [6, 9].map(|level| land.heights(Region::map(level)));
    let folder = Folder::new();
    folder.write("a.flt", bytemuck::cast_slice(coarse.heights()));
    folder
        .write("a.hdr", "ncols 65\nnrows 65\ncellsize 125\nbyteorder LSBFIRST")
        .write("a.prj", "Projection UTM\nZone 32\nUnits METERS");
    let recipe = Recipe { refine: 3, ..folder.open("a.flt") };
    let refined = Terrain::new(&recipe).unwrap().heights(recipe.map());
    let slope = |grid: &Heightmap| {
        grid.heights().chunks(513).flat_map(<[f32]>::array_windows).map(|[a, b]| (a - b).abs()).sum::<f32>()
    };
    assert!((0.7..1.15).contains(&(slope(&refined) / slope(&truth))), "{}", slope(&refined) / slope(&truth));
    assert!(curvature(&refined, 1) < 1.5 * curvature(&truth, 1));
}

#[test]
fn reading_can_be_cancelled() {
    let folder = Folder::new();
    let progress = Progress::default();
    progress.cancel();
    for name in ["a.tif", "a.png", "a.asc", "a.exr", "a.r32"] {
        folder.export(&Recipe::default(), name, 1).unwrap();
        assert!(matches!(import::open(&folder.path(name), None, &progress), Err(Error::Cancelled)), "{name}");
    }
}
