//! The lattice that subdivision starts from.

use crate::{
    grid::{Heightmap, Region, Rescale},
    terrain::{engine::Target, methods::filtered::Filtered, offsets::Offsets},
};
use std::{fmt::Debug, sync::Arc};

/// A lattice that is too large to hold, and is made a part at a time.
pub trait Source: Debug + Send + Sync {
    fn level(&self) -> u8;

    /// `region` is of its level or coarser.
    fn values(&self, region: Region) -> Heightmap;
}

#[derive(Clone, Debug)]
pub enum Root {
    /// The four corners of the map: north-west, north-east, south-west, south-east.
    Corners([f32; 4]),
    /// A random height at every point of a level. At level 0, those are the corners of the maps.
    Seeded {
        level: u8,
        offsets: Offsets,
    },
    Source(Arc<dyn Source>),
    Filtered(Filtered),
    /// A whole map's heights. Beyond its border it repeats if it wraps, and is mirrored if not.
    Grid {
        samples: Arc<Heightmap>,
        rescale: Rescale,
        wraps: bool,
    },
}

impl Root {
    pub fn level(&self) -> u8 {
        match self {
            Self::Corners(_) => 0,
            Self::Seeded { level, .. } => *level,
            Self::Source(source) => source.level(),
            Self::Filtered(lattice) => lattice.level,
            Self::Grid { samples, .. } => samples.region().level,
        }
    }

    /// Writes the heights of `region`, which is of the root's level or coarser.
    pub fn fill(&self, region: Region, mut target: Target) {
        let mut each = |height: &dyn Fn(i64, i64) -> f32| {
            for y in region.ys() {
                target.row(region, y).iter_mut().zip(region.xs()).for_each(|(slot, x)| *slot = height(x, y));
            }
        };
        match self {
            Self::Corners(corners) => each(&|x, y| corners[(2 * (y & 1) + (x & 1)) as usize]),
            Self::Seeded { level, offsets } => {
                let coarser = level - region.level;
                each(&|x, y| offsets.at(x << coarser, y << coarser));
            }
            Self::Source(source) => {
                let values = source.values(region);
                each(&|x, y| values.at(x, y));
            }
            Self::Filtered(lattice) => lattice.fill(region, target),
            Self::Grid { samples, rescale, wraps } => sample(samples, *rescale, *wraps, region, target),
        }
    }
}

fn sample(grid: &Heightmap, rescale: Rescale, wraps: bool, region: Region, mut target: Target) {
    let coarser = grid.region().level - region.level;
    let [last_column, last_row] = grid.region().last();
    let fold = |v: i64, last: i64| match v << coarser {
        v if wraps => v.rem_euclid(last),
        // A coarser level's last cell can overhang the map, and then ends at its border.
        v if coarser > 0 => v.clamp(0, last),
        v => last - (v.rem_euclid(2 * last) - last).abs(),
    };
    // The columns that lie side by side in the grid are copied in one go, and the others one by one.
    let one_row = Region { y: region.y, rows: 1, ..grid.region() };
    let inside = if coarser == 0 { region.within(one_row) } else { Region::default() };
    let outside = region.xs().filter(|x| !inside.xs().contains(x));
    let outside: Vec<_> = outside.map(|x| ((x - region.x) as usize, fold(x, last_column))).collect();
    for y in region.ys() {
        let row = &mut target.row(region, y)[..region.columns];
        let y = fold(y, last_row);
        if inside.columns > 0 {
            let run = grid.run(inside.x, y, inside.columns);
            row[(inside.x - region.x) as usize..][..inside.columns].copy_from_slice(run);
        }
        for &(column, x) in &outside {
            row[column] = grid.at(x, y);
        }
        rescale.apply(row);
    }
}
