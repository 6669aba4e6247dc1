//! The `.prj` file beside a grid.

use super::{Crs, MapUnit, length_named};
use std::collections::HashMap;

/// Says that heights are in metres. Without it they would be taken to be in the coordinates' unit.
const HEIGHTS_IN_METRES: &str = r#"VERT_CS["Height",VERT_DATUM["Unknown",2005],UNIT["metre",1],AXIS["Up",UP]]"#;

impl Crs {
    /// From well-known text, or from the older lines of `Key value`.
    pub fn from_prj(text: &str) -> Option<Self> {
        if text.contains('[') {
            return Self::from_wkt(text);
        }
        let text = text.to_lowercase();
        let lines: HashMap<_, _> =
            text.lines().filter_map(|line| line.trim().split_once(char::is_whitespace)).collect();
        let value = |key| lines.get(key).map(|value| value.trim());
        let unit = value("units").and_then(length_named);
        let zone = value("zone").and_then(|zone| zone.parse().ok());
        let crs = match (value("projection")?, zone) {
            ("geographic", _) => Self::from_epsg(Self::WGS_84),
            ("utm", Some(zone)) if unit.is_none_or(|metres| metres == 1.0) => {
                Self::utm(value("datum").unwrap_or(""), zone)
            }
            _ => Self { unit: unit.map(MapUnit::Metres), ..Self::default() },
        };
        Some(Self { height_unit: value("zunits").and_then(length_named), ..crs })
    }

    /// A zone of UTM on a datum such as `nad83`. A negative one lies in the south.
    pub fn utm(datum: &str, zone: i16) -> Self {
        let first_code = match (datum, zone) {
            ("nad27", 1..=22) => 26700,
            ("nad83", 1..=23) => 26900,
            ("wgs72", 1..=60) => 32200,
            (_, 1..=60) => 32600,
            (_, -60..=-1) => 32700,
            _ => return Self::local(MapUnit::Metres(1.0)),
        };
        Self::from_epsg(first_code + zone.unsigned_abs())
    }

    /// For a grid of heights in metres.
    pub fn to_prj(&self) -> String {
        match (&self.wkt, self.unit) {
            (Some(wkt), Some(MapUnit::Metres(metres))) if metres != 1.0 => {
                format!("COMPD_CS[\"With heights in metres\",{wkt},{HEIGHTS_IN_METRES}]\n")
            }
            (Some(wkt), _) => format!("{wkt}\n"),
            (None, Some(MapUnit::Degrees(_))) => Self::from_epsg(Self::WGS_84).to_prj(),
            (None, unit) => {
                let metres = if let Some(MapUnit::Metres(metres)) = unit { metres } else { 1.0 };
                let code = self.epsg.map_or_default(|code| format!(",AUTHORITY[\"EPSG\",\"{code}\"]"));
                let wkt = format!("LOCAL_CS[\"Unknown\",UNIT[\"unit\",{metres}]{code}]");
                Self { wkt: Some(wkt), unit, ..Self::default() }.to_prj()
            }
        }
    }
}
