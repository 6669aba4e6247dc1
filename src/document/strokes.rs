//! Strokes, as a file has them.

use super::entries::StrokeTable;
use crate::{
    recipe::{Stroke, Strokes, Tool, Waypoint},
    value::{Choice, Number, parse_choice, parse_list},
};
use glam::DVec2;
use std::sync::Arc;

const KEYS: [&str; 4] = ["tool", "path", "radius", "height"];

/// A fault names its line, its stroke and its key.
pub fn read(tables: &[StrokeTable]) -> Result<Strokes, String> {
    let numbered = |(number, table): (usize, &StrokeTable)| {
        read_one(table).map(Arc::new).map_err(|Fault { key, cause }| {
            let line = table.keys.get(&key).map_or(table.line, |entry| entry.line);
            format!("line {line}: stroke {number}: {key}: {cause}")
        })
    };
    let strokes: Strokes = (1..).zip(tables).map(numbered).collect::<Result<_, _>>()?;
    strokes.why_too_many().map_or(Ok(strokes), Err)
}

struct Fault {
    key: String,
    cause: String,
}

fn read_one(table: &StrokeTable) -> Result<Stroke, Fault> {
    if let Some(entry) = table.keys.0.iter().find(|entry| !KEYS.contains(&entry.name.as_str())) {
        let cause = format!("a stroke has only {}; the land's keys go above the first stroke", KEYS.join(", "));
        return Err(Fault { key: entry.name.chars().take(40).collect(), cause });
    }
    let tool: Tool = value(table, "tool", parse_choice)?;
    let path = value(table, "path", |text| parse_path(text, tool))?;
    let radius = value(table, "radius", |text| Stroke::RADIUS.parse(text))?;
    let is_road = path.iter().all(|point| point.height.is_some());
    let has_height = tool.has_height() && (!is_road || table.keys.get("height").is_some());
    let height = if has_height { value(table, "height", |text| Number::HEIGHT.parse(text))? } else { 0.0 };
    let stroke = Stroke { tool, path, radius, height };
    stroke.check().map_err(|(key, cause)| Fault { key: key.into(), cause })?;
    Ok(stroke)
}

fn value<T>(table: &StrokeTable, key: &str, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<T, Fault> {
    let text = match table.keys.get(key) {
        Some(entry) => entry.value.as_deref().ok_or("it takes a number, a list or a text"),
        None => Err("it is missing"),
    };
    text.map_err(str::to_owned).and_then(parse).map_err(|cause| Fault { key: key.into(), cause })
}

fn parse_path(text: &str, tool: Tool) -> Result<Vec<Waypoint>, String> {
    if text.trim().is_empty() {
        return Err("it needs a place, such as [[0.5, 0.5]]".into());
    }
    let waypoint = |text: &str| {
        if tool == Tool::Level && text.split(',').count() == 3 {
            let [east, south, height] = parse_list(text, "", [Stroke::SHARE, Stroke::SHARE, Number::HEIGHT])?;
            return Ok(Waypoint { place: DVec2::new(east, south), height: Some(height) });
        }
        let place = parse_list(text.trim(), "[[EAST, SOUTH], …], in shares of the map", [Stroke::SHARE; 2])?;
        Ok(Waypoint { place: place.into(), height: None })
    };
    text.split(';').map(waypoint).collect()
}

/// The lines of one stroke, after an empty one.
pub fn to_text(stroke: &Stroke) -> String {
    // As it is debugged, a number is exact, and never longer than 24 letters.
    let place = |&Waypoint { place, height }: &Waypoint| match height {
        Some(height) => format!("[{:?}, {:?}, {height:?}]", place.x, place.y),
        None => format!("[{:?}, {:?}]", place.x, place.y),
    };
    let path: Vec<_> = stroke.path.iter().map(place).collect();
    let mut text = format!(
        "\n[[stroke]]\ntool = \"{}\"\npath = [{}]\nradius = {:?}",
        stroke.tool.name(),
        path.join(", "),
        stroke.radius
    );
    if stroke.tool.has_height() {
        text += &format!("\nheight = {:?}", stroke.height);
    }
    text
}
