//! One iteration of subdivision, for any [`Rule`]. Each cell of the level above gains three points:
//!
//! ```text
//!   o  n  o      o  a corner, from the level above
//!   w  c         c  the centre, from the diamond step
//!   o     o      n, w  the north and west sides, from the square step
//! ```
//!
//! Both steps happen in one sweep along a row of cells, a block of them at a time. Everything here
//! is inlined into the caller, so each parent's place is a constant and its heights stay in registers.

use super::{
    centres::{Column, DiamondStep, EVEN, ODD},
    drain::Drain,
    rows::{Line, Points, Ring, Target},
};
use crate::{
    grid::Region,
    simd::{LANES, shifted},
    terrain::{
        offsets::{OffsetRow, Offsets},
        rule::{Rule, Way},
    },
};
use fearless_simd::prelude::*;
use std::ops::Range;

/// Some rows of an iteration.
pub struct Refinement<'a, 'd> {
    /// All of the iteration's cells, each named by its north-west corner in the level above.
    pub cells: Region,
    /// The rows of them to divide now.
    pub rows: Range<i64>,
    /// The heights of the level above, as far as the rule reaches from those rows.
    pub corners: &'a Ring,
    /// For the centres.
    pub diamond_offsets: Offsets,
    /// For the sides: the same random numbers, within a range of their own.
    pub square_offsets: Offsets,
    /// One for each block of cells, and one more at each end.
    pub columns: &'a mut Vec<Column>,
    /// Where the new level's points go.
    pub target: Target<'a>,
    /// Earlier heights, which move to memory while these are computed.
    pub drain: &'a mut Drain<'d>,
}

impl<'d> Refinement<'_, 'd> {
    /// Returns the rows to work through. Before the first of all, it finds the centres to their north.
    #[inline(always)]
    pub fn start<R: Rule>(&mut self, simd: impl Simd, diamond: R) -> Range<i64> {
        if self.rows.start == self.cells.y {
            let blocks = 1 + (self.cells.columns + R::REACH as usize / 2).div_ceil(LANES);
            self.columns.resize(blocks + 1, Column::default());
            self.find_words(simd, blocks);
            self.find_centres_to_the_north(simd, diamond, blocks);
        }
        self.rows.clone()
    }

    /// Hashes each column of points once, for all of its rows.
    #[inline(always)]
    fn find_words(&mut self, simd: impl Simd, blocks: usize) {
        let offsets = self.square_offsets;
        let west = self.cells.x;
        for (i, column) in self.columns[..blocks].iter_mut().enumerate() {
            let x = 2 * (west + (i as i64 - 1) * LANES as i64);
            let first_half = offsets.columns(simd, x, 1);
            let second_half = offsets.columns(simd, x + LANES as i64, 1);
            let (even, odd) = first_half.deinterleave(second_half);
            column.words = [*even, *odd];
        }
    }

    /// The first row's sides have parents in rows of centres that no earlier row has handed down.
    #[inline(always)]
    fn find_centres_to_the_north<R: Rule>(&mut self, simd: impl Simd, diamond: R, blocks: usize) {
        for y in self.cells.y - R::REACH..self.cells.y {
            let step = DiamondStep::new(simd, diamond, self.corners, self.diamond_offsets, y, blocks);
            for (i, column) in self.columns[..blocks].iter_mut().enumerate() {
                column.keep(step.centres(i, column), R::REACH);
            }
        }
    }

    /// Row `y` of the cells, ready to be divided. Rows must be taken in order.
    #[inline(always)]
    pub fn squares<S: Simd, R: Rule>(&mut self, simd: S, y: i64, diamond: R) -> Squares<'_, 'd, S, R> {
        // Both steps draw on one key. Showing the compiler that saves it hashing a row twice.
        let diamond_offsets = self.square_offsets.as_large_as(self.diamond_offsets);
        let blocks = self.columns.len() - 1;
        Squares {
            x: self.cells.x,
            diamond: DiamondStep::new(simd, diamond, self.corners, diamond_offsets, y, blocks),
            offsets: [self.square_offsets.row(2 * y), self.square_offsets.row(2 * y + 1)],
            columns: self.columns,
            lines: self.target.lines(y),
            drain: self.drain,
        }
    }
}

/// A row of cells. Block 1 holds the first of them; block 0 is there for its centres alone.
pub struct Squares<'a, 'd, S, R> {
    /// Of the first cell.
    x: i64,
    diamond: DiamondStep<'a, S, R>,
    /// Of the upper line of points, and of the lower.
    offsets: [OffsetRow; 2],
    columns: &'a mut [Column],
    lines: [Line<'a>; 2],
    drain: &'a mut Drain<'d>,
}

impl<S: Simd, R: Rule> Squares<'_, '_, S, R> {
    /// Takes both steps, with a rule for each kind of side.
    #[inline(always)]
    pub fn divide(&mut self, north: impl Rule, west: impl Rule) {
        let simd = self.diamond.simd;
        let reach = R::REACH;
        let [upper_offsets, lower_offsets] = self.offsets;
        let newest = self.diamond.centres(0, &self.columns[0]);
        let mut behind = self.columns[0].centres_and(newest, reach);
        self.columns[0].keep(newest, reach);

        // The blocks that fit the lines whole are written in one run, and any other by way of `spare`.
        let mut spare = [[Points::default()]; 2];
        let mut first = 1;
        while first < self.diamond.blocks {
            let x = 2 * (self.x + ((first - 1) * LANES) as i64);
            let [upper_line, lower_line] = &mut self.lines;
            let mut upper = upper_line.blocks_from(x);
            let mut lower = lower_line.blocks_from(x);
            let fits = !upper.is_empty() && !lower.is_empty();
            if !fits {
                [upper, lower] = spare.each_mut().map(|line| &mut line[..]);
            }
            let count = upper.len().min(lower.len()).min(self.diamond.blocks - first);
            let diamond = self.diamond.part(first, count);
            let columns = &mut self.columns[first..][..count + 1];
            // Cutting each slice to `count` before indexing it leaves no bounds check in the loop.
            let mut divide_block = {
                #[inline(always)]
                |i: usize| {
                    let column = &columns[..count][i];
                    let next = &columns[1..][..count][i];

                    // The diamond step.
                    let newest = diamond.centres(i, column);
                    let here = column.centres_and(newest, reach);
                    // No side looks east along the newest row, so the next block's is not needed yet.
                    let ahead = next.centres_and(newest, reach);

                    // The square step. Even rows hold corners, and odd rows centres.
                    let known = {
                        #[inline(always)]
                        |(x, y): Way| match (y & 1, ((y + reach) / 2) as usize) {
                            (0, _) => diamond.corners(i, x >> 1, y >> 1),
                            (_, row) => shifted([behind[row], here[row], ahead[row]], x >> 1),
                        }
                    };
                    let north = north.new_point((1, 0), upper_offsets.along(simd, column.words[ODD]), known);
                    let west = west.new_point((0, 1), lower_offsets.along(simd, column.words[EVEN]), known);

                    // Corners alternate with north sides, and west sides with centres.
                    let top = known((0, 0)).interleave(north);
                    let bottom = west.interleave(known((1, 1)));
                    columns[..count][i].keep(newest, reach);
                    upper[..count][i] = [*top.0, *top.1];
                    lower[..count][i] = [*bottom.0, *bottom.1];
                    behind = here;
                }
            };
            match self.drain.share(count) {
                None => {
                    for i in 0..count {
                        divide_block(i)
                    }
                }
                Some(mut share) => {
                    for i in 0..count {
                        divide_block(i);
                        share.copy(simd, i);
                    }
                }
            }
            if !fits {
                upper_line.write(x, &spare[0][0]);
                lower_line.write(x, &spare[1][0]);
            }
            first += count;
        }
    }

    /// Computes the west side in column `x` again, by a `rule` of its nearest neighbours.
    #[inline(always)]
    pub fn redo_west_side(&mut self, x: i64, rule: impl Rule) {
        let cell = ((x >> 1) - self.x) as usize;
        if cell >= (self.diamond.blocks - 1) * LANES {
            return;
        }
        // Counted in cells from the start of block 0.
        let place = |east: i64| (cell + LANES).wrapping_add_signed(east as isize);
        let known = {
            #[inline(always)]
            |(x, y): Way| match (y & 1, place(x >> 1)) {
                (0, at) => self.diamond.corners[(y / 2 + 1) as usize][at / LANES + 1].0[at % LANES],
                (_, at) => self.columns[at / LANES].centres[0].0[at % LANES],
            }
        };
        let word = self.columns[place(0) / LANES].words[EVEN][cell % LANES];
        let offset = self.offsets[1].at(word);
        let height = rule.new_point((0, 1), offset, known);
        if let Some(slot) = self.lines[1].at(x) {
            *slot = height;
        }
    }
}
