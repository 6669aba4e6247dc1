//! Numbers and names as people read them.

use bevy::math::DVec2;
use orogen::Message;

/// With commas between the thousands.
pub fn count(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}

/// With enough decimals to tell apart numbers that are `span` / 1000 apart.
pub fn metres(number: f64, span: f64) -> String {
    let decimals = (2.5 - span.max(1e-9).log10()).ceil().clamp(0.0, 6.0) as usize;
    format!("{number:.*}", if span > 0.0 { decimals } else { 0 }).replace('-', "−")
}

/// `feature-size` becomes `Feature size`.
pub fn title(name: &str) -> String {
    let mut letters = name.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect::<String>()
        .replace('-', " ")
        .replace("Diamond square", "Diamond-square")
}

/// The message as a sentence, with each setting named as its control is.
pub fn sentence(message: &Message) -> String {
    let text = message.worded(|setting| if setting == "for" { "For engine".into() } else { title(setting) });
    format!("{}.", capitalised(&text).trim_end_matches('.'))
}

/// With a capital, unless it starts with a file's name.
pub fn capitalised(text: &str) -> String {
    let (first, rest) = text.split_at(text.find([' ', ',']).unwrap_or(text.len()));
    if first.chars().all(char::is_alphabetic) { title(first) + rest } else { text.to_owned() }
}

/// To three figures, in the unit that suits it.
pub fn length(metres: f64) -> String {
    let (scale, unit) = [(1e3, "km"), (1.0, "m"), (1e-2, "cm")]
        .into_iter()
        .find(|unit| metres >= unit.0 * 0.999)
        .unwrap_or((1e-3, "mm"));
    format!("{} {unit}", format!("{:.2e}", metres / scale).parse::<f64>().unwrap_or_default())
}

/// The largest of 1, 2 and 5 times a power of ten that is no more than `most`.
pub fn round_number_up_to(most: f64) -> f64 {
    let power = 10f64.powf(most.log10().floor());
    [5.0, 2.0].map(|digit| digit * power).into_iter().find(|&number| number <= most).unwrap_or(power)
}

/// A longitude and a latitude in degrees, to about a metre.
pub fn on_earth(place: DVec2) -> String {
    let longitude = (place.x + 180.0).rem_euclid(360.0) - 180.0;
    let side = |degrees: f64, [more, less]: [char; 2]| {
        format!("{:.5}° {}", degrees.abs(), if degrees < 0.0 { less } else { more })
    };
    format!("{}, {}", side(place.y, ['N', 'S']), side(longitude, ['E', 'W']))
}
