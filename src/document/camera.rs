//! The orbit camera. Scene space is in metres from the map's centre: X east, Y up and Z south,
//! with heights exaggerated as they are drawn.

use crate::value::{Limits, Number, Unit, parse_list};
use glam::DVec3;

/// The unit vector at a bearing (clockwise from north) and a height above the horizon, in degrees.
pub fn direction(bearing: f64, height: f64) -> DVec3 {
    let (east, north) = bearing.to_radians().sin_cos();
    let (up, level) = height.to_radians().sin_cos();
    DVec3::new(east * level, up, -north * level)
}

/// It looks at a target from some way off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// In scene space.
    pub target: DVec3,
    /// The way that the camera faces, in degrees clockwise from north.
    pub bearing: f64,
    /// Degrees below the horizon.
    pub pitch: f64,
    /// Metres from the target.
    pub distance: f64,
    /// How much of that was chosen, and how much follows from the land.
    pub aim: Aim,
}

/// What a camera is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The whole map, from its best side.
    Automatic,
    /// The whole map, from a side that was chosen.
    WholeMap,
    /// The ground under the target, whose height is not known until the land is there.
    Ground,
    /// The target itself.
    Point,
}

impl Default for Camera {
    fn default() -> Self {
        Self { target: DVec3::ZERO, bearing: 28.0, pitch: 34.0, distance: 1.0, aim: Aim::Automatic }
    }
}

const PITCH: Number = Number::new(Limits(-90.0, 90.0), Unit::Degrees);
const DISTANCE: Number = Number::new(Limits(1e-9, 1e9), Unit::Metres);
const COORDINATE: Number = Number::new(Limits(-1e13, 1e13), Unit::Metres);

impl Camera {
    /// The unit vector toward the target.
    pub fn forward(&self) -> DVec3 {
        direction(self.bearing, -self.pitch)
    }

    /// Whether it frames the whole map, and so should frame the next one too.
    pub fn is_framed(&self) -> bool {
        matches!(self.aim, Aim::Automatic | Aim::WholeMap)
    }

    /// Its bearing, pitch and distance, unless nobody has chosen any.
    pub(super) fn orbit_text(&self) -> Option<String> {
        let [bearing, pitch] = [self.bearing % 360.0, self.pitch].map(|degrees| rounded(degrees, 3));
        let distance = DISTANCE.limits.clamp(rounded(self.distance, self.decimals()));
        (self.aim != Aim::Automatic).then(|| format!("{bearing},{pitch},{distance}"))
    }

    pub(super) fn target_text(&self) -> Option<String> {
        let tidy = |metres| COORDINATE.limits.clamp(rounded(metres, self.decimals()));
        let [east, up, south] = self.target.to_array().map(tidy);
        match self.aim {
            Aim::Automatic => None,
            Aim::Ground => Some(format!("{east},{south}")),
            Aim::WholeMap | Aim::Point => Some(format!("{east},{south},{up}")),
        }
    }

    /// Enough that rounding a length moves nothing by a tenth of a pixel.
    fn decimals(&self) -> usize {
        (5.0 - self.distance.log10()).ceil().max(0.0) as usize
    }

    pub(super) fn set_orbit(&mut self, text: &str) -> Result<(), String> {
        [self.bearing, self.pitch, self.distance] =
            parse_list(text, "BEARING,PITCH,METRES", [Number::BEARING, PITCH, DISTANCE])?;
        if self.is_framed() {
            self.aim = Aim::Ground;
        }
        Ok(())
    }

    pub(super) fn set_target(&mut self, text: &str) -> Result<(), String> {
        const FORM: &str = "EAST,SOUTH or EAST,SOUTH,UP";
        if text.split(',').count() == 3 {
            [self.target.x, self.target.z, self.target.y] = parse_list(text, FORM, [COORDINATE; 3])?;
            self.aim = Aim::Point;
        } else {
            [self.target.x, self.target.z] = parse_list(text, FORM, [COORDINATE; 2])?;
            self.aim = Aim::Ground;
        }
        Ok(())
    }
}

fn rounded(number: f64, decimals: usize) -> f64 {
    // Adding 0 turns −0 into 0.
    format!("{number:.decimals$}").parse().unwrap_or(number) + 0.0
}
