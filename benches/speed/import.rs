//! Reading a large GeoTIFF, by the whole command, beside GDAL's tools.

use crate::{files::best_fresh, report};
use std::{path::Path, process::Command};

pub fn geotiff() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let run = |program: &str, line: &str| {
        let mut command = Command::new(program);
        command.args(line.split(' ')).current_dir(folder.path()).output().is_ok_and(|run| run.status.success())
    };
    let time = |program: &str, line: &str| {
        let output = folder.path().join(Path::new(line.rsplit(' ').next().unwrap_or_default()));
        best_fresh(&output, || assert!(run(program, line), "{program} {line}"))
    };
    let orogen = env!("CARGO_BIN_EXE_orogen");
    assert!(run(orogen, "export --preset alps --size 8193 -o plain.tif"));
    for (samples, options) in [
        ("floats", "-ot Float32 -co PREDICTOR=3"),
        ("floats, no predictor", "-ot Float32"),
        ("16-bit", "-ot Int16 -co PREDICTOR=2"),
    ] {
        if !run(
            "gdal_translate",
            &format!("{options} -co TILED=YES -co COMPRESS=DEFLATE -a_srs EPSG:32632 plain.tif dem.tif"),
        ) {
            return println!("skipped: `gdal_translate` could not run");
        }
        let ours = time(orogen, "export dem.tif -o out.r32");
        let theirs = time("gdal_translate", "-ot Float32 -of ENVI dem.tif out.r32");
        report(&format!("8193² Deflate GeoTIFF, {samples}"), ours, "gdal_translate", theirs);
        let ours = time(orogen, "export dem.tif --map hillshade -o shade.png");
        report("  its hillshade", ours, "gdaldem", time("gdaldem", "hillshade dem.tif shade.tif"));
    }
}
