//! Numbers and names as people read them.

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

/// The library's messages name flags, and the window has a control of the same name for each.
pub fn naming_controls(message: &str) -> String {
    let control = |word: &str| word.strip_prefix("--").map_or_else(|| word.to_owned(), title);
    message.split(' ').map(control).collect::<Vec<_>>().join(" ")
}

/// A message with a capital, unless it starts with a name or a path, and a full stop.
pub fn sentence(message: &str) -> String {
    let text = naming_controls(message);
    let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
    let first = if first.chars().all(char::is_alphabetic) { title(first) } else { first.to_owned() };
    format!("{first} {}.", rest.trim_end_matches('.'))
}

/// As this computer's keyboard has them.
pub fn keys(keys: &str) -> String {
    if cfg!(target_os = "macos") { keys.replace("Ctrl", "Cmd") } else { keys.to_owned() }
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
