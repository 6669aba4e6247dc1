//! A grid's place on Earth, and the true size of its cells.

use super::{
    Crs, MapUnit,
    projection::{degree_at, distance, unproject},
};
use glam::{DAffine2, DVec2};

/// A projection that stretches the ground by less than this share is taken at its word, as a GIS would.
const NEGLIGIBLE_STRETCH: f64 = 0.005;

/// Ties a grid's points to a coordinate system.
#[derive(Clone, Debug, PartialEq)]
pub struct Georeference {
    /// From (column, row) to coordinates. Points lie at the centres of cells.
    pub transform: DAffine2,
    /// Its unit is always known.
    pub crs: Crs,
    /// A cell's width and depth in metres, on the ground at the middle of the map.
    pub cell: DVec2,
    /// How that was found.
    pub source: CellSource,
}

/// How a cell's size was found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellSource {
    /// From coordinates whose unit is so many metres.
    Lengths(f64),
    /// From a projection that draws the ground so many times as wide as it is.
    Stretched(f64),
    /// From degrees, at this latitude.
    Degrees(f64),
    /// The file names no unit, and its numbers look like degrees at this latitude.
    GuessedDegrees(f64),
    /// The file names no unit, or a system that is not known.
    GuessedMetres,
}

impl Georeference {
    /// For a grid whose last point is at column and row `last`.
    pub fn new(transform: DAffine2, crs: Option<Crs>, last: DVec2) -> Self {
        let middle = transform.transform_point2(last / 2.0);
        let looks_like_degrees = crs.is_none() && looks_like_degrees(transform, last);
        let mut crs = crs.unwrap_or_default();
        let is_stated = crs.unit.is_some();
        let unit =
            *crs.unit.get_or_insert(if looks_like_degrees { MapUnit::Degrees(1.0) } else { MapUnit::Metres(1.0) });
        let (cell, source) = match unit {
            MapUnit::Degrees(degrees) => {
                let latitude = middle.y * degrees;
                let source =
                    if is_stated { CellSource::Degrees(latitude) } else { CellSource::GuessedDegrees(latitude) };
                let to_metres = DAffine2::from_scale(degrees * degree_at(latitude));
                (steps(to_metres * transform), source)
            }
            MapUnit::Metres(metres) => {
                let source = if is_stated { CellSource::Lengths(metres) } else { CellSource::GuessedMetres };
                (steps(transform) * metres, source)
            }
        };
        let mut this = Self { transform, crs, cell, source };
        this.undo_stretch(last / 2.0);
        this
    }

    fn undo_stretch(&mut self, middle: DVec2) {
        let measure = |way: DVec2| Some(distance(self.globe(middle - way / 2.0)?, self.globe(middle + way / 2.0)?));
        let (CellSource::Lengths(_), Some(width), Some(depth)) = (self.source, measure(DVec2::X), measure(DVec2::Y))
        else {
            return;
        };
        let stretch = self.cell / DVec2::new(width, depth);
        if (stretch - 1.0).abs().max_element() > NEGLIGIBLE_STRETCH && stretch.is_finite() {
            // Where it is nearly the same both ways, square cells stay square.
            let is_even = (stretch.y / stretch.x - 1.0).abs() < NEGLIGIBLE_STRETCH;
            self.cell /= if is_even { DVec2::splat(stretch.x) } else { stretch };
            self.source = CellSource::Stretched(stretch.x);
        }
    }

    /// A cell's width and depth, in the coordinates' unit.
    pub fn steps(&self) -> DVec2 {
        steps(self.transform)
    }

    /// Whether its rows and columns do not follow the coordinates' axes.
    pub fn is_turned(&self) -> bool {
        self.transform.x_axis.y != 0.0 || self.transform.y_axis.x != 0.0
    }

    /// The longitude and latitude of a (column, row), in degrees, if the system is known.
    pub fn globe(&self, point: DVec2) -> Option<DVec2> {
        let coordinates = self.transform.transform_point2(point);
        match self.crs.unit? {
            MapUnit::Degrees(degrees) => Some(coordinates * degrees),
            MapUnit::Metres(metres) => unproject(self.crs.projection.as_ref()?, coordinates * metres),
        }
    }
}

fn steps(transform: DAffine2) -> DVec2 {
    DVec2::new(transform.x_axis.length(), transform.y_axis.length())
}

/// Tiny cells, at a longitude and latitude other than the origin, give degrees away.
fn looks_like_degrees(transform: DAffine2, last: DVec2) -> bool {
    const LARGEST_CELL: f64 = 0.2;
    let cell = steps(transform).x;
    let [north_east, south_west] =
        [last.with_y(0.0), last.with_x(0.0)].map(|corner| transform.transform_point2(corner).abs());
    let furthest = north_east.max(south_west);
    cell < LARGEST_CELL && furthest.x <= 360.0 && furthest.y <= 90.0 + cell && south_west.max_element() > cell
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(code: u16, cell: f64, east: f64, north: f64) -> Georeference {
        let transform = DAffine2::from_scale_angle_translation(DVec2::new(cell, -cell), 0.0, DVec2::new(east, north));
        Georeference::new(transform, Some(Crs::from_epsg(code)), DVec2::splat(2.0))
    }

    #[test]
    fn cells_are_metres_on_the_ground() {
        assert_eq!(at(32632, 30.0, 400_000.0, 5_100_000.0).cell, DVec2::splat(30.0));
        assert!(at(2227, 100.0, 6_000_000.0, 2_100_000.0).cell.abs_diff_eq(DVec2::splat(30.48), 1e-3));
        assert!(at(3857, 60.0, 1e6, 8_399_738.0).cell.abs_diff_eq(DVec2::splat(30.075), 0.01));
        // Polar stereographic is true at 71° south, and draws the pole itself too small.
        assert!(at(3031, 100.0, -100.0, 100.0).cell.abs_diff_eq(DVec2::splat(102.8), 0.05));
    }

    #[test]
    fn a_point_has_its_longitude_and_latitude() {
        let on_the_meridian = at(26713, 30.0, 500_000.0, 4_427_547.0).globe(DVec2::ZERO).unwrap();
        assert!(on_the_meridian.abs_diff_eq(DVec2::new(-105.0, 40.0), 1e-3), "{on_the_meridian}");
    }
}
