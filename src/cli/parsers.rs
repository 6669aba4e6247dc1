//! Checking what was typed.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use orogen::{
    Error, Message,
    value::{Choice, parse_choice},
};
use std::path::Path;
use strum::VariantArray;

/// Reads a flag whose value is one of `T`'s options. The flag must set `ignore_case`.
pub fn one_of<T: Choice + VariantArray + Copy + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let options = T::VARIANTS[0].options().into_iter().map(|(name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(options).try_map(|name| parse_choice::<T>(&name))
}

/// Reads a picture's size in pixels.
#[cfg(feature = "viewer")]
pub fn pixels(text: &str) -> Result<[u32; 2], &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (16..=8192).contains(side));
    let sides = text.split_once(['x', 'X', '×', ',']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or("use WIDTHxHEIGHT, each from 16 to 8192, such as 1280x720")
}

/// A mistake in the command.
pub fn usage(message: impl Into<String>) -> anyhow::Error {
    Error::Refused(Message::new(message)).into()
}

/// `what` is the thing that would be written to `path`.
pub fn require_extension(path: &Path, extension: &str, what: &str) -> anyhow::Result<()> {
    if path.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension)) {
        return Ok(());
    }
    Err(usage(format!("{}: {what} is written as .{extension}; end the name in that", path.display())))
}
