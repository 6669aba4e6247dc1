//! What erosion leaves.

use super::{
    rivers::Rivers,
    site::{LEAST_STEP, Site},
};
use crate::{grid::Heightmap, smoothstep};
use std::sync::Arc;

/// The most detail that a point gets, as a share of the uneroded land's: worn ground is smoother.
pub const MOST_RUGGEDNESS: f32 = 0.42;
/// In rises. Ground this steep is bare rock, and gets the most.
const RUGGED_SLOPE: f32 = 2.5;
/// In cells drained. Detail starts to fade here, as water gathers into a gully.
const GULLY_AREA: f32 = 8.0;
/// In cells drained. From here there is none, since it would dam the stream.
const VALLEY_AREA: f32 = 100.0;

/// A value at each point of an eroded grid.
#[derive(Clone, Copy, Debug)]
pub enum Field {
    /// The worn ground, in metres.
    Heights,
    /// How much finer detail it should get: most on steep ground, and none on valley floors.
    Ruggedness,
    /// How many cells drain through it.
    Areas,
    /// From 0 on rock to 1 on thick sediment.
    Sediment,
    /// The level of the lake in the cell to its south-east.
    Lakes,
}

#[derive(Debug)]
pub struct Watershed {
    /// In the order of [`Field`].
    fields: [Arc<Heightmap>; 5],
    pub rivers: Rivers,
}

impl Watershed {
    /// `lakes` has each point's lake level.
    pub(super) fn new(site: &Site, lakes: &[f32], sediment: &[f32], has_beds: bool) -> Self {
        let fields: [&[f32]; _] =
            [&site.heights, &ruggedness(site), &site.drainage.areas, sediment, &site.lake_cells(lakes)];
        Self {
            fields: fields.map(|values| Arc::new(site.grid.unpad(values))),
            rivers: Rivers::new(site, lakes, has_beds),
        }
    }

    pub fn field(&self, field: Field) -> &Arc<Heightmap> {
        &self.fields[field as usize]
    }
}

fn ruggedness(site: &Site) -> Vec<f32> {
    let rugged_slope = RUGGED_SLOPE * site.setting.rise + LEAST_STEP;
    let mut ruggedness = vec![0.0; site.grid.points()];
    for point in site.grid.span() {
        let steepness = smoothstep(0.0, rugged_slope, site.slope(point));
        let dryness = 1.0 - smoothstep(GULLY_AREA, VALLEY_AREA, site.drainage.areas[point]);
        ruggedness[point] = MOST_RUGGEDNESS * steepness * dryness;
    }
    ruggedness
}
