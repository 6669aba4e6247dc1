//! The one table of parameters. The flags and the panel are both built from it.

use super::{Choice, Corners, Edges, Limits, Recipe, Sea, Size};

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

/// A parameter's place in a recipe.
pub enum Field<'a> {
    Number(&'a mut f64, Number),
    Choice(&'a mut dyn Choice),
    Seed(&'a mut u64),
    Size(&'a mut Size),
    Corners(&'a mut Option<Corners>),
    Sea(&'a mut Sea),
}

#[derive(Clone, Copy)]
pub struct Number {
    pub limits: Limits,
    /// The useful part of the limits, which a slider spans.
    pub usual: Limits,
    pub unit: &'static str,
}

impl Number {
    const SHARE: Self = Self { limits: Limits(0.0, 1.0), usual: Limits(0.0, 1.0), unit: "" };

    fn metres(limits: Limits, usual: Limits) -> Self {
        Self { limits, usual, unit: "m" }
    }
}

pub static PARAMETERS: &[&Parameter] =
    &[&METHOD, &ROUGHNESS, &SIZE, &SEED, &EXTENT, &AMPLITUDE, &EDGES, &CORNERS, &SEA, &PALETTE];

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
    help: "From 0 (smooth) to 1 (rough). Each iteration's offsets are 2^-h times the last's, where h = 1 - R",
    field: |recipe| Field::Number(&mut recipe.roughness, Number::SHARE),
    obstacle: |_| None,
};

pub static SIZE: Parameter = Parameter {
    name: "size",
    form: "N",
    help: "Points a side, 2^n + 1. A larger size adds detail to the same land",
    field: |recipe| Field::Size(&mut recipe.size),
    obstacle: |_| None,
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
        let usual = Limits(0.0, (recipe.extent / 2.0).min(1e5));
        Field::Number(&mut recipe.amplitude, Number::metres(Limits(0.0, 1e5), usual))
    },
    obstacle: |_| None,
};

pub static EDGES: Parameter = Parameter {
    name: "edges",
    form: "MODE",
    help: "What lies beyond the border",
    field: |recipe| Field::Choice(&mut recipe.edges),
    obstacle: |_| None,
};

pub static CORNERS: Parameter = Parameter {
    name: "corners",
    form: "NW,NE,SW,SE",
    help: "The heights that the first iteration starts from, in metres. If not given, they come from the seed",
    field: |recipe| Field::Corners(&mut recipe.corners),
    obstacle: |recipe| {
        (recipe.edges == Edges::Endless).then_some("an endless world takes all its corners from the seed")
    },
};

pub static SEA: Parameter = Parameter {
    name: "sea",
    form: "30%|120m",
    help: "The share of the map under water, or the water's height. It changes no heights",
    field: |recipe| Field::Sea(&mut recipe.sea),
    obstacle: |_| None,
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
        }
    }

    pub fn set(&self, recipe: &mut Recipe, text: &str) -> Result<(), String> {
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
        }
        Ok(())
    }

    /// Gives `recipe` the value that `source` has.
    pub fn copy(&self, source: &Recipe, recipe: &mut Recipe) {
        match (self.text(source), (self.field)(recipe)) {
            (None, Field::Corners(corners)) => *corners = None,
            (text, _) => drop(self.set(recipe, &text.unwrap_or_default())),
        }
    }
}
