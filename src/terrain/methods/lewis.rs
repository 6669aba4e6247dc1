//! Generalised stochastic subdivision (Lewis, 1987).
//!
//! The steps are diamond-square's, but a new point `*` is a weighted sum of its 16 nearest known
//! points. The weights are the best linear estimate (kriging) for a chosen covariance, and the
//! offset is as large as that estimate's error. So the grid leaves no trace.
//!
//! ```text
//!   o   o   o   o                 o
//!                               o   o
//!   o   o   o   o             o   o   o
//!         *                 o   o * o   o
//!   o   o   o   o             o   o   o
//!                               o   o
//!   o   o   o   o                 o
//! ```

use crate::terrain::{
    engine::Refinement,
    rule::{Height, Rule, Way},
};
use fearless_simd::Simd;
use nalgebra::{DMatrix, DVector};
use std::cell::OnceCell;

/// Opposite parents weigh the same, so the 16 of them have this many weights.
const PAIRS: usize = 8;

/// Added to the system's diagonal, as a share of the variance. Without it a smooth covariance makes
/// neighbours almost copies of each other, and the system singular.
const NUGGET: f64 = 1e-10;

/// At h = 1 the surface is a plane, and any three parents would do: the system is singular.
const LARGEST_H: f64 = 0.99;

/// No two parents are more cells apart along an axis.
const WIDEST_GAP: usize = 6;

/// The diamond step's parents, nearest first, in opposite pairs.
#[rustfmt::skip]
const DIAMOND: [Way; 2 * PAIRS] = [
    (-1, -1), (1, 1), (1, -1), (-1, 1),
    (-3, -1), (3, 1), (3, -1), (-3, 1), (-1, -3), (1, 3), (1, -3), (-1, 3),
    (-3, -3), (3, 3), (3, -3), (-3, 3),
];

/// The weights of one step. `TURNED` is the square step, whose pattern is turned by 45°.
#[derive(Clone, Copy, Debug)]
pub struct Weights<const TURNED: bool> {
    /// The weight of each parent of each pair.
    pairs: [f32; PAIRS],
    /// The sum of `pairs`.
    total: f32,
}

impl<const TURNED: bool> Weights<TURNED> {
    /// (−1, 9, 9, −1) / 16 along both of the pattern's axes.
    const CUBIC: Self = {
        let near = 9.0 / 16.0;
        let far = -1.0 / 16.0;
        let inner = near * near;
        let side = near * far;
        let corner = far * far;
        Self { pairs: [inner, inner, side, side, side, side, corner, corner], total: 0.5 }
    };

    /// The best weights for a `covariance` of (east, south) cells, and the variance that they leave
    /// unexplained. A fractal has no mean to fall back on, so its weights must `sum_to_one`.
    pub fn solve(covariance: impl Fn(f64, f64) -> f64, sum_to_one: bool) -> (Self, f64) {
        // A pair is one unknown, which halves the system. One more row holds the condition on the sum.
        let unknowns = PAIRS + usize::from(sum_to_one);
        let pair = |k: usize| Self::PARENTS[2 * k];
        // The covariance of a place with both parents of pair `k`.
        let with_pair = |(x, y): Way, k| {
            let (east, south) = pair(k);
            covariance((x - east) as f64, (y - south) as f64) + covariance((x + east) as f64, (y + south) as f64)
        };
        let system = DMatrix::from_fn(unknowns, unknowns, |row, column| match (row, column) {
            (PAIRS, PAIRS) => 0.0,
            (PAIRS, _) | (_, PAIRS) => 2.0,
            _ => {
                let nugget = if row == column && !sum_to_one { NUGGET } else { 0.0 };
                with_pair(pair(row), column) + nugget
            }
        });
        let wanted = DVector::from_fn(unknowns, |row, _| match row {
            PAIRS => 1.0,
            _ => with_pair((0, 0), row) / 2.0,
        });
        let Some(solution) = system.lu().solve(&wanted) else { return (Self::CUBIC, 0.0) };

        let total = if sum_to_one { 0.5 } else { solution.iter().sum() };
        let weights = Self { pairs: std::array::from_fn(|k| solution[k] as f32), total: total as f32 };
        let explained: f64 = solution.iter().zip(&wanted).map(|(weight, covariance)| 2.0 * weight * covariance).sum();
        let unexplained = (covariance(0.0, 0.0) - explained).max(0.0);
        (weights, unexplained)
    }
}

/// The pattern turned by 45° and shrunk by √2, which makes the diamond step's into the square step's.
const fn turned(mut ways: [Way; 2 * PAIRS]) -> [Way; 2 * PAIRS] {
    let mut k = 0;
    while k < ways.len() {
        let (east, south) = ways[k];
        ways[k] = ((east + south) / 2, (south - east) / 2);
        k += 1;
    }
    ways
}

impl<const TURNED: bool> Rule for Weights<TURNED> {
    const PARENTS: &[Way] = &if TURNED { turned(DIAMOND) } else { DIAMOND };
    const REACH: i64 = 3;

    /// Weighs differences from the first pair, so that rounding shrinks with the cells and not with
    /// the height. That keeps level 24 free of noise.
    #[inline(always)]
    fn blend<H: Height>(&self, parent: impl Fn(usize) -> H) -> H {
        let first = parent(0) + parent(1);
        let term = {
            #[inline(always)]
            |k: usize| ((parent(2 * k) + parent(2 * k + 1)) - first) * self.pairs[k]
        };
        first * self.total + (term(1) + term(2) + term(3) + term(4) + term(5) + term(6) + term(7))
    }
}

/// Plain cubic interpolation, for where no detail is left to add.
#[derive(Clone, Copy)]
pub struct Cubic<const TURNED: bool>;

impl<const TURNED: bool> Rule for Cubic<TURNED> {
    const PARENTS: &[Way] = Weights::<TURNED>::PARENTS;
    const REACH: i64 = Weights::<TURNED>::REACH;
    const HAS_OFFSET: bool = false;

    #[inline(always)]
    fn blend<H: Height>(&self, parent: impl Fn(usize) -> H) -> H {
        Weights::<TURNED>::CUBIC.blend(parent)
    }
}

/// Both steps' weights.
#[derive(Clone, Copy, Debug)]
pub struct Lewis {
    /// For the centres: the left pattern above.
    pub diamond: Weights<false>,
    /// For the sides: the right pattern above.
    pub square: Weights<true>,
}

impl Lewis {
    /// Also returns the unexplained variance of the diamond step and of the square step.
    pub fn solve(covariance: impl Fn(f64, f64) -> f64, sum_to_one: bool) -> (Self, [f64; 2]) {
        // The two systems ask for the same few distances over and over.
        let known = [const { [const { OnceCell::new() }; 2 * WIDEST_GAP + 1] }; 2 * WIDEST_GAP + 1];
        let slot = |cells: f64| (cells + WIDEST_GAP as f64) as usize;
        let remembered = |x: f64, y: f64| *known[slot(y)][slot(x)].get_or_init(|| covariance(x, y));

        let (diamond, diamond_variance) = Weights::solve(remembered, sum_to_one);
        let (square, square_variance) = Weights::solve(remembered, sum_to_one);
        (Self { diamond, square }, [diamond_variance, square_variance])
    }

    /// The weights of every level of a fractal, and the square step's offset over the diamond step's.
    pub fn fractal(h: f64) -> (Self, f64) {
        let h = h.min(LARGEST_H);
        // A fractal's variance has no limit, so the negated variogram stands in for a covariance.
        let covariance = |x: f64, y: f64| if x == 0.0 && y == 0.0 { 0.0 } else { -libm::pow(x * x + y * y, h) };
        let (weights, [diamond, square]) = Self::solve(covariance, true);
        (weights, (square / diamond).sqrt())
    }
}

/// One iteration, a row of squares at a time. Both kinds of side take the same rule.
#[inline(always)]
pub fn iterate(simd: impl Simd, mut grid: Refinement, diamond: impl Rule, square: impl Rule) {
    for y in grid.start(simd, diamond) {
        grid.squares(simd, y, diamond).divide(square, square);
    }
}
