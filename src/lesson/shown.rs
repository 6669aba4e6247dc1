//! A point's sum, written so that a reader can check it.

use super::{
    arithmetic::Arithmetic,
    rounding::{Rounding, sign_of},
};

/// Weights are shown with four decimals, so they are counted in parts of this.
const WEIGHT_PARTS: f64 = 1e4;

/// An [`Arithmetic`] in print.
pub struct Shown {
    /// Such as `(120 + 80 + 40 + 200) / 4 + 31 = 141`, with `≈` where the mean is not a round number.
    pub formula: String,
    /// Such as `110`. With the offset, it always adds up to the height as shown.
    pub mean: String,
    /// Such as `+31`, always with its sign.
    pub offset: String,
    /// Such as `±50`.
    pub range: String,
    /// For showing other heights beside these.
    pub rounding: Rounding,
}

impl Arithmetic {
    /// The sum with rounded numbers.
    pub fn shown(&self) -> Shown {
        let rounding = Rounding::for_range(self.range);
        let mean = if self.is_plain_mean() { self.plain_mean(rounding) } else { self.weighted_mean(rounding) };
        let height = rounding.units(self.height);
        // The offset takes up the rounding, so that the sum is right as it stands.
        let offset = if self.range > 0.0 { height - mean.units.round() as i64 } else { 0 };

        let equals = if mean.units + offset as f64 == height as f64 { '=' } else { '≈' };
        let sign = sign_of(offset);
        let size = rounding.text(offset.abs());
        Shown {
            formula: format!("{} {sign} {size} {equals} {}", mean.formula, rounding.text(height)),
            mean: rounding.text(height - offset),
            offset: format!("{sign}{size}"),
            range: format!("±{}", rounding.height(self.range)),
            rounding,
        }
    }

    /// Such as `(120 + 80 + 40 + 200) / 4`.
    fn plain_mean(&self, rounding: Rounding) -> WorkedMean {
        let mut terms = String::new();
        let mut sum = 0;
        for parent in &self.parents {
            let height = rounding.units(parent.height);
            rounding.append_term(&mut terms, height);
            sum += height;
        }
        let count = self.parents.len();
        WorkedMean { formula: format!("({terms}) / {count}"), units: sum as f64 / count as f64 }
    }

    /// Such as `440 × 0.3164 − 910 × 0.0352 + 380 × 0.0039`.
    fn weighted_mean(&self, rounding: Rounding) -> WorkedMean {
        let mut formula = String::new();
        let mut units = 0.0;
        for EqualParents { weight, sum } in self.parents_by_weight(rounding) {
            rounding.append_term(&mut formula, sum * weight.signum());
            formula += &format!(" × {:.4}", weight.abs() as f64 / WEIGHT_PARTS);
            units += (weight * sum) as f64 / WEIGHT_PARTS;
        }
        WorkedMean { formula, units }
    }

    /// Adds up the parents that share a weight, which leaves a few terms in place of sixteen.
    fn parents_by_weight(&self, rounding: Rounding) -> Vec<EqualParents> {
        let mut groups: Vec<EqualParents> = Vec::new();
        for parent in &self.parents {
            let weight = (f64::from(parent.weight) * WEIGHT_PARTS).round() as i64;
            let height = rounding.units(parent.height);
            match groups.iter_mut().find(|group| group.weight == weight) {
                Some(group) => group.sum += height,
                None => groups.push(EqualParents { weight, sum: height }),
            }
        }
        groups
    }
}

/// The mean as a reader would work it out, from the rounded numbers.
struct WorkedMean {
    formula: String,
    /// Its value, in the units of the [`Rounding`].
    units: f64,
}

/// Parents whose weights are shown as the same.
struct EqualParents {
    /// Of each, in [`WEIGHT_PARTS`].
    weight: i64,
    /// Of their heights, in the units of the [`Rounding`].
    sum: i64,
}
