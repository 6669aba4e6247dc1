//! One row of the table of view settings.

use super::{Camera, Sun, View};
use crate::{
    Message,
    maps::MapKind,
    recipe::{Method, Resolved},
    value::{Choice, Number, parse_choice, parse_list},
};
use strum::VariantArray;

/// One value of a view, as the flags, the file and the panel all know it.
pub struct ViewSetting {
    /// Its key under `[view]`. With dashes before it, its flag.
    pub name: &'static str,
    /// Its name in the panel.
    pub label: &'static str,
    /// Stands for the value in the command's help. A switch has none.
    pub form: Option<&'static str>,
    /// One or two sentences, with no last full stop.
    pub help: &'static str,
    /// Where a view keeps it.
    pub slot: fn(&mut View) -> ViewSlot<'_>,
    /// Why it has no effect on a recipe's land, if it has none.
    pub why_unused: fn(&Resolved) -> Option<Message>,
}

impl PartialEq for ViewSetting {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// A setting's place in a view, by the kind of value that it holds.
pub enum ViewSlot<'a> {
    /// The camera's bearing, pitch and distance.
    Orbit(&'a mut Camera),
    /// What the camera looks at.
    Target(&'a mut Camera),
    /// A bearing and a height.
    Sun(&'a mut Sun),
    /// A number within limits.
    Number(&'a mut f64, Number),
    /// On or off.
    Switch(&'a mut bool),
    /// A switch whose flag and key say that it is off.
    Opposite(&'a mut bool),
    /// A switch that the edges decide, until it is set.
    Horizon(&'a mut Option<bool>),
    /// One of a few options.
    Choice(&'a mut dyn Choice),
    /// A method, or none.
    Method(&'a mut Option<Method>),
    /// A kind of map, or none.
    Map(&'a mut Option<MapKind>),
}

impl ViewSlot<'_> {
    /// The names that it takes, if it is a choice.
    pub fn options(&self) -> Vec<&'static str> {
        let options = match self {
            Self::Choice(choice) => choice.options(),
            Self::Method(_) => Method::VARIANTS[0].options(),
            Self::Map(_) => MapKind::VARIANTS[0].options(),
            _ => Vec::new(),
        };
        options.into_iter().map(|(name, _)| name).collect()
    }
}

impl ViewSetting {
    /// The value as it would be typed, or nothing if it is unset.
    pub fn text(&self, view: &View) -> Option<String> {
        match (self.slot)(&mut view.clone()) {
            ViewSlot::Orbit(camera) => camera.orbit_text(),
            ViewSlot::Target(camera) => camera.target_text(),
            ViewSlot::Sun(Sun { bearing, height }) => Some(format!("{bearing},{height}")),
            ViewSlot::Number(number, kind) => Some(kind.limits.clamp(*number).to_string()),
            ViewSlot::Switch(is_on) => Some(is_on.to_string()),
            ViewSlot::Opposite(is_on) => Some((!*is_on).to_string()),
            ViewSlot::Horizon(is_on) => is_on.map(|is_on| is_on.to_string()),
            ViewSlot::Choice(choice) => Some(choice.name().to_owned()),
            ViewSlot::Method(method) => method.map(|method| method.name().to_owned()),
            ViewSlot::Map(kind) => kind.map(|kind| kind.name().to_owned()),
        }
    }

    /// Reads the value from `text`.
    pub fn set(&self, view: &mut View, text: &str) -> Result<(), String> {
        match (self.slot)(view) {
            ViewSlot::Orbit(camera) => camera.set_orbit(text)?,
            ViewSlot::Target(camera) => camera.set_target(text)?,
            ViewSlot::Sun(sun) => {
                [sun.bearing, sun.height] = parse_list(text, "BEARING,HEIGHT", [Number::BEARING, Sun::HEIGHT])?;
            }
            ViewSlot::Number(number, kind) => *number = kind.parse(text)?,
            ViewSlot::Switch(is_on) => *is_on = parse_switch(text)?,
            ViewSlot::Opposite(is_on) => *is_on = !parse_switch(text)?,
            ViewSlot::Horizon(is_on) => *is_on = Some(parse_switch(text)?),
            ViewSlot::Choice(choice) => choice.choose(text)?,
            ViewSlot::Method(method) => *method = parse_optional(text)?,
            ViewSlot::Map(kind) => *kind = parse_optional(text)?,
        }
        Ok(())
    }
}

fn parse_switch(text: &str) -> Result<bool, String> {
    text.trim().to_lowercase().parse().map_err(|_| format!("{text:?} is neither true nor false"))
}

fn parse_optional<T: Choice + VariantArray + Copy>(text: &str) -> Result<Option<T>, String> {
    if text.trim().eq_ignore_ascii_case("none") { Ok(None) } else { parse_choice(text).map(Some) }
}
