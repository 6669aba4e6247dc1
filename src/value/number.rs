//! Numbers, with their limits.

use super::Unit;

/// The least and the most that a number may be, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits(pub f64, pub f64);

impl Limits {
    /// For any height, in metres.
    pub const HEIGHT: Self = Self(-1e6, 1e6);

    /// Whether `number` is within them.
    pub fn contain(self, number: f64) -> bool {
        (self.0..=self.1).contains(&number)
    }

    /// The nearest number that is within them.
    pub fn clamp(self, number: f64) -> f64 {
        number.clamp(self.0, self.1)
    }
}

/// What kind of number a setting takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    /// What is accepted.
    pub limits: Limits,
    /// The useful part of the limits, which a slider spans.
    pub usual: Limits,
    /// What it counts.
    pub unit: Unit,
}

impl Number {
    /// From 0 to 1.
    pub const SHARE: Self = Self::new(Limits(0.0, 1.0), Unit::Share);
    /// From 0 to 100.
    pub const PERCENT: Self = Self::new(Limits(0.0, 100.0), Unit::Percent);
    /// Any height.
    pub const HEIGHT: Self = Self::new(Limits::HEIGHT, Unit::Metres);
    /// Clockwise from north.
    pub const BEARING: Self = Self::new(Limits(-360.0, 360.0), Unit::Degrees).usually(Limits(0.0, 360.0));

    /// One whose slider spans all of its limits.
    pub const fn new(limits: Limits, unit: Unit) -> Self {
        Self { limits, usual: limits, unit }
    }

    /// With a slider that spans only `usual`.
    pub const fn usually(self, usual: Limits) -> Self {
        Self { usual, ..self }
    }

    /// Reads a number as people type it: `3000`, `3 000 m`, `2km` or `0,5`.
    pub fn parse(self, text: &str) -> Result<f64, String> {
        let Limits(least, most) = self.limits;
        let advice = || format!("use {least} to {most} {}", self.unit.symbol()).trim_end().to_owned();
        let lower_case = text.trim().to_lowercase().replace('−', "-");
        let digits = lower_case.trim_end_matches(|c: char| !c.is_ascii_digit() && c != '.');
        let unit = lower_case[digits.len()..].trim();

        let number = plain_digits(digits)?.parse::<f64>().ok().filter(|number| number.is_finite());
        let number = number.ok_or_else(|| format!("{text:?} is not a number; {}", advice()))?;
        match self.unit.convert(number, unit) {
            Some(number) if self.limits.contain(number) => Ok(number),
            Some(number) => Err(format!("{number} is out of range; {}", advice())),
            None => Err(format!("{unit:?} is not a unit for this; {}", advice())),
        }
    }
}

/// Takes out whatever parts the thousands, and turns a decimal comma into a point.
fn plain_digits(digits: &str) -> Result<String, String> {
    const MARKS: [char; 2] = ['.', ','];
    // The last mark is the decimal one, unless it comes more than once.
    let decimal_mark = digits.rfind(MARKS).filter(|&at| digits.matches(&digits[at..=at]).count() == 1);
    let (whole, fraction) = decimal_mark.map_or((digits, ""), |at| (&digits[..at], &digits[at + 1..]));
    let groups: Vec<_> = whole.split(|c: char| MARKS.contains(&c) || c.is_whitespace() || c == '\'').collect();
    let is_group = |group: &&str| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
    if !groups[1..].iter().all(is_group) || digits.is_empty() {
        return Ok(digits.to_owned());
    }
    let leading = whole.trim_start_matches(['-', '+']);
    let could_lead_thousands = (1..=3).contains(&leading.len()) && !leading.starts_with('0');
    if digits.contains(',') && could_lead_thousands && is_group(&fraction) {
        return Err(format!("{digits} could mean {whole}{fraction} or {whole}.{fraction}; type one of those"));
    }
    Ok(if decimal_mark.is_some() { format!("{}.{fraction}", groups.concat()) } else { groups.concat() })
}

/// Reads numbers with commas between them. `form` shows what is wanted, such as `MIN,MAX`.
pub fn parse_list<const N: usize>(text: &str, form: &str, kinds: [Number; N]) -> Result<[f64; N], String> {
    let parts: Vec<_> = text.split(',').collect();
    if parts.len() != N {
        return Err(format!("{text:?} is not {N} numbers with commas between them; use {form}"));
    }
    let mut numbers = [0.0; N];
    for (index, part) in parts.into_iter().enumerate() {
        numbers[index] = kinds[index].parse(part)?;
    }
    Ok(numbers)
}

/// Reads two heights, the lower first.
pub fn parse_range(text: &str) -> Result<[f64; 2], String> {
    match parse_list(text, "MIN,MAX in metres", [Number::HEIGHT; 2])? {
        [low, high] if low < high => Ok([low, high]),
        _ => Err(format!("{text:?} is not a range; MIN must be less than MAX")),
    }
}

#[cfg(test)]
mod tests {
    use super::Number;

    #[test]
    fn typed_lengths_are_understood() {
        for (text, metres) in [
            ("3000 m", 3000.0),
            ("2 km", 2000.0),
            (" 2KM ", 2000.0),
            ("1,5km", 1500.0),
            ("0,125", 0.125),
            ("3 000", 3000.0),
            ("1,234.5", 1234.5),
            ("1.234,5 m", 1234.5),
            ("1.234", 1.234),
            ("1,000,000", 1e6),
            ("−20", -20.0),
            ("1e3", 1000.0),
            ("2.5e-1m", 0.25),
            ("5.", 5.0),
            (".5", 0.5),
            ("1000 ft", 304.8),
        ] {
            assert_eq!(Number::HEIGHT.parse(text), Ok(metres), "{text}");
        }
        assert_eq!(Number::SHARE.parse("30 %"), Ok(0.3));
    }

    #[test]
    fn other_text_is_refused_with_its_cause() {
        for (text, cause) in [
            ("", "not a number"),
            ("high", "not a number"),
            ("NaN", "not a number"),
            ("1e999", "not a number"),
            ("1 2", "not a number"),
            ("0, 3", "not a number"),
            ("1,2,3", "not a number"),
            ("3,000", "3000 or 3.000"),
            ("3 kg", "not a unit"),
            ("2000 km", "out of range"),
        ] {
            assert!(Number::HEIGHT.parse(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
