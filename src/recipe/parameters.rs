//! The one table of parameters. The flags, the file and the panel are all built from it.

#![expect(missing_docs, reason = "each parameter's `help` is its documentation")]

use super::{
    Parameter, Slot, unused,
    values::{EXTENTS, FEATURE_SHARES, MOST_RELIEF},
};
use crate::value::{Limits, Number, Unit};

/// In the order in which they are set, which puts each before the defaults that follow from it.
/// The base comes before them all. It is no parameter, since it is opened and not just typed.
pub static PARAMETERS: &[&Parameter] = &[
    &BASE_RANGE,
    &BASE_SCALE,
    &REFINE,
    &METHOD,
    &SURFACE,
    &ROUGHNESS,
    &SIZE,
    &SEED,
    &EXTENT,
    &AMPLITUDE,
    &EDGES,
    &CORNERS,
    &FEATURE_SIZE,
    &FEATURE_HEIGHT,
    &DIRECTION,
    &LANDFORM,
    &ISLAND,
    &PEAKS,
    &VALLEYS,
    &EROSION,
    &GULLIES,
    &DEPOSITS,
    &LAKES,
    &STRATA,
    &SCREE,
    &SEA,
    &PALETTE,
];

/// Those that act on land that is already grown, and are off by default.
pub static SHAPING: &[&Parameter] = &[&LANDFORM, &ISLAND, &PEAKS, &EROSION, &GULLIES, &DEPOSITS, &LAKES, &STRATA];

/// A height whose slider goes up to `usual` metres.
fn relief(usual: f64) -> Number {
    Number::new(Limits(0.0, MOST_RELIEF), Unit::Metres).usually(Limits(0.0, usual.min(MOST_RELIEF)))
}

pub static BASE_RANGE: Parameter = Parameter {
    name: "base-range",
    form: "MIN,MAX",
    help: "The metres of black and white, for a base that stores none. If not given, 0,1000",
    slot: |recipe| match &mut recipe.base {
        Some(base) if base.facts.white.is_some() => Slot::BaseRange(&mut base.range),
        _ => Slot::Absent,
    },
    why_unused: unused::base_range,
};

pub static BASE_SCALE: Parameter = Parameter {
    name: "base-scale",
    form: "X",
    help: "Multiplies the base's heights: 0.3048 turns feet into metres, and -1 depths into heights",
    slot: |recipe| {
        let factor = Number::new(Limits(-1000.0, 1000.0), Unit::Times).usually(Limits(0.25, 4.0));
        recipe.base.as_mut().map_or(Slot::Absent, |base| Slot::Number(&mut base.scale, factor))
    },
    why_unused: unused::base,
};

pub static REFINE: Parameter = Parameter {
    name: "refine",
    form: "K",
    help: "How many times to subdivide the base with fractal detail. No measured point moves",
    slot: |recipe| Slot::Refine(&mut recipe.refine),
    why_unused: unused::refine,
};

pub static METHOD: Parameter = Parameter {
    name: "method",
    form: "NAME",
    help: "How the land is grown",
    slot: |recipe| Slot::Choice(&mut recipe.method),
    why_unused: unused::never,
};

pub static SURFACE: Parameter = Parameter {
    name: "surface",
    form: "KIND",
    help: "What kind of land",
    slot: |recipe| Slot::Choice(&mut recipe.surface),
    why_unused: unused::surface,
};

pub static ROUGHNESS: Parameter = Parameter {
    name: "roughness",
    form: "R",
    help: "From 0 (smooth) to 1 (rough). Each iteration's offsets are 2^-h times the last's, where h = 1 - roughness",
    slot: |recipe| Slot::Number(&mut recipe.roughness, Number::SHARE),
    why_unused: unused::fractal,
};

pub static SIZE: Parameter = Parameter {
    name: "size",
    form: "N",
    help: "Points a side, 2^n + 1. A larger size adds detail to the same land",
    slot: |recipe| Slot::Size(&mut recipe.size),
    why_unused: unused::size,
};

pub static SEED: Parameter = Parameter {
    name: "seed",
    form: "N",
    help: "Picks the land. The same seed always gives the same one",
    slot: |recipe| Slot::Seed(&mut recipe.seed),
    why_unused: unused::never,
};

pub static EXTENT: Parameter = Parameter {
    name: "extent",
    form: "M",
    help: "The map's width in metres",
    slot: |recipe| Slot::Number(&mut recipe.extent, Number::new(EXTENTS, Unit::Metres).usually(Limits(500.0, 1e5))),
    why_unused: unused::never,
};

pub static AMPLITUDE: Parameter = Parameter {
    name: "amplitude",
    form: "M",
    help: "The first iteration's largest offset, in metres",
    slot: |recipe| {
        let layout = recipe.layout();
        Slot::Number(&mut recipe.amplitude, relief(layout.cell(layout.level).x / 2.0))
    },
    why_unused: unused::fractal,
};

pub static EDGES: Parameter = Parameter {
    name: "edges",
    form: "MODE",
    help: "What lies beyond the border",
    slot: |recipe| Slot::Choice(&mut recipe.edges),
    why_unused: unused::edges,
};

pub static CORNERS: Parameter = Parameter {
    name: "corners",
    form: "NW,NE,SW,SE",
    help: "The heights that the first iteration starts from, in metres. If not given, they come from the seed",
    slot: |recipe| Slot::Corners(&mut recipe.corners),
    why_unused: unused::corners,
};

pub static FEATURE_SIZE: Parameter = Parameter {
    name: "feature-size",
    form: "M",
    help: "The width of a hill or the length of a wave, in metres: 1/128 to 1/2 of the extent, which it scales with",
    slot: |recipe| {
        let limits = Limits(recipe.extent * FEATURE_SHARES.0, recipe.extent * FEATURE_SHARES.1);
        Slot::Number(&mut recipe.feature_size, Number::new(limits, Unit::Metres))
    },
    why_unused: unused::features,
};

pub static FEATURE_HEIGHT: Parameter = Parameter {
    name: "feature-height",
    form: "M",
    help: "The standard deviation of the heights of hills or waves, in metres. It scales with the extent",
    slot: |recipe| Slot::Number(&mut recipe.feature_height, relief(recipe.extent / 25.0)),
    why_unused: unused::features,
};

pub static DIRECTION: Parameter = Parameter {
    name: "direction",
    form: "DEG",
    help: "Where the waves travel, in degrees clockwise from north",
    slot: |recipe| Slot::Number(&mut recipe.direction, Number::BEARING),
    why_unused: unused::direction,
};

pub static LANDFORM: Parameter = Parameter {
    name: "landform",
    form: "KIND",
    help: "A large shape for the land, which erosion then works on",
    slot: |recipe| Slot::Choice(&mut recipe.landform),
    why_unused: unused::land,
};

pub static ISLAND: Parameter = Parameter {
    name: "island",
    form: "X",
    help: "From 0 (off) to 1: sinks the border under the sea, and raises the default sea",
    slot: |recipe| Slot::Number(&mut recipe.island, Number::SHARE),
    why_unused: unused::island,
};

pub static PEAKS: Parameter = Parameter {
    name: "peaks",
    form: "X",
    help: "From 0 (off) to 1: flattens the lowlands and sharpens the summits",
    slot: |recipe| Slot::Number(&mut recipe.peaks, Number::SHARE),
    why_unused: unused::land,
};

pub static EROSION: Parameter = Parameter {
    name: "erosion",
    form: "X",
    help: "From 0 (off) to 1: rivers cut branching valleys, and scree slides",
    slot: |recipe| Slot::Number(&mut recipe.erosion, Number::SHARE),
    why_unused: unused::erosion,
};

pub static GULLIES: Parameter = Parameter {
    name: "gullies",
    form: "X",
    help: "From 0 (off) to 1: cuts channels and crests at every finer level. On grown land it brings valleys for them to drain into",
    slot: |recipe| Slot::Number(&mut recipe.gullies, Number::SHARE),
    why_unused: unused::land,
};

pub static DEPOSITS: Parameter = Parameter {
    name: "deposits",
    form: "X",
    help: "From 0 (off) to 1: flat valley floors, fans and beaches",
    slot: |recipe| Slot::Number(&mut recipe.deposits, Number::SHARE),
    why_unused: unused::erosion,
};

pub static LAKES: Parameter = Parameter {
    name: "lakes",
    form: "X",
    help: "From 0 (off) to 1: ever larger basins keep their water",
    slot: |recipe| Slot::Number(&mut recipe.lakes, Number::SHARE),
    why_unused: unused::erosion,
};

pub static STRATA: Parameter = Parameter {
    name: "strata",
    form: "X",
    help: "From 0 (off) to 1: hard beds of rock stand as cliffs, and soft ones wear back to benches",
    slot: |recipe| Slot::Number(&mut recipe.strata, Number::SHARE),
    why_unused: unused::land,
};

pub static VALLEYS: Parameter = Parameter {
    name: "valleys",
    form: "SIZE",
    help: "How large the valleys are that erosion cuts",
    slot: |recipe| Slot::Choice(&mut recipe.valleys),
    why_unused: unused::land,
};

pub static SCREE: Parameter = Parameter {
    name: "scree",
    form: "DEG",
    help: "The steepest slope that loose rock holds, in degrees. At 0 it follows the land's own slopes",
    slot: |recipe| Slot::Number(&mut recipe.scree, Number::new(Limits(0.0, 80.0), Unit::Degrees)),
    why_unused: unused::land,
};

pub static SEA: Parameter = Parameter {
    name: "sea",
    form: "30%|120m",
    help: "The share of the map under water, or the water's height. With gullies, deposits or lakes, rivers run down to it",
    slot: |recipe| Slot::Sea(&mut recipe.sea),
    why_unused: unused::land,
};

pub static PALETTE: Parameter = Parameter {
    name: "palette",
    form: "NAME",
    help: "Colours by altitude",
    slot: |recipe| Slot::Choice(&mut recipe.palette),
    why_unused: unused::never,
};
