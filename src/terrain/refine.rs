//! One iteration of subdivision over a rectangle, for any [`Rule`].
//!
//! ```text
//!   o  a  o      o  a point of the level above    (even x, even y)
//!   d  c  d      c  a centre, from the diamond step  (odd x, odd y)
//!   o  a  o      a, d  sides across and down, from the square step
//! ```
//!
//! The `o`s and the `c`s are each kept as a compact grid. So along a row of new points, each parent
//! is the next value of a plain slice, and the compiler turns the loops into vector instructions.
//! Everything here is inlined into a `vectorised!` function for that reason.

use super::{
    Heightmap, Region,
    offsets::{OffsetRow, Offsets},
    rule::Rule,
};
use std::ops::Range;

/// The points of the level above that `region` depends on, if parents are up to `reach` cells away.
pub fn parent_region(region: Region, reach: i64) -> Region {
    // A side's parents include centres, whose own parents are as far away again.
    let first = region.first().map(|v| (v - 2 * reach + 1) >> 1);
    let last = region.last().map(|v| (v + 2 * reach) >> 1);
    Region::spanning(region.level - 1, first, last)
}

/// Memory that an iteration needs, kept from one to the next.
#[derive(Default)]
pub struct Workspace {
    /// A ring of the latest rows of centres. Its column x is the centre at 2x + 1.
    centres: Heightmap,
    /// The random words of the even columns and of the odd ones, from the first centre's.
    words: [Vec<u32>; 2],
}

/// No rule needs more rows of centres at once.
const CENTRE_ROWS: i64 = 4;

/// An iteration under way. The two steps take turns, row by row, so that the centres are still in
/// the processor's nearest cache when the sides need them.
pub struct Refinement<'a> {
    /// The level above, over [`parent_region`].
    pub coarse: &'a Heightmap,
    pub diamond_offsets: Offsets,
    pub square_offsets: Offsets,
    pub region: Region,
    pub heights: &'a mut [f32],
    pub space: &'a mut Workspace,
}

impl Refinement<'_> {
    /// Prepares for a diamond step by `rule`, and returns the rows to work through.
    #[inline(always)]
    pub fn start<const N: usize>(&mut self, rule: impl Rule<N>) -> Range<i64> {
        let (region, reach) = (self.region, rule.reach());
        let (west, east) = ((region.x - reach) >> 1, (region.last()[0] + reach - 1) >> 1);
        self.space.centres.reuse_for(Region::spanning(region.level - 1, [west, 0], [east, CENTRE_ROWS - 1]));
        for (words, parity) in self.space.words.iter_mut().zip(0..) {
            words.resize((east - west + 1) as usize, 0);
            for (i, word) in words.iter_mut().enumerate() {
                *word = self.square_offsets.column(2 * (west + i as i64) + parity);
            }
        }
        for y in region.y - 2 * reach..region.y {
            self.diamond_step(y, rule);
        }
        region.ys()
    }

    /// Computes the last row of centres that row `y` needs, if it is a new one.
    #[inline(always)]
    pub fn diamond_step<const N: usize>(&mut self, y: i64, rule: impl Rule<N>) {
        let y = y + rule.reach();
        if y & 1 == 1 {
            let (coarse, Workspace { centres, words }) = (self.coarse, &mut *self.space);
            let Region { x, columns, .. } = centres.region();
            let row = &mut centres.heights_mut()[((y >> 1) & (CENTRE_ROWS - 1)) as usize * columns..][..columns];
            let parents = parents_of(
                rule,
                2 * x + 1,
                y,
                #[inline(always)]
                |x, y| coarse.run(x >> 1, y >> 1, columns),
            );
            let run = Run { rule, parents, words: &words[1], offsets: self.diamond_offsets.row(y) };
            run.fill(row, parents[0], |item, centre, _| *item = centre);
        }
    }

    /// Writes row `y`, which alternates between new sides and points that are already known.
    #[inline(always)]
    pub fn square_step<const N: usize>(&mut self, y: i64, rule: impl Rule<N>) {
        let (region, known) = (self.region, Known { coarse: self.coarse, space: self.space });
        let mut row = &mut self.heights[(y - region.y) as usize * region.columns..][..region.columns];
        let mut x = region.x;
        if (x ^ y) & 1 == 0 {
            row[0] = known.heights(x, y, 1)[0];
            (row, x) = (&mut row[1..], x + 1);
        }
        let (pairs, rest) = row.as_chunks_mut::<2>();
        let count = pairs.len() + rest.len();
        if count == 0 {
            return;
        }
        let sides = known.sides(rule, self.square_offsets.row(y), x, y, count);
        if let [last] = rest {
            *last = sides.height(count - 1, count);
        }
        let old = known.heights(x + 1, y, pairs.len());
        sides.fill(pairs, old, |pair, side, old| (pair[0], pair[1]) = (side, old));
    }

    /// Computes the one point (x, y) of the row just written again, if it is a side.
    #[inline(always)]
    pub fn redo_side<const N: usize>(&mut self, x: i64, y: i64, rule: impl Rule<N>) {
        let (region, known) = (self.region, Known { coarse: self.coarse, space: self.space });
        if (x ^ y) & 1 == 1 && region.xs().contains(&x) {
            let index = (y - region.y) as usize * region.columns + (x - region.x) as usize;
            self.heights[index] = known.sides(rule, self.square_offsets.row(y), x, y, 1).height(0, 1);
        }
    }
}

/// The points that can be a side's parents.
#[derive(Clone, Copy)]
struct Known<'a> {
    coarse: &'a Heightmap,
    space: &'a Workspace,
}

impl<'a> Known<'a> {
    /// The heights at (x, y), (x + 2, y), …
    #[inline(always)]
    fn heights(self, x: i64, y: i64, count: usize) -> &'a [f32] {
        match y & 1 {
            0 => self.coarse.run(x >> 1, y >> 1, count),
            _ => self.space.centres.run(x >> 1, (y >> 1) & (CENTRE_ROWS - 1), count),
        }
    }

    #[inline(always)]
    fn sides<const N: usize, R: Rule<N>>(
        self,
        rule: R,
        offsets: OffsetRow,
        x: i64,
        y: i64,
        count: usize,
    ) -> Run<'a, N, R> {
        let parents = parents_of(
            rule,
            x,
            y,
            #[inline(always)]
            |x, y| self.heights(x, y, count),
        );
        let words = &self.space.words[(x & 1) as usize][((x >> 1) - self.space.centres.region().x) as usize..];
        Run { rule, parents, words, offsets }
    }
}

#[inline(always)]
fn parents_of<'a, const N: usize>(
    rule: impl Rule<N>,
    x: i64,
    y: i64,
    run_from: impl Fn(i64, i64) -> &'a [f32],
) -> [&'a [f32]; N] {
    let (ways, mut parents) = (rule.parents(), [&[][..]; N]);
    // The compiler will not unroll a loop over Lewis's 16 parents, which would cost a fifth of its time.
    macro_rules! find {
        ($($k:literal)*) => {$(
            if let (Some(parent), Some((east, south))) = (parents.get_mut($k), ways.get($k)) {
                *parent = run_from(x + east, y + south);
            }
        )*};
    }
    const { assert!(N <= 16) };
    find!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    parents
}

/// The new points at (x, y), (x + 2, y), …
#[derive(Clone, Copy)]
struct Run<'a, const N: usize, R> {
    rule: R,
    parents: [&'a [f32]; N],
    words: &'a [u32],
    offsets: OffsetRow,
}

impl<const N: usize, R: Rule<N>> Run<'_, N, R> {
    /// The whole of subdivision: what the parents suggest, plus an offset, for point `i` of `count`.
    #[inline(always)]
    fn height(&self, i: usize, count: usize) -> f32 {
        // Cutting each slice to `count` first lets the compiler move its bounds check out of the loop.
        self.rule.blend(|parent| self.parents[parent][..count][i]) + self.offsets.at(self.words[..count][i])
    }

    /// Calls `write(item, new height, old height)` for each point.
    #[inline(always)]
    fn fill<T>(self, items: &mut [T], old: &[f32], write: impl Fn(&mut T, f32, f32)) {
        let count = items.len();
        for i in 0..count {
            write(&mut items[i], self.height(i, count), old[..count][i]);
        }
    }
}
