//! How a new point follows from its parents.

/// The way from a point to one of its parents: (east, south), in cells of the new level.
pub type Way = (i64, i64);

pub const NORTH: Way = (0, -1);
pub const SOUTH: Way = (0, 1);
pub const WEST: Way = (-1, 0);
pub const EAST: Way = (1, 0);
pub const NORTH_WEST: Way = (-1, -1);
pub const NORTH_EAST: Way = (1, -1);
pub const SOUTH_WEST: Way = (-1, 1);
pub const SOUTH_EAST: Way = (1, 1);

/// Where a point's `N` parents are, and the height that they suggest for it.
///
/// The order of every sum is fixed, so that all processors give the same bits.
pub trait Rule<const N: usize>: Copy {
    fn parents(&self) -> [Way; N];
    /// `parent(k)` is the height of the `k`th of [`parents`](Self::parents).
    fn blend(&self, parent: impl Fn(usize) -> f32) -> f32;

    /// Each parent with its weight, and what they suggest, given their heights.
    fn explain(&self, height: impl Fn(Way) -> f32) -> (Vec<(Way, f32)>, f32) {
        let (ways, weight) = (self.parents(), |k| self.blend(|other| f32::from(other == k)));
        (ways.iter().enumerate().map(|(k, &way)| (way, weight(k))).collect(), self.blend(|k| height(ways[k])))
    }

    /// How many cells away a parent can be.
    #[inline(always)]
    fn reach(&self) -> i64 {
        self.parents().iter().map(|way| way.0).max().unwrap_or(1)
    }
}

/// The plain mean of two, three or four parents.
#[derive(Clone, Copy)]
pub struct Mean<const N: usize>(pub [Way; N]);

impl<const N: usize> Rule<N> for Mean<N> {
    #[inline(always)]
    fn parents(&self) -> [Way; N] {
        self.0
    }

    /// Each form gives equal parents' height back exactly, so that flat ground stays flat.
    #[inline(always)]
    fn blend(&self, parent: impl Fn(usize) -> f32) -> f32 {
        let (a, b) = (parent(0), parent(1));
        match N {
            2 => (a + b) / 2.0,
            3 => a + ((b - a) + (parent(2) - a)) / 3.0,
            _ => ((a + b) + (parent(2) + parent(3))) / 4.0,
        }
    }
}
