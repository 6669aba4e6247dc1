//! A part of the map, in more detail.

use crate::{
    Message, Result,
    grid::{MAX_LEVEL, Region},
    message::message,
    recipe::{Edges, Method, Resolved},
};
use std::{fmt, str::FromStr};

/// One of the 2^zoom × 2^zoom parts of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// How many times the map is halved.
    pub zoom: u8,
    /// Counted from the west.
    pub x: i64,
    /// Counted from the north.
    pub y: i64,
}

impl Tile {
    /// Its points, which are as many as `map`'s.
    pub fn region(self, recipe: &Resolved, map: Region) -> Result<Region> {
        let refuse = |reason: Message| Err(reason.about("tile").into());
        if recipe.method == Method::Fourier {
            return refuse(message!("fourier cannot compute a part alone; split the map, or use lewis").see("split"));
        }
        let level = u32::from(map.level) + u32::from(self.zoom);
        if level > MAX_LEVEL.into() {
            let most = MAX_LEVEL - map.level;
            return refuse(message!(
                "{self} is at level {level}, and the deepest is {MAX_LEVEL}; use a Z up to {most}, or a smaller size"
            ));
        }
        let across = 1i64 << self.zoom;
        let (allowed, elsewhere) = match recipe.edges {
            Edges::Endless => (-Edges::FURTHEST * across..(Edges::FURTHEST + 1) * across, "over 1,000,000 maps away"),
            _ => (0..across, "outside the map, whose edges are not endless"),
        };
        if !allowed.contains(&self.x) || !allowed.contains(&self.y) {
            return refuse(message!(
                "{self} is {elsewhere}; use an X and Y from {} to {}",
                allowed.start,
                allowed.end - 1
            ));
        }
        Ok(Region { level: level as u8, x: self.x * map.last()[0], y: self.y * map.last()[1], ..map })
    }
}

impl FromStr for Tile {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let [zoom, x, y] = text.split('/').map(str::trim).collect::<Vec<_>>().try_into().ok()?;
            Some(Self { zoom: zoom.parse().ok()?, x: x.parse().ok()?, y: y.parse().ok()? })
        };
        parse()
            .ok_or_else(|| format!("a tile is three whole numbers, Z/X/Y, with Z from 0 to {MAX_LEVEL}, such as 3/5/2"))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}/{}", self.zoom, self.x, self.y)
    }
}
