//! Flat maps, and the figures of the Measure tab.

use super::{Derived, derived::Study};
use crate::viewer::land::Land;
use bevy::prelude::Resource;
use bevy_egui::egui::{Color32, ColorImage};
use orogen::{
    analysis::{self, Analysis},
    colour::PaletteName,
    grid::{Heightmap, Region},
    maps::{MapKind, MapPainter},
    recipe::{Method, Surface},
};

/// The first two are for each pane.
#[derive(Resource, Default)]
pub struct Studies {
    pub reports: [Derived<Measurement>; 2],
    pub flat_maps: [Derived<FlatPicture>; 2],
    pub overview: Derived<FlatPicture>,
}

impl Studies {
    pub(super) fn update(&mut self) {
        self.reports.iter_mut().for_each(Derived::update);
        self.flat_maps.iter_mut().for_each(Derived::update);
        self.overview.update();
    }

    /// Whether the view's flat maps are up to date.
    pub fn have_flat_maps(&self) -> bool {
        !self.flat_maps.iter().any(Derived::is_busy)
    }
}

/// A part of the land from above.
#[derive(Clone, PartialEq)]
pub struct FlatPicture {
    pub kind: MapKind,
    pub region: Region,
    /// Turns plasma's colours, once round from 0 to 1.
    pub cycle: f32,
}

impl Study for FlatPicture {
    type Answer = ColorImage;

    fn answer(&self, land: &Land) -> ColorImage {
        let Self { kind, region, cycle } = *self;
        let painter = MapPainter::new(kind, &land.terrain, cycle);
        let mut heights = Heightmap::default();
        painter.source(&*land.ground()).fill_with_margin(region, 1, &mut heights);
        let mut bytes = Vec::new();
        painter.paint(&heights, region, land.layout().cell(region.level), &mut bytes);
        let pixel = |channels: &[u8]| match *channels {
            [red, green, blue] => Color32::from_rgb(red, green, blue),
            // Snow has no colour channel of its own, so it is shown as white.
            [red, green, blue, snow] => Color32::from_rgb(red + snow, green + snow, blue + snow),
            _ => Color32::from_gray(channels[0]),
        };
        ColorImage::new([region.columns, region.rows], bytes.chunks(kind.channels().samples()).map(pixel).collect())
    }
}

/// What `orogen analyze` finds, and more to plot.
#[derive(Clone, PartialEq)]
pub struct Measurement;

pub struct Report {
    pub method: Method,
    pub asked_h: Option<f64>,
    pub analysis: Analysis,
    pub histogram: Vec<f64>,
    pub spectrum: ColorImage,
}

const HISTOGRAM_BINS: usize = 48;
const SPECTRUM_LEVEL: u8 = 8;
/// How many powers of ten the spectrum's colours span.
const SPECTRUM_DECADES: f32 = 8.0;

impl Study for Measurement {
    type Answer = Report;

    fn answer(&self, land: &Land) -> Report {
        let recipe = &land.subject.recipe;
        let analysis = Analysis::of(&land.terrain);

        let coarse = land.terrain.heights(land.layout().map(land.terrain.map().level.min(SPECTRUM_LEVEL)));
        let side = 1 << (coarse.region().columns.min(coarse.region().rows) - 1).ilog2();
        let powers = analysis::spectrum(&coarse, side);
        let strongest = powers.iter().copied().fold(f32::MIN, f32::max);
        let altitude = |power: &f32| 1.0 + 2.0 * (power - strongest) / SPECTRUM_DECADES;
        let colours = powers.iter().flat_map(|power| PaletteName::Scientific.palette().at(altitude(power)).bytes());
        Report {
            method: recipe.method,
            asked_h: (recipe.surface == Surface::Fractal).then(|| recipe.h()),
            histogram: analysis::histogram(&land.terrain, analysis.range, HISTOGRAM_BINS),
            spectrum: ColorImage::from_rgba_unmultiplied([side; 2], &colours.collect::<Vec<_>>()),
            analysis,
        }
    }
}
