//! The recipe: everything that decides a terrain.

pub mod file;
mod history;
pub mod parameters;
mod presets;
mod values;

pub use history::History;
pub use parameters::{Field, Number, PARAMETERS, Parameter};
pub use presets::Preset;
pub use values::{Choice, Corners, Edges, Limits, MAX_LEVEL, Method, Sea, Size, Surface, parse_list, parse_range};

use crate::{
    Error, Result,
    colour::PaletteName,
    error::refuse,
    formats::{self, Format},
    terrain::{Base, Layout, Region, erosion},
};
use glam::DVec2;
use std::{path::Path, sync::Arc};

/// Each field is described in [`parameters`]. A value that does not apply is kept, to no effect.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub method: Method,
    pub seed: u64,
    pub size: Size,
    pub roughness: f64,
    /// Metres.
    pub amplitude: f64,
    /// Metres.
    pub extent: f64,
    pub edges: Edges,
    pub corners: Option<Corners>,
    pub surface: Surface,
    /// Metres.
    pub feature_size: f64,
    /// Metres.
    pub feature_height: f64,
    /// Degrees clockwise from north.
    pub direction: f64,
    pub island: f64,
    pub peaks: f64,
    pub erosion: f64,
    pub base: Option<Base>,
    pub refine: u8,
    pub sea: Sea,
    pub palette: PaletteName,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            method: Method::DiamondSquare,
            seed: 526,
            size: Size::from_level(9),
            roughness: 0.1,
            amplitude: 1200.0,
            extent: 8000.0,
            edges: Edges::Bounded,
            corners: None,
            surface: Surface::Fractal,
            feature_size: 800.0,
            feature_height: 100.0,
            direction: 60.0,
            island: 0.0,
            peaks: 0.0,
            erosion: 0.0,
            base: None,
            refine: 0,
            sea: Sea::Percent(30.0),
            palette: PaletteName::Temperate,
        }
    }
}

impl Recipe {
    /// Reads a recipe file, or starts from a heightmap.
    pub fn open(path: &Path) -> Result<Self> {
        match Format::of(path) {
            Ok(Format::Toml) => file::load(path),
            _ if formats::is_heightmap(path) => {
                Ok(Self::default().with_base(Some(Base::load(path).map_err(Error::Read)?)))
            }
            _ => refuse!(
                "{} is neither a recipe (.toml) nor a heightmap (.{})",
                path.display(),
                formats::READABLE.join(", .")
            ),
        }
    }

    /// The Hurst exponent.
    pub fn h(&self) -> f64 {
        1.0 - self.roughness
    }

    /// The same recipe, with each value that does not apply replaced by the one that does.
    pub fn in_effect(&self) -> Self {
        let applies = |parameter: &Parameter| (parameter.obstacle)(self).is_none();
        let suits_edges = |corners: &Corners| self.edges != Edges::Wrap || corners.are_equal();
        Self {
            method: if self.base.is_some() && self.method == Method::Fourier { Method::Lewis } else { self.method },
            edges: match self.method {
                _ if self.base.is_some() => Edges::Bounded,
                Method::Fourier => Edges::Wrap,
                _ => self.edges,
            },
            surface: if applies(&parameters::SURFACE) { self.surface } else { Surface::Fractal },
            island: if applies(&parameters::ISLAND) { self.island } else { 0.0 },
            peaks: if applies(&parameters::PEAKS) { self.peaks } else { 0.0 },
            erosion: if applies(&parameters::EROSION) { self.erosion } else { 0.0 },
            corners: self.corners.filter(suits_edges).filter(|_| applies(&parameters::CORNERS)),
            ..self.clone()
        }
    }

    /// Whether the surface is itself water.
    pub fn is_ocean(&self) -> bool {
        self.in_effect().surface == Surface::Waves
    }

    /// The default sea. An island needs more of it than other land.
    pub fn usual_sea(&self) -> Sea {
        match (&self.base, self.in_effect().island) {
            (_, island) if island > 0.0 => Sea::Percent((30.0 + 30.0 * island.sqrt()).round()),
            (Some(base), _) if base.range.is_none() => Sea::Metres(0.0),
            (Some(_), _) => Sea::Percent(0.0),
            (None, _) => Sea::Percent(30.0),
        }
    }

    /// The grid that water runs over: the first with 513 points a side, or a larger base's own.
    pub fn drainage_map(&self) -> Region {
        let layout = self.layout();
        let is_fine = |map: &Region| map.columns.max(map.rows) > 1 << erosion::LEVEL;
        (layout.level..).map(|level| layout.map(level)).find(is_fine).unwrap_or_default()
    }

    /// That grid, if it is to be eroded.
    pub fn erosion_map(&self) -> Option<Region> {
        (self.in_effect().erosion > 0.0).then(|| self.drainage_map())
    }

    /// Keeps other values in proportion, once one has been changed from `before`'s.
    fn adapt(&mut self, before: &Self) {
        if let Some(base) = self.base.as_ref().filter(|_| self.base != before.base) {
            (self.roughness, self.amplitude) = base.estimate;
            if before.base.as_ref().is_none_or(|old| !Arc::ptr_eq(&old.file, &base.file)) {
                (self.extent, self.refine) = (base.extent(), 0);
                self.sea = self.usual_sea();
            }
        } else if self.base != before.base {
            let Self { roughness, amplitude, extent, .. } = Self::default();
            (self.roughness, self.amplitude, self.extent, self.sea) = (roughness, amplitude, extent, self.usual_sea());
        }
        if self.sea == before.usual_sea() {
            self.sea = self.usual_sea();
        }
        // Waves as steep as hills would break.
        let gentleness = |recipe: &Self| if recipe.surface == Surface::Waves { 0.25 } else { 1.0 };
        self.feature_height = (self.feature_height * (gentleness(self) / gentleness(before))).min(1e5);
        if self.extent != before.extent {
            self.feature_size = (self.feature_size / before.extent).clamp(1.0 / 128.0, 0.5) * self.extent;
            self.feature_height = (self.feature_height / before.extent * self.extent).min(1e5);
        }
    }

    /// Starts from `base`, with the scale, roughness and sea that suit it, or from none.
    pub fn with_base(&self, base: Option<Base>) -> Self {
        let mut recipe = Self { base, ..self.clone() };
        recipe.adapt(self);
        recipe
    }

    /// The shortest command that opens this terrain, quoted for a POSIX shell.
    pub fn command(&self) -> String {
        let (wanted, mut so_far, mut flags) = (self.in_effect(), Self::default(), vec!["orogen".to_owned()]);
        for parameter in PARAMETERS.iter().filter(|parameter| (parameter.obstacle)(self).is_none()) {
            // Copying a base brings its range along, but naming its file does not.
            let is_needed = parameter.text(&wanted) != parameter.text(&so_far) || **parameter == parameters::BASE_RANGE;
            if let Some(text) = parameter.text(&wanted).filter(|_| is_needed) {
                parameter.copy(&wanted, &mut so_far);
                flags.extend([format!("--{}", parameter.name), text]);
            }
        }
        // Only a NUL cannot be quoted, and no path has one.
        shlex::try_join(flags.iter().map(String::as_str)).unwrap_or_default()
    }

    pub fn layout(&self) -> Layout {
        if let Some(base) = &self.base {
            return base.layout(self.extent);
        }
        Layout {
            level: 0,
            cells: [1, 1],
            metres: DVec2::splat(self.extent),
            bounded: self.in_effect().edges == Edges::Bounded,
        }
    }

    /// All of the points that the recipe asks for.
    pub fn map(&self) -> Region {
        let layout = self.layout();
        layout.map(if self.base.is_some() { layout.level + self.refine } else { self.size.level() })
    }

    /// A stand-in that is ready at once, if this recipe's terrain would take a noticeable time.
    pub fn sketch(&self) -> Option<Self> {
        let most = Size::from_level(9);
        let size = if self.in_effect().method == Method::Fourier { self.size.min(most) } else { self.size };
        (size != self.size || self.erosion_map().is_some()).then(|| Self { size, erosion: 0.0, ..self.clone() })
    }

    /// Whether the two differ in nothing but water and colours.
    pub fn has_same_heights(&self, other: &Self) -> bool {
        *self == Self { sea: self.sea, palette: self.palette, ..other.clone() }
    }

    /// Applies flags, and refuses one that would have no effect: whoever typed it expects some.
    pub fn with_flags(mut self, flags: &[(&Parameter, &str)]) -> Result<Self> {
        for (parameter, text) in flags {
            parameter.set(&mut self, text).map_err(|cause| bad_flag(parameter, &cause))?;
        }
        let in_effect = self.in_effect();
        for (parameter, _) in flags {
            let is_overruled = parameter.text(&self) != parameter.text(&in_effect);
            // Naming what is in effect anyway, as in `--edges wrap` for Fourier or `--erosion 0`, is no mistake.
            let is_choice =
                matches!((parameter.field)(&mut self), Field::Choice(_)) || parameters::SHAPING.contains(parameter);
            match (parameter.obstacle)(&self) {
                Some(reason) if is_overruled || !is_choice => refuse!("--{} does not apply: {reason}", parameter.name),
                None if is_overruled && is_choice => {
                    refuse!("--method fourier cannot start from a base; use diamond-square or lewis")
                }
                None if is_overruled => {
                    refuse!("--corners: with wrap edges the four corners are one point; give four equal heights")
                }
                _ => {}
            }
        }
        self.check()?;
        Ok(self)
    }

    /// Refuses a value that is out of range.
    pub fn check(&self) -> Result<()> {
        let most = Size::LARGEST_IN_WINDOW;
        if self.map().level > MAX_LEVEL {
            refuse!("--refine: this base can be refined at most {} times", MAX_LEVEL - self.layout().level);
        }
        if self.in_effect().method == Method::Fourier && self.size > most {
            refuse!("--size: fourier holds the whole grid, so it takes at most {most}; use that, or --method lewis");
        }
        let mut copy = self.clone();
        // A base was checked when it was read.
        for parameter in PARAMETERS.iter().filter(|parameter| !parameter.name.starts_with("base")) {
            if let Some(text) = parameter.text(self) {
                parameter.set(&mut copy, &text).map_err(|cause| bad_flag(parameter, &cause))?;
            }
        }
        Ok(())
    }
}

fn bad_flag(parameter: &Parameter, cause: &str) -> Error {
    if *parameter == parameters::BASE {
        Error::Read(cause.into())
    } else {
        Error::Usage(format!("--{}: {cause}", parameter.name))
    }
}
