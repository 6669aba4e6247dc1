//! What the user has drawn on the land.

use super::Edges;
use crate::value::{Limits, Number, Unit};
use glam::DVec2;
use std::{ops::Deref, sync::Arc};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// What a stroke does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tool {
    /// Makes a range, or with a click a peak, whose crest stands at the height.
    Ridge,
    /// Lifts the land by the height, with its detail. A negative height lowers it.
    Raise,
    /// Sinks the land under the sea, for a bay or a strait.
    Sea,
    /// Cuts a valley with a river in it, which never climbs.
    River,
    /// Makes level ground to build on, or a road.
    Level,
    /// Calms the ground, and keeps erosion gentle there.
    Smooth,
}

impl Tool {
    /// Whether its strokes have a height.
    pub fn has_height(self) -> bool {
        matches!(self, Self::Ridge | Self::Raise | Self::Level)
    }
}

/// One point of a stroke's path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waypoint {
    /// Shares of the map, east and south from its north-west corner.
    pub place: DVec2,
    /// A road's height here, in metres, if it is not the stroke's own.
    pub height: Option<f64>,
}

/// One drag of a tool.
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    /// What it does.
    pub tool: Tool,
    /// With one point, it is a dab.
    pub path: Vec<Waypoint>,
    /// As a share of the map's width.
    pub radius: f64,
    /// In metres, for a tool that [has one](Tool::has_height).
    pub height: f64,
}

/// No number within the limits is NaN. Saying so lets shared strokes be compared by address.
impl Eq for Stroke {}

impl Stroke {
    /// What its radius can be.
    pub const RADIUS: Number = Number::new(Limits(1e-5, 2.0), Unit::Share).usually(Limits(0.005, 0.5));
    /// What either half of a place can be.
    pub const SHARE: Number = Number::new(Limits(-Edges::FURTHEST as f64, Edges::FURTHEST as f64), Unit::Share);
    /// In radii. It changes nothing further from its path.
    pub const REACH: f64 = 2.0;
    /// In radii. Along a longer path, positions would be too coarse for a smooth surface.
    pub const LONGEST: f64 = 2000.0;
    /// In maps. Each one that a path crosses has to be visited, or on a wrapped map drawn over again.
    pub const MOST_MAPS: f64 = 20.0;
    /// How many points its path can have.
    pub const MOST_POINTS: usize = 1000;

    /// Refuses a value that is out of range, with its key and the cause.
    pub fn check(&self) -> Result<(), (&'static str, String)> {
        let within = |key, number: Number, value: f64| {
            let Limits(least, most) = number.limits;
            number
                .limits
                .contain(value)
                .then_some(())
                .ok_or_else(|| (key, format!("use {least} to {most}, not {value}")))
        };
        within("radius", Self::RADIUS, self.radius)?;
        within("height", Number::HEIGHT, self.height)?;
        if !(1..=Self::MOST_POINTS).contains(&self.path.len()) {
            return Err(("path", format!("it takes 1 to {} places, such as [[0.5, 0.5]]", Self::MOST_POINTS)));
        }
        for Waypoint { place, height } in &self.path {
            within("path", Self::SHARE, place.x)?;
            within("path", Self::SHARE, place.y)?;
            within("path", Number::HEIGHT, height.unwrap_or_default())?;
        }
        if self.length() > Self::LONGEST * self.radius {
            return Err(("path", format!("it is over {} times as long as the radius; split it", Self::LONGEST)));
        }
        if self.length() > Self::MOST_MAPS {
            return Err(("path", format!("it is over {} maps long; split it", Self::MOST_MAPS)));
        }
        Ok(())
    }

    /// Of its path, in shares of the map.
    pub fn length(&self) -> f64 {
        self.path.array_windows().map(|[from, to]| from.place.distance(to.place)).sum()
    }
}

/// A recipe's strokes, in the order in which they apply. It is cheap to clone and to compare.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strokes(Arc<Vec<Arc<Stroke>>>);

impl Strokes {
    /// How many a recipe can have.
    pub const MOST: usize = 10_000;
    /// How many points they can have in all. With these, a file of any numbers is short enough to open.
    pub const MOST_POINTS: usize = 150_000;

    /// The list, to be changed.
    pub fn edit(&mut self) -> &mut Vec<Arc<Stroke>> {
        Arc::make_mut(&mut self.0)
    }

    /// Why there is no room for them all, if there is not.
    pub fn why_too_many(&self) -> Option<String> {
        if self.len() > Self::MOST {
            return Some(format!("a recipe holds at most {} strokes", Self::MOST));
        }
        let points: usize = self.iter().map(|stroke| stroke.path.len()).sum();
        (points > Self::MOST_POINTS)
            .then(|| format!("a recipe's strokes have at most {} places in all", Self::MOST_POINTS))
    }
}

impl Deref for Strokes {
    type Target = [Arc<Stroke>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl FromIterator<Arc<Stroke>> for Strokes {
    fn from_iter<T: IntoIterator<Item = Arc<Stroke>>>(strokes: T) -> Self {
        Self(Arc::new(strokes.into_iter().collect()))
    }
}
