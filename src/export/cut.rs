//! Which points a file holds, and in what order.

use crate::{
    Result,
    error::refuse,
    grid::{Layout, MAX_LEVEL, Region},
    recipe::{Edges, Method, Recipe},
};
use glam::DVec2;
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub region: Region,
    /// The columns and rows to resample the region to. Its corners stay.
    pub points: [usize; 2],
    /// Whether to leave out the last column and row.
    pub drops_last: bool,
    pub south_first: bool,
}

impl Cut {
    pub fn of(region: Region) -> Self {
        Self { region, points: [region.columns, region.rows], drops_last: false, south_first: false }
    }

    /// The file's columns and rows.
    pub fn size(&self) -> [usize; 2] {
        self.points.map(|points| points - usize::from(self.drops_last))
    }

    pub fn is_resampled(&self) -> bool {
        self.points != [self.region.columns, self.region.rows]
    }

    /// One of the file's cells, in the region's.
    pub fn step(&self) -> DVec2 {
        let cells = |points: [usize; 2]| DVec2::from(points.map(|points| points as f64 - 1.0));
        cells([self.region.columns, self.region.rows]) / cells(self.points)
    }

    /// One of the file's cells, in metres.
    pub fn cell(&self, layout: &Layout) -> DVec2 {
        layout.cell(self.region.level) * self.step()
    }

    /// With its longer cells cut down to the shorter's size.
    pub fn with_square_cells(self, layout: &Layout) -> Self {
        let stretch = self.cell(layout) / self.cell(layout).min_element();
        Self {
            points: [0, 1].map(|axis| ((self.points[axis] - 1) as f64 * stretch[axis]).round() as usize + 1),
            ..self
        }
    }
}

/// One of the 2^zoom × 2^zoom parts of the map, counted from the north-west.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub zoom: u8,
    pub x: i64,
    pub y: i64,
}

impl Tile {
    /// How many maps an endless world runs on for, each way.
    pub const FURTHEST: i64 = 1_000_000;

    /// Its points, which are as many as `map`'s.
    pub fn region(self, recipe: &Recipe, map: Region) -> Result<Region> {
        if recipe.in_effect().method == Method::Fourier {
            refuse!("--tile: fourier cannot compute a part alone; use --split, or --method lewis");
        }
        let level = u32::from(map.level) + u32::from(self.zoom);
        if level > MAX_LEVEL.into() {
            refuse!(
                "--tile {self} is at level {level}, and the deepest is {MAX_LEVEL}; use a Z up to {}, or a smaller size",
                MAX_LEVEL - map.level
            );
        }
        let (across, is_endless) = (1i64 << self.zoom, recipe.in_effect().edges == Edges::Endless);
        let allowed = if is_endless { -Self::FURTHEST * across..(Self::FURTHEST + 1) * across } else { 0..across };
        if !allowed.contains(&self.x) || !allowed.contains(&self.y) {
            let place =
                if is_endless { "over 1,000,000 maps away" } else { "outside the map, whose edges are not endless" };
            refuse!("--tile {self} is {place}; use an X and Y from {} to {}", allowed.start, allowed.end - 1);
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
