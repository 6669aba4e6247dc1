//! Writing heights with as many decimals as matter.

/// Offsets are shown in units so small that their range has at least 10 to this power, about 32.
const RANGE_DIGITS: f32 = 1.5;
/// An `f32` has no more to show.
const MOST_DECIMALS: f32 = 6.0;

/// How many decimals heights are shown with. Sums are done in units of the last, so they are exact.
#[derive(Clone, Copy, Debug)]
pub struct Rounding {
    decimals: usize,
}

impl Rounding {
    /// Enough for offsets within ± `range` to have two digits.
    pub fn for_range(range: f32) -> Self {
        let wanted = if range > 0.0 { (RANGE_DIGITS - range.log10()).ceil() } else { 0.0 };
        Self { decimals: wanted.clamp(0.0, MOST_DECIMALS) as usize }
    }

    /// The number alone, with a true minus sign and no unit.
    pub fn height(self, metres: f32) -> String {
        self.text(self.units(metres))
    }

    fn units_per_metre(self) -> f64 {
        10f64.powi(self.decimals as i32)
    }

    /// A height as a whole number of its last decimal.
    pub(super) fn units(self, metres: f32) -> i64 {
        (f64::from(metres) * self.units_per_metre()).round() as i64
    }

    pub(super) fn text(self, units: i64) -> String {
        let metres = units as f64 / self.units_per_metre();
        format!("{metres:.*}", self.decimals).replace('-', "−")
    }

    /// Adds a term to a written `sum`. After the first, its sign is the operator.
    pub(super) fn append_term(self, sum: &mut String, units: i64) {
        if sum.is_empty() {
            *sum = self.text(units);
        } else {
            *sum += &format!(" {} {}", sign_of(units), self.text(units.abs()));
        }
    }
}

pub(super) fn sign_of(units: i64) -> char {
    if units < 0 { '−' } else { '+' }
}
