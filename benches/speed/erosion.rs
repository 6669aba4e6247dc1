//! Erosion, gullies and strokes, by the whole command, beside one pass of fastscapelib.

use crate::{
    best,
    files::{best_fresh, heights, python_peer, recipe},
    report, strokes,
};
use orogen::{
    document::Preset,
    recipe::{Recipe, Valleys},
    terrain::Terrain,
};
use std::process::Command;

pub fn erosion() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let export = |flags: &str, file: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_orogen"));
        command.arg("export").args(flags.split(' ')).args(["-o", file]).current_dir(folder.path());
        best_fresh(&folder.path().join(file), || {
            assert!(command.output().is_ok_and(|run| run.status.success()), "{flags}")
        })
    };

    for preset in ["alps", "endless"] {
        let tile = |place: &str| export(&format!("--preset {preset} --size 257 --tile {place}"), "tile.r32");
        let at_home = tile("2/1/2");
        report(&format!("a tile of {preset} at level 20"), tile("12/1500/2500"), "one at level 10", at_home);
        if preset == "endless" {
            for maps in [999_000, 999_001, 999_002, 999_003] {
                report(&format!("  {maps} maps away"), tile(&format!("2/{}/2", 4 * maps + 1)), "one at home", at_home);
            }
        }
    }

    let undrawn = export("--preset alps --size 4097", "alps.r32");
    for radii in [0.003..0.02, 0.01..0.05, 0.03..0.15] {
        strokes::save_alps(&folder.path().join("drawn.toml"), radii.clone());
        let drawn = export("drawn.toml --size 4097", "drawn.r32");
        report(&format!("alps at 4097, 1,000 strokes of {radii:?}"), drawn, "none", undrawn);
    }

    let Some(&[pass]) = python_peer("fastscape.py", &heights(&recipe())).as_deref() else { return };
    report("alps at 4097", undrawn, "2 fastscapelib passes", 2.0 * pass);
    export("--method lewis --roughness 0.3 --size 4097", "base.tif");
    report("a 4097² base, eroded", export("base.tif --erosion 0.7", "eroded.r32"), "5 passes", 5.0 * pass);
    for valleys in [Valleys::Broad, Valleys::Narrow] {
        let alps = Recipe { valleys, ..Preset::Alps.document().recipe };
        let time = best(|| _ = Terrain::new(&alps).expect("it is valid").heights(alps.map()));
        report(&format!("alps at 1025 in the library, {valleys:?}"), time, "half a pass", pass / 2.0);
    }
}
