//! From metres to altitude, which is what colours go by.

use crate::grid::HeightRange;

/// Altitude is −1 at the map's lowest point, 0 at the shore and 1 at its highest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Altitudes {
    /// The height of the water, in metres.
    pub sea_level: f32,
    /// Whether any of the map is under water. If not, its lowest point stands in for the shore.
    pub has_sea: bool,
    /// The height of altitude 0.
    pub shore: f32,
    /// From altitude −1 to 0.
    pub metres_below: f32,
    /// From altitude 0 to 1.
    pub metres_above: f32,
}

/// Over less than this share of a map's width, colours would show only the rounding of its heights.
const LEAST_RELIEF: f32 = 2e-5;

impl Altitudes {
    /// For land `width` metres wide. Its top has the altitude 1 / `headroom`.
    pub fn of_land(range: HeightRange, sea_level: f32, width: f32, headroom: f32) -> Self {
        let shore = sea_level.max(range.low);
        // A pond is not an ocean, and the last islets of a flood are not snowy peaks.
        let least = (range.span() * 0.25).max(width * LEAST_RELIEF);
        Self {
            sea_level,
            has_sea: sea_level > range.low,
            shore,
            metres_below: (shore - range.low).max(least),
            metres_above: (range.high - shore).max(least) * headroom,
        }
    }

    /// For waves, which all take the colours of open water, lightest on the crests.
    pub fn of_ocean(range: HeightRange, width: f32) -> Self {
        let span = range.span().max(width * LEAST_RELIEF);
        Self {
            sea_level: range.low.midpoint(range.high),
            has_sea: true,
            shore: range.high + 0.25 * span,
            metres_below: 1.4 * span,
            metres_above: span,
        }
    }

    /// The altitude of a height in metres.
    #[inline(always)]
    pub fn of(&self, height: f32) -> f32 {
        let above = height - self.shore;
        let per_metre_below = if self.has_sea { 1.0 / self.metres_below } else { 0.0 };
        above * if above < 0.0 { per_metre_below } else { 1.0 / self.metres_above }
    }

    /// The metres of an altitude.
    pub fn height(&self, altitude: f32) -> f32 {
        self.shore + altitude * if altitude < 0.0 { self.metres_below } else { self.metres_above }
    }
}
