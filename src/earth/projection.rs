//! From a map's coordinates to the globe, and distances there.

use glam::{DVec2, DVec3};
use proj4rs::{Proj, adaptors::transform_xy};

/// Of the WGS 84 ellipsoid, in metres.
const RADIUS: f64 = 6_378_137.0;
const ECCENTRICITY_SQUARED: f64 = 0.006_694_379_990_14;

/// The longitude and latitude in degrees of a place on a projection, given in metres.
pub fn unproject(projection: &str, metres: DVec2) -> Option<DVec2> {
    // Some datums need files of corrections. Those move a place by 200 m at most, and change no size.
    let projection = projection.replace("+datum=NAD27", "+ellps=clrk66");
    let words: Vec<_> = projection.split_whitespace().filter(|word| !word.contains("grids=")).collect();
    let from = Proj::from_proj_string(&words.join(" ")).ok()?;
    let to = Proj::from_proj_string("+proj=longlat +datum=WGS84").ok()?;
    let place = metres / from.to_meter();
    let radians = DVec2::from(transform_xy(&from, &to, place.x, place.y).ok()?);
    radians.is_finite().then(|| radians.map(f64::to_degrees))
}

/// The metres between two nearby places, each a longitude and a latitude.
pub fn distance(a: DVec2, b: DVec2) -> f64 {
    let from_centre = |place: DVec2| {
        let (east, ahead) = place.x.to_radians().sin_cos();
        let (north, outward) = place.y.to_radians().sin_cos();
        let radius = RADIUS / (1.0 - ECCENTRICITY_SQUARED * north * north).sqrt();
        radius * DVec3::new(outward * ahead, outward * east, (1.0 - ECCENTRICITY_SQUARED) * north)
    };
    from_centre(a).distance(from_centre(b))
}

/// The metres in a degree of longitude and in one of latitude.
pub fn degree_at(latitude: f64) -> DVec2 {
    let cosine = |times: f64| libm::cos(times * latitude.to_radians());
    DVec2::new(111_412.84 * cosine(1.0) - 93.5 * cosine(3.0), 111_132.92 - 559.82 * cosine(2.0))
}
