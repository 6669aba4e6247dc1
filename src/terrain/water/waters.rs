//! The questions that maps, pictures and later stages ask about water.

use super::{channels::Channels, runoff};
use crate::{
    grid::{Ground, Heightmap, Region},
    terrain::{
        erosion::{Country, DRY, Field, Setting},
        subdivision::Subdivision,
    },
};

/// The rivers, the lakes and the sediment of an eroded land.
#[derive(Debug)]
pub struct Waters {
    country: Country,
    setting: Setting,
    /// How far the erosion is faded in.
    share: f32,
    have_lakes: bool,
    lakes: Subdivision,
    areas: Subdivision,
    sediment: Subdivision,
}

impl Waters {
    pub(in crate::terrain) fn new(country: Country, setting: Setting, share: f32) -> Self {
        let [lakes, areas, sediment] =
            [Field::Lakes, Field::Areas, Field::Sediment].map(|field| setting.plan.bilinear(country.root(field)));
        let have_lakes = match &country {
            Country::Map { watershed, .. } => watershed.field(Field::Lakes).range().high > DRY,
            Country::Endless(_) => true,
        };
        Self { country, setting, share, have_lakes, lakes, areas, sediment }
    }

    /// The level that was eroded.
    pub fn level(&self) -> u8 {
        self.country.level()
    }

    pub(in crate::terrain) fn are_endless(&self) -> bool {
        matches!(self.country, Country::Endless(_))
    }

    /// Whether there may be a lake anywhere.
    pub fn have_lakes(&self) -> bool {
        self.have_lakes
    }

    /// Where rivers end, in metres.
    pub fn shore(&self) -> f32 {
        self.setting.base_level
    }

    /// How far each point is inside a river, in cells: 0 on a bank, and no less than `-furthest`.
    /// Interpolating a distance, and not a yes or no, gives smooth banks at any zoom.
    pub fn rivers(&self, region: Region, furthest: f32) -> Heightmap {
        Channels::new(&self.country, region).insides(furthest, self.share)
    }

    /// From 0 on rock to 1 on thick sediment.
    pub fn sediment(&self, region: Region) -> Heightmap {
        self.sediment.heights(region)
    }

    /// How many of the eroded level's cells drain through each point of `ground`.
    pub fn areas(&self, region: Region, ground: &dyn Ground) -> Heightmap {
        if region.level <= self.level() {
            return self.areas.heights(region);
        }
        let around = region.grown(runoff::REACH);
        let mut heights = Heightmap::default();
        ground.fill_with_margin(region, runoff::REACH, &mut heights);
        let mut areas = runoff::gather(&heights, self.areas.heights(around), region);
        // A river is too wide for its water to gather in one cell, and its bed is too level.
        let rivers = self.rivers(region, 1.0);
        for (area, inside) in areas.heights_mut().iter_mut().zip(rivers.heights()) {
            *area = area.max(self.setting.river_area() * (inside + 1.0).min(1.0));
        }
        areas
    }

    /// For each point, the level of the lake that covers it if its ground is lower. Nothing, if no lake is near.
    pub(in crate::terrain) fn lakes(&self, region: Region) -> Option<Heightmap> {
        if !self.have_lakes {
            return None;
        }
        let finer = region.level.saturating_sub(self.level());
        let cells = self.lakes.heights(region.at_level(region.level - finer));
        (cells.range().high > DRY).then(|| Heightmap::from_fn(region, |x, y| cells.at(x >> finer, y >> finer)))
    }

    /// Lays each river in a bed. The eroded level has its rivers at the bottom of their valleys already.
    pub(in crate::terrain) fn carve(&self, region: Region, heights: &mut [f32]) {
        if region.level > self.level() {
            Channels::new(&self.country, region).carve(self.setting.rise, heights);
        }
    }
}
