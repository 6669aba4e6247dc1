//! What the ring of threads in `src/batches.rs` buys, beside the same work on rayon.

#[path = "../../src/batches.rs"]
#[allow(unused, reason = "its tests are not run from here")]
mod batches;

use crate::{files::best_fresh, report};
use orogen::{
    grid::{Heightmap, Region},
    recipe::Recipe,
    terrain::Terrain,
};
use rayon::prelude::*;
use std::{fs::File, io::Write};

const STRIP_ROWS: usize = 16;

/// Writes 4097² floats, a strip at a time.
pub fn ring() {
    let terrain = Terrain::new(&Recipe::default()).expect("a valid recipe");
    let map = Region::map(12);
    let count = map.rows.div_ceil(STRIP_ROWS);
    let make = |index: usize, strip: &mut Heightmap| {
        terrain.fill(map.band(index * STRIP_ROWS..(index + 1) * STRIP_ROWS), strip)
    };
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("land.r32");

    let ours = best_fresh(&path, || {
        let mut file = File::create(&path).expect("a new file");
        batches::in_order(count, make, |_, strip| file.write_all(bytemuck::cast_slice(strip.heights()))).expect("room");
    });
    // One group of strips is written while the next is made.
    let on_rayon = |group: usize| {
        best_fresh(&path, || {
            let mut file = File::create(&path).expect("a new file");
            let [mut made, mut next] = [0, 1].map(|_| vec![Heightmap::default(); group]);
            for first in (0..count + group).step_by(group) {
                let write = || {
                    for strip in &made {
                        file.write_all(bytemuck::cast_slice(strip.heights())).expect("room");
                    }
                };
                next.truncate(count.saturating_sub(first));
                rayon::join(write, || {
                    next.par_iter_mut().enumerate().for_each(|(index, strip)| make(first + index, strip))
                });
                std::mem::swap(&mut made, &mut next);
            }
        })
    };
    report(
        "writing 4097² floats on the ring",
        ours,
        "on rayon",
        [1, 2, 8, 32].map(on_rayon).into_iter().fold(f64::INFINITY, f64::min),
    );
}
