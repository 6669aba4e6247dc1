//! Units of length, in metres. The codes are those of the EPSG dataset.

pub const FOOT: f64 = 0.3048;
const US_FOOT: f64 = 1200.0 / 3937.0;

/// Each with its code, and the names that files give it. The first name is the one that is shown.
const COMMON: &[(u16, f64, &[&str])] = &[
    (9001, 1.0, &["metres", "metre", "meters", "meter", "m"]),
    (9002, FOOT, &["feet", "foot", "ft", "international foot", "foot international"]),
    (9003, US_FOOT, &["US survey feet", "US survey foot", "foot US", "ftUS", "US ft", "ft US"]),
    (1025, 0.001, &["millimetres", "millimetre", "millimeters", "millimeter", "mm"]),
    (1033, 0.01, &["centimetres", "centimetre", "centimeters", "centimeter", "cm"]),
    (0, 0.1, &["decimetres", "decimetre", "decimeters", "decimeter", "dm"]),
    (9036, 1000.0, &["kilometres", "kilometre", "kilometers", "kilometer", "km"]),
    (9096, 0.9144, &["yards", "yard", "yd"]),
    (9014, 1.8288, &["fathoms", "fathom"]),
    (9097, 20.1168, &["chains", "chain"]),
    (9098, 0.201_168, &["links", "link"]),
    (9093, 1609.344, &["miles", "mile", "mi"]),
    (9030, 1852.0, &["nautical miles", "nautical mile"]),
];

/// The unit that has an EPSG code.
pub fn length_with_code(code: u16) -> Option<f64> {
    // Each old survey had its own foot, yard, chain and link. They differ from today's by 14 parts in a million at most.
    let modern = match code {
        0 => return None,
        9031 => 9001,
        9005 | 9041 | 9051 | 9061 | 9070 | 9080..=9083 | 9094 | 9095 | 9300 => 9002,
        9037 | 9040 | 9050 | 9060 | 9084..=9087 | 9099 => 9096,
        9033 | 9038 | 9042 | 9052 | 9062 | 9301 => 9097,
        9034 | 9039 | 9043 | 9053 | 9063 | 9302 => 9098,
        9035 => 9093,
        other => other,
    };
    COMMON.iter().find(|(own, ..)| *own == modern).map(|&(_, metres, _)| metres)
}

/// The metres in the unit that is called `name`, however that is spelt.
pub fn length_named(name: &str) -> Option<f64> {
    let name = name.trim().replace(['_', '-'], " ");
    let has_name = |names: &[&str]| names.iter().any(|own| own.eq_ignore_ascii_case(&name));
    let known = COMMON.iter().find(|(.., names)| has_name(names)).map(|&(_, metres, _)| metres);
    known.or_else(|| name.to_lowercase().contains("foot").then_some(FOOT))
}

/// What to call a unit that is `metres` long.
pub fn length_name(metres: f64) -> String {
    let error = |unit: f64| (metres / unit - 1.0).abs();
    let nearest = COMMON.iter().min_by(|a, b| error(a.1).total_cmp(&error(b.1))).filter(|unit| error(unit.1) < 1e-4);
    nearest.map_or_else(|| format!("units of {metres} m"), |(.., names)| names[0].to_owned())
}

/// The unit of a vertical coordinate system that has an EPSG code.
pub fn of_vertical_crs(code: u16) -> f64 {
    proj_core::lookup_vertical_epsg(code.into()).map_or(1.0, |crs| crs.linear_unit_to_meter())
}
