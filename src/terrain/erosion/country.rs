//! All of an eroded land, whatever its edges are.

use super::{
    rivers::Reach,
    watershed::{Field, Watershed},
    windows::Windows,
};
use crate::{
    grid::{Heightmap, Region},
    terrain::{
        plan::Plan,
        subdivision::{Root, Source},
    },
};
use std::sync::Arc;

/// Cheap to clone.
#[derive(Clone, Debug)]
pub enum Country {
    Map { watershed: Arc<Watershed>, plan: Plan },
    Endless(Arc<Windows>),
}

impl Country {
    /// The level that was eroded.
    pub fn level(&self) -> u8 {
        match self {
            Self::Map { watershed, .. } => watershed.field(Field::Heights).region().level,
            Self::Endless(windows) => windows.level(),
        }
    }

    /// One of its fields, to subdivide.
    pub fn root(&self, field: Field) -> Root {
        match self {
            Self::Map { watershed, plan } => plan.grid(watershed.field(field).clone()),
            Self::Endless(windows) => Root::Source(Arc::new(EndlessField { windows: windows.clone(), field })),
        }
    }

    /// The reaches whose anchor is in `region`, of the eroded level. Any two always come in the same order.
    pub fn reaches(&self, region: Region) -> Vec<Reach> {
        match self {
            Self::Map { watershed, plan } if plan.wraps => {
                let period = 1 << region.level;
                let copy = |count: [i64; 2]| {
                    let [east, south] = count.map(|count| count * period);
                    let reaches = watershed.rivers.within(region.shifted([-east, -south]));
                    reaches.map(move |reach| reach.shifted([east, south]))
                };
                region.squares(period).places().flat_map(copy).collect()
            }
            Self::Map { watershed, .. } => watershed.rivers.within(region).copied().collect(),
            Self::Endless(windows) => {
                let parts = windows.over(region);
                parts
                    .iter()
                    .flat_map(|(core, watershed)| watershed.rivers.within(core.within(region)))
                    .copied()
                    .collect()
            }
        }
    }
}

#[derive(Debug)]
struct EndlessField {
    windows: Arc<Windows>,
    field: Field,
}

impl Source for EndlessField {
    fn level(&self) -> u8 {
        self.windows.level()
    }

    fn values(&self, region: Region) -> Heightmap {
        let spanned = region.at_level(self.level());
        let mut values = Heightmap::flat(spanned, 0.0);
        for (core, watershed) in self.windows.over(spanned) {
            values.copy_from(watershed.field(self.field), core.within(spanned));
        }
        let coarser = self.level() - region.level;
        Heightmap::from_fn(region, |x, y| values.at(x << coarser, y << coarser))
    }
}
