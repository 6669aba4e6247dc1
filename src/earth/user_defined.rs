//! Spelling out, as well-known text, a system that a GeoTIFF gives by its parameters and not by a code.

use super::{Crs, GeoKeys};

pub const GEOGRAPHIC_CRS: u16 = 2048;
const SEMI_MAJOR_AXIS: u16 = 2057;
const SEMI_MINOR_AXIS: u16 = 2058;
const INVERSE_FLATTENING: u16 = 2059;
const PROJECTION: u16 = 3074;
const METHOD: u16 = 3075;
const FIRST_PARALLEL: u16 = 3078;

/// Writers differ in which key they use for a parameter, so each has several.
const PARAMETERS: &[(&str, &[u16])] = &[
    ("standard_parallel_1", &[FIRST_PARALLEL]),
    ("standard_parallel_2", &[3079]),
    ("latitude_of_origin", &[3081, 3085, 3089]),
    ("central_meridian", &[3080, 3084, 3088, 3095]),
    ("scale_factor", &[3092, 3093]),
    ("azimuth", &[3094]),
    ("rectified_grid_angle", &[3096]),
    ("false_easting", &[3082, 3086, 3090]),
    ("false_northing", &[3083, 3087, 3091]),
];

/// The method's name, and whether its origin is called its centre.
fn method(keys: &GeoKeys) -> Option<(&'static str, bool)> {
    Some(match keys.code(METHOD)? {
        1 => ("Transverse_Mercator", false),
        3 => ("Hotine_Oblique_Mercator", true),
        7 if keys.number(FIRST_PARALLEL).is_some() => ("Mercator_2SP", false),
        7 => ("Mercator_1SP", false),
        8 => ("Lambert_Conformal_Conic_2SP", false),
        9 => ("Lambert_Conformal_Conic_1SP", false),
        10 => ("Lambert_Azimuthal_Equal_Area", true),
        11 => ("Albers_Conic_Equal_Area", true),
        12 => ("Azimuthal_Equidistant", true),
        13 => ("Equidistant_Conic", true),
        14 => ("Stereographic", false),
        15 => ("Polar_Stereographic", false),
        16 => ("Oblique_Stereographic", false),
        17 => ("Equirectangular", false),
        18 => ("Cassini_Soldner", false),
        19 => ("Gnomonic", false),
        20 => ("Miller_Cylindrical", true),
        21 => ("Orthographic", false),
        22 => ("Polyconic", false),
        23 => ("Robinson", true),
        24 => ("Sinusoidal", true),
        26 => ("New_Zealand_Map_Grid", false),
        27 => ("Transverse_Mercator_South_Orientated", false),
        28 => ("Cylindrical_Equal_Area", false),
        9815 => ("Hotine_Oblique_Mercator_Azimuth_Center", true),
        _ => return None,
    })
}

/// The system of longitudes and latitudes. If the keys do not say, WGS 84's.
pub fn geographic(keys: &GeoKeys) -> String {
    let listed = |code| Crs::from_epsg(code).wkt;
    let by_axes = || {
        let radius = keys.number(SEMI_MAJOR_AXIS)?;
        let by_minor_axis = keys.number(SEMI_MINOR_AXIS).map(|minor| radius / (radius - minor));
        let flattening =
            keys.number(INVERSE_FLATTENING).or(by_minor_axis).filter(|number| number.is_finite()).unwrap_or(0.0);
        let datum = format!(r#"DATUM["Unknown",SPHEROID["Unknown",{radius},{flattening}]]"#);
        Some(format!(r#"GEOGCS["Unknown",{datum},PRIMEM["Greenwich",0],UNIT["degree",0.0174532925199433]]"#))
    };
    keys.code(GEOGRAPHIC_CRS).and_then(listed).or_else(by_axes).or_else(|| listed(Crs::WGS_84)).unwrap_or_default()
}

/// The projected system, whose unit is `metres` long.
pub fn projected(keys: &GeoKeys, metres: f64) -> Option<String> {
    let (method, parameters) = by_parameters(keys).or_else(|| by_utm_zone(keys, metres))?;
    let parameters: String =
        parameters.iter().map(|(name, value)| format!(r#"PARAMETER["{name}",{value}],"#)).collect();
    Some(format!(r#"PROJCS["{method}",{},PROJECTION["{method}"],{parameters}UNIT["unit",{metres}]]"#, geographic(keys)))
}

/// A method's name and its parameters.
type Projection = (&'static str, Vec<(&'static str, f64)>);

fn by_parameters(keys: &GeoKeys) -> Option<Projection> {
    let (method, has_centre) = method(keys)?;
    let parameter = |&(name, own_keys): &(&'static str, &[u16])| {
        let name = match name {
            "latitude_of_origin" if has_centre => "latitude_of_center",
            "central_meridian" if has_centre => "longitude_of_center",
            other => other,
        };
        Some((name, own_keys.iter().find_map(|&key| keys.number(key))?))
    };
    Some((method, PARAMETERS.iter().filter_map(parameter).collect()))
}

fn by_utm_zone(keys: &GeoKeys, metres: f64) -> Option<Projection> {
    let (zone, northing) = match keys.code(PROJECTION)? {
        code @ 16001..=16060 => (code - 16000, 0.0),
        code @ 16101..=16160 => (code - 16100, 10_000_000.0),
        _ => return None,
    };
    let parameters = vec![
        ("latitude_of_origin", 0.0),
        ("central_meridian", 6.0 * f64::from(zone) - 183.0),
        ("scale_factor", 0.9996),
        ("false_easting", 500_000.0 / metres),
        ("false_northing", northing / metres),
    ];
    Some(("Transverse_Mercator", parameters))
}
