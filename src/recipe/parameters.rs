//! The one table of parameters. The flags and the panel are both built from it.

use super::{Choice, Corners, Edges, Limits, Method, Recipe, Sea, Size, Surface, parse_range};
use crate::{grid::MAX_LEVEL, terrain::Base};
use std::path::Path;

pub struct Parameter {
    /// The flag, without its dashes.
    pub name: &'static str,
    /// Stands for the value in `--help`.
    pub form: &'static str,
    pub help: &'static str,
    pub field: fn(&mut Recipe) -> Field<'_>,
    /// Why the parameter has no effect on a recipe, if it has none.
    pub obstacle: fn(&Recipe) -> Option<&'static str>,
}

impl PartialEq for Parameter {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// A parameter's place in a recipe.
pub enum Field<'a> {
    Number(&'a mut f64, Number),
    Choice(&'a mut dyn Choice),
    Seed(&'a mut u64),
    Size(&'a mut Size),
    Corners(&'a mut Option<Corners>),
    Sea(&'a mut Sea),
    Base(&'a mut Option<Base>),
    BaseRange(&'a mut Option<Base>),
    Refine(&'a mut u8),
}

#[derive(Clone, Copy)]
pub struct Number {
    pub limits: Limits,
    /// The useful part of the limits, which a slider spans.
    pub usual: Limits,
    pub unit: &'static str,
}

impl Number {
    pub const BEARING: Self = Self { limits: Limits(-360.0, 360.0), usual: Limits(0.0, 360.0), unit: "°" };
    const SHARE: Self = Self { limits: Limits(0.0, 1.0), usual: Limits(0.0, 1.0), unit: "" };

    fn metres(limits: Limits, usual: Limits) -> Self {
        Self { limits, usual, unit: "m" }
    }
}

/// In the order in which they are set, which puts the base and the extent before what follows from them.
pub static PARAMETERS: &[&Parameter] = &[
    &BASE,
    &BASE_RANGE,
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
    &ISLAND,
    &PEAKS,
    &EROSION,
    &SEA,
    &PALETTE,
];

pub static METHOD: Parameter = Parameter {
    name: "method",
    form: "NAME",
    help: "How the land is grown",
    field: |recipe| Field::Choice(&mut recipe.method),
    obstacle: |_| None,
};

pub static ROUGHNESS: Parameter = Parameter {
    name: "roughness",
    form: "R",
    help: "From 0 (smooth) to 1 (rough). Each iteration's offsets are 2^-h times the last's, where h = 1 - roughness",
    field: |recipe| Field::Number(&mut recipe.roughness, Number::SHARE),
    obstacle: unless_fractal,
};

pub static SIZE: Parameter = Parameter {
    name: "size",
    form: "N",
    help: "Points a side, 2^n + 1. A larger size adds detail to the same land",
    field: |recipe| Field::Size(&mut recipe.size),
    obstacle: |recipe| recipe.base.as_ref().map(|_| "a base has a size of its own; see --refine"),
};

pub static SEED: Parameter = Parameter {
    name: "seed",
    form: "N",
    help: "Picks the land. The same seed always gives the same one",
    field: |recipe| Field::Seed(&mut recipe.seed),
    obstacle: |_| None,
};

pub static EXTENT: Parameter = Parameter {
    name: "extent",
    form: "M",
    help: "The map's width in metres",
    field: |recipe| Field::Number(&mut recipe.extent, Number::metres(Limits(0.01, 1e7), Limits(500.0, 1e5))),
    obstacle: |_| None,
};

pub static AMPLITUDE: Parameter = Parameter {
    name: "amplitude",
    form: "M",
    help: "The first iteration's largest offset, in metres",
    field: |recipe| {
        let layout = recipe.layout();
        let usual = Limits(0.0, (layout.cell(layout.level).x / 2.0).min(1e5));
        Field::Number(&mut recipe.amplitude, Number::metres(Limits(0.0, 1e5), usual))
    },
    obstacle: unless_fractal,
};

pub static EDGES: Parameter = Parameter {
    name: "edges",
    form: "MODE",
    help: "What lies beyond the border",
    field: |recipe| Field::Choice(&mut recipe.edges),
    obstacle: |recipe| match recipe.method {
        _ if recipe.base.is_some() => Some("a base stops at its border"),
        Method::Fourier => Some("fourier always wraps, since each of its waves fits the map a whole number of times"),
        _ => None,
    },
};

pub static CORNERS: Parameter = Parameter {
    name: "corners",
    form: "NW,NE,SW,SE",
    help: "The heights that the first iteration starts from, in metres. If not given, they come from the seed",
    field: |recipe| Field::Corners(&mut recipe.corners),
    obstacle: |recipe| match (recipe.method, recipe.edges) {
        _ if recipe.base.is_some() => Some("a base has corners of its own"),
        (Method::Lewis, _) => Some("lewis also needs the corners of the maps around, so all come from the seed"),
        (Method::Fourier, _) => Some("fourier does not start from corners"),
        (_, Edges::Endless) => Some("an endless world takes all its corners from the seed"),
        _ => None,
    },
};

pub static SURFACE: Parameter = Parameter {
    name: "surface",
    form: "KIND",
    help: "What kind of land",
    field: |recipe| Field::Choice(&mut recipe.surface),
    obstacle: |recipe| match recipe.base {
        Some(_) => Some("a base is refined as a fractal"),
        None => (!makes_features(recipe)).then_some("hills and waves need the method lewis or fourier"),
    },
};

pub static FEATURE_SIZE: Parameter = Parameter {
    name: "feature-size",
    form: "M",
    help: "The width of a hill or the length of a wave, in metres: 1/128 to 1/2 of the extent, which it scales with",
    field: |recipe| {
        let limits = Limits(recipe.extent / 128.0, recipe.extent / 2.0);
        Field::Number(&mut recipe.feature_size, Number::metres(limits, limits))
    },
    obstacle: |recipe| unless_fractal(recipe).is_none().then_some("only hills and waves have features; see --surface"),
};

pub static FEATURE_HEIGHT: Parameter = Parameter {
    name: "feature-height",
    form: "M",
    help: "The standard deviation of the heights of hills or waves, in metres. It scales with the extent",
    field: |recipe| {
        Field::Number(
            &mut recipe.feature_height,
            Number::metres(Limits(0.0, 1e5), Limits(0.0, (recipe.extent / 25.0).min(1e5))),
        )
    },
    obstacle: FEATURE_SIZE.obstacle,
};

pub static DIRECTION: Parameter = Parameter {
    name: "direction",
    form: "DEG",
    help: "Where the waves travel, in degrees clockwise from north",
    field: |recipe| Field::Number(&mut recipe.direction, Number::BEARING),
    obstacle: |recipe| {
        (!makes_features(recipe) || recipe.surface != Surface::Waves)
            .then_some("only waves have a direction; see --surface")
    },
};

pub static BASE: Parameter = Parameter {
    name: "base",
    form: "FILE",
    help: "Start from a heightmap: .png, .tif, .exr, .r16, .raw, .r32, .asc, .hgt or .ter. It sets the extent, roughness, amplitude and sea",
    field: |recipe| Field::Base(&mut recipe.base),
    obstacle: |_| None,
};

pub static BASE_RANGE: Parameter = Parameter {
    name: "base-range",
    form: "MIN,MAX",
    help: "The metres of black and white, for a base that stores none. If not given, 0,1000",
    field: |recipe| Field::BaseRange(&mut recipe.base),
    obstacle: |recipe| match &recipe.base {
        Some(base) => base.range.is_none().then_some("this base stores its heights in metres"),
        None => Some("there is no --base"),
    },
};

pub static REFINE: Parameter = Parameter {
    name: "refine",
    form: "K",
    help: "How many times to subdivide the base with fractal detail. No measured point moves",
    field: |recipe| Field::Refine(&mut recipe.refine),
    obstacle: |recipe| recipe.base.is_none().then_some("there is no --base; see --size"),
};

pub static SHAPING: [&Parameter; 3] = [&ISLAND, &PEAKS, &EROSION];

pub static ISLAND: Parameter = Parameter {
    name: "island",
    form: "X",
    help: "From 0 (off) to 1: sinks the border under the sea, and raises the default sea",
    field: |recipe| Field::Number(&mut recipe.island, Number::SHARE),
    obstacle: |recipe| unless_land(recipe).or(is_endless(recipe).then_some("an endless world has no border to sink")),
};

pub static PEAKS: Parameter = Parameter {
    name: "peaks",
    form: "X",
    help: "From 0 (off) to 1: flattens the lowlands and sharpens the summits",
    field: |recipe| Field::Number(&mut recipe.peaks, Number::SHARE),
    obstacle: unless_land,
};

pub static EROSION: Parameter = Parameter {
    name: "erosion",
    form: "X",
    help: "From 0 (off) to 1: rivers cut branching valleys, and scree slides",
    field: |recipe| Field::Number(&mut recipe.erosion, Number::SHARE),
    obstacle: |recipe| unless_land(recipe).or(unless_drainable(recipe)),
};

fn is_endless(recipe: &Recipe) -> bool {
    recipe.edges == Edges::Endless && (EDGES.obstacle)(recipe).is_none()
}

fn unless_land(recipe: &Recipe) -> Option<&'static str> {
    (makes_features(recipe) && recipe.surface == Surface::Waves).then_some("waves are all water")
}

/// Why the recipe's rivers cannot be found, if they cannot.
pub fn unless_drainable(recipe: &Recipe) -> Option<&'static str> {
    match &recipe.base {
        Some(base) => (base.heights.region().level > 12)
            .then_some("rivers are found on the whole base at once, which must be at most 4097 points a side"),
        None => is_endless(recipe)
            .then_some("a river depends on all the land upstream, which in an endless world has no end"),
    }
}

fn makes_features(recipe: &Recipe) -> bool {
    recipe.base.is_none() && matches!(recipe.method, Method::Lewis | Method::Fourier)
}

fn unless_fractal(recipe: &Recipe) -> Option<&'static str> {
    (makes_features(recipe) && recipe.surface != Surface::Fractal)
        .then_some("hills and waves are shaped by their feature size and height")
}

pub static SEA: Parameter = Parameter {
    name: "sea",
    form: "30%|120m",
    help: "The share of the map under water, or the water's height. It changes no heights",
    field: |recipe| Field::Sea(&mut recipe.sea),
    obstacle: unless_land,
};

pub static PALETTE: Parameter = Parameter {
    name: "palette",
    form: "NAME",
    help: "Colours by altitude",
    field: |recipe| Field::Choice(&mut recipe.palette),
    obstacle: |_| None,
};

impl Parameter {
    /// The value as a flag takes it, or nothing if it is unset.
    pub fn text(&self, recipe: &Recipe) -> Option<String> {
        match (self.field)(&mut recipe.clone()) {
            Field::Number(number, _) => Some(number.to_string()),
            Field::Choice(choice) => Some(choice.name().to_owned()),
            Field::Seed(seed) => Some(seed.to_string()),
            Field::Size(size) => Some(size.to_string()),
            Field::Corners(corners) => corners.map(|corners| corners.to_string()),
            Field::Sea(sea) => Some(sea.to_string()),
            Field::Base(base) => Some(base.as_ref()?.file.path.display().to_string()),
            Field::BaseRange(base) => base.as_ref()?.range.map(|[black, white]| format!("{black},{white}")),
            Field::Refine(times) => Some(times.to_string()),
        }
    }

    pub fn set(&self, recipe: &mut Recipe, text: &str) -> Result<(), String> {
        let before = recipe.clone();
        match (self.field)(recipe) {
            Field::Number(number, Number { limits, .. }) => *number = limits.parse(text)?,
            Field::Choice(choice) => choice.choose(text)?,
            Field::Seed(seed) => {
                let complaint = |_| format!("{text:?} is not a seed; use a whole number from 0 to {}", u64::MAX);
                *seed = text.trim().parse().map_err(complaint)?;
            }
            Field::Size(size) => *size = text.parse()?,
            Field::Corners(corners) => *corners = Some(text.parse()?),
            Field::Sea(sea) => *sea = text.parse()?,
            Field::Base(base) => *base = Some(Base::load(Path::new(text))?),
            Field::BaseRange(base) => {
                let range = parse_range(text)?;
                base.iter_mut()
                    .filter(|base| base.range.is_some_and(|old| old != range))
                    .for_each(|base| *base = base.with_range(range));
            }
            Field::Refine(times) => {
                *times = text
                    .trim()
                    .parse()
                    .ok()
                    .filter(|&times| times <= MAX_LEVEL)
                    .ok_or(format!("use a whole number from 0 to {MAX_LEVEL}"))?;
            }
        }
        recipe.adapt(&before);
        Ok(())
    }

    /// A recipe with this parameter at its default, which can depend on those that are set before it.
    pub fn defaults_for(&self, recipe: &Recipe) -> Recipe {
        let mut defaults = Recipe::default();
        PARAMETERS
            .iter()
            .take_while(|earlier| earlier.name != self.name)
            .for_each(|earlier| earlier.copy(recipe, &mut defaults));
        // The base came with its range. `copy` reads only the numbers, so the heights need not follow.
        if let Field::BaseRange(Some(base)) = (self.field)(&mut defaults) {
            base.range = base.file.usual_range;
        }
        defaults
    }

    /// Gives `recipe` the value that `source` has.
    pub fn copy(&self, source: &Recipe, recipe: &mut Recipe) {
        match (self.text(source), (self.field)(recipe)) {
            (_, Field::Base(_)) => *recipe = recipe.with_base(source.base.clone()),
            (None, Field::Corners(corners)) => *corners = None,
            (text, _) => drop(self.set(recipe, &text.unwrap_or_default())),
        }
    }
}
