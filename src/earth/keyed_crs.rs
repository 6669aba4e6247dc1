//! From GeoTIFF's keys to a coordinate system, and back.

use super::{
    Crs, GeoKeys, MapUnit,
    geokeys::Value,
    units,
    user_defined::{self, GEOGRAPHIC_CRS},
};

const MODEL: u16 = 1024;
const CITATION: u16 = 1026;
const ANGULAR_UNIT: u16 = 2054;
const PROJECTED_CRS: u16 = 3072;
const PROJECTED_CITATION: u16 = 3073;
const LINEAR_UNIT: u16 = 3076;
const LINEAR_UNIT_SIZE: u16 = 3077;
const VERTICAL_CRS: u16 = 4096;
const VERTICAL_UNIT: u16 = 4099;

// The values of `MODEL`.
const PROJECTED: u16 = 1;
const GEOGRAPHIC: u16 = 2;
const PIXEL_IS_AREA: u16 = 1;
/// Esri's way to put well-known text in a citation, which GDAL follows.
const WKT_PREFIX: &str = "ESRI PE String = ";

impl Crs {
    /// What a GeoTIFF's keys say. With none, its coordinates are taken as metres.
    pub fn from_geokeys(keys: GeoKeys) -> Self {
        if keys.0.is_empty() {
            return Self::local(MapUnit::Metres(1.0));
        }
        let crs = if keys.code(MODEL) == Some(GEOGRAPHIC) { geographic(&keys) } else { projected(&keys) };
        let height_unit = keys.code(VERTICAL_UNIT).and_then(units::length_with_code);
        let height_unit = height_unit.or(keys.code(VERTICAL_CRS).map(units::of_vertical_crs)).or(crs.height_unit);
        Self { height_unit, keys: Some(keys), ..crs }
    }

    /// The keys of its horizontal part, for a file whose tie point is a cell's corner.
    pub fn to_geokeys(&self) -> Option<GeoKeys> {
        let code = |key, code| (key, Value::Code(code));
        let mut keys = match (&self.keys, self.epsg, self.unit) {
            (Some(keys), ..) => keys.0.clone(),
            (_, Some(epsg), Some(MapUnit::Degrees(_))) => [code(MODEL, GEOGRAPHIC), code(GEOGRAPHIC_CRS, epsg)].into(),
            (_, Some(epsg), _) => [code(MODEL, PROJECTED), code(PROJECTED_CRS, epsg)].into(),
            _ if let Some(wkt) = &self.wkt => {
                [code(MODEL, GeoKeys::USER_DEFINED), (PROJECTED_CITATION, Value::Text(format!("{WKT_PREFIX}{wkt}")))]
                    .into()
            }
            (.., Some(MapUnit::Degrees(_))) => [code(MODEL, GEOGRAPHIC)].into(),
            (.., Some(MapUnit::Metres(metres))) if metres != 1.0 => {
                [code(LINEAR_UNIT, GeoKeys::USER_DEFINED), (LINEAR_UNIT_SIZE, Value::Numbers(vec![metres]))].into()
            }
            _ => return None,
        };
        keys.retain(|key, _| !(VERTICAL_CRS..=VERTICAL_UNIT).contains(key));
        keys.insert(GeoKeys::RASTER_TYPE, Value::Code(PIXEL_IS_AREA));
        Some(GeoKeys(keys))
    }
}

fn geographic(keys: &GeoKeys) -> Crs {
    let crs = match keys.code(GEOGRAPHIC_CRS) {
        Some(code) => Crs::from_epsg(code),
        None => Crs::from_wkt(&user_defined::geographic(keys)).unwrap_or_default(),
    };
    let degrees = match keys.code(ANGULAR_UNIT) {
        Some(9101) => Some(1f64.to_degrees()),
        Some(9103) => Some(1.0 / 60.0),
        Some(9104) => Some(1.0 / 3600.0),
        Some(9105 | 9106) => Some(0.9),
        _ => None,
    };
    Crs { unit: degrees.map(MapUnit::Degrees).or(crs.unit).or(Some(MapUnit::Degrees(1.0))), ..crs }
}

fn projected(keys: &GeoKeys) -> Crs {
    let metres = keys.code(LINEAR_UNIT).and_then(units::length_with_code).or(keys.number(LINEAR_UNIT_SIZE));
    let cited = || {
        let mut citations = [PROJECTED_CITATION, CITATION].into_iter().filter_map(|key| keys.text(key));
        Crs::from_wkt(citations.find_map(|text| text.split_once(WKT_PREFIX))?.1)
    };
    let spelled_out = || Crs::from_wkt(&user_defined::projected(keys, metres.unwrap_or(1.0))?);
    let crs = keys.code(PROJECTED_CRS).map(Crs::from_epsg).or_else(cited).or_else(spelled_out).unwrap_or_default();
    match (crs.unit, metres) {
        // The code's own unit is exact, where the key's may be an old survey's, rounded.
        (Some(MapUnit::Metres(own)), Some(metres)) if (own / metres - 1.0).abs() < 1e-4 => crs,
        (Some(MapUnit::Degrees(_)), _) | (_, None) => crs,
        (_, Some(metres)) => Crs { unit: Some(MapUnit::Metres(metres)), ..crs },
    }
}
