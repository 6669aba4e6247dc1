//! How a new point follows from its parents.

use std::ops::{Add, Div, Mul, Sub};

/// The way from a point to one of its parents: (east, south), in cells of the new level.
pub type Way = (i64, i64);

/// One row up.
pub const NORTH: Way = (0, -1);
/// One row down.
pub const SOUTH: Way = (0, 1);
/// One column left.
pub const WEST: Way = (-1, 0);
/// One column right.
pub const EAST: Way = (1, 0);
/// Up and left.
pub const NORTH_WEST: Way = (-1, -1);
/// Up and right.
pub const NORTH_EAST: Way = (1, -1);
/// Down and left.
pub const SOUTH_WEST: Way = (-1, 1);
/// Down and right.
pub const SOUTH_EAST: Way = (1, 1);

/// One height, or a vector of several that all get the same treatment.
pub trait Height:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<f32, Output = Self> + Div<f32, Output = Self>
{
}

impl<H: Copy + Add<Output = H> + Sub<Output = H> + Mul<f32, Output = H> + Div<f32, Output = H>> Height for H {}

/// Where a point's parents are, and the height that they suggest for it.
///
/// The order of every sum is fixed, so that all processors give the same bits.
pub trait Rule: Copy {
    /// The way to each parent, in the order that they are added up.
    const PARENTS: &[Way];
    /// How many cells away a parent can be.
    const REACH: i64 = 1;
    /// A rule that only interpolates says no, and is spared the hashing.
    const HAS_OFFSET: bool = true;

    /// `parent(k)` is the height of the `k`th of [`PARENTS`](Self::PARENTS).
    ///
    /// Unless a rule says otherwise, this is the plain mean of two, three or four parents. Each form
    /// gives equal parents' height back exactly, so that flat ground stays flat.
    #[inline(always)]
    fn blend<H: Height>(&self, parent: impl Fn(usize) -> H) -> H {
        let a = parent(0);
        let b = parent(1);
        match Self::PARENTS.len() {
            2 => (a + b) / 2.0,
            3 => a + ((b - a) + (parent(2) - a)) / 3.0,
            _ => ((a + b) + (parent(2) + parent(3))) / 4.0,
        }
    }

    /// The whole of subdivision: the point at (x, y) is what its parents suggest, plus an offset.
    #[inline(always)]
    fn new_point<H: Height>(&self, (x, y): Way, offset: H, known: impl Fn(Way) -> H) -> H {
        let parent = {
            #[inline(always)]
            |k: usize| {
                let (east, south) = Self::PARENTS[k];
                known((x + east, y + south))
            }
        };
        if Self::HAS_OFFSET { self.blend(parent) + offset } else { self.blend(parent) }
    }

    /// Each parent with its weight, and what they suggest, given their heights.
    fn explain(&self, height: impl Fn(Way) -> f32) -> Explanation {
        let mut weights = Vec::new();
        for (k, &way) in Self::PARENTS.iter().enumerate() {
            // A parent's weight is the blend when it is 1 and all the others are 0.
            let weight = self.blend(|other| f32::from(other == k));
            weights.push((way, weight));
        }
        let suggested = self.blend(|k| height(Self::PARENTS[k]));
        (weights, suggested)
    }
}

/// The way to each parent with its weight, and then the height that the parents suggest.
pub type Explanation = (Vec<(Way, f32)>, f32);

/// Names a rule that takes the plain mean of some parents. Each is a type of its own, so that the
/// compiler knows where they are.
macro_rules! mean {
    ($name:ident of $($way:ident),+) => {
        #[doc = concat!("The plain mean of the parents at ", stringify!($($way),+), ".")]
        #[derive(Clone, Copy)]
        pub struct $name;

        impl $crate::terrain::rule::Rule for $name {
            const PARENTS: &[$crate::terrain::rule::Way] = &[$($crate::terrain::rule::$way),+];
        }
    };
}
pub(super) use mean;
