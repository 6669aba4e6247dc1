//! The diamond step, and the rows of centres that it leaves for the square step.

use super::rows::Ring;
use crate::{
    simd::{Block, LANES, Vector},
    terrain::{
        offsets::{OffsetRow, Offsets},
        rule::Rule,
    },
};
use fearless_simd::prelude::*;

/// No rule's parents are more cells away.
const REACH: usize = 3;

/// Which of [`Column::words`] are those of the corners and the west sides.
pub const EVEN: usize = 0;
/// Which of [`Column::words`] are those of the centres and the north sides.
pub const ODD: usize = 1;

/// What a block of cells hands down to the block south of it.
#[derive(Clone, Copy, Default)]
pub struct Column {
    /// The latest rows of centres, from the north: as many as the rule's reach.
    pub centres: [Block; REACH],
    /// The random words of the even columns of points, and of the odd ones.
    pub words: [[u32; LANES]; 2],
}

impl Column {
    /// The rows of centres that it has, and then `newest`.
    #[inline(always)]
    pub fn centres_and<S: Simd>(&self, newest: Vector<S>, reach: i64) -> [Vector<S>; REACH + 1] {
        let mut centres = [newest; REACH + 1];
        for (row, kept) in centres.iter_mut().zip(&self.centres[..reach as usize]) {
            *row = kept.load(newest.simd);
        }
        centres
    }

    /// Keeps `newest`, and forgets the oldest row.
    #[inline(always)]
    pub fn keep<S: Simd>(&mut self, newest: Vector<S>, reach: i64) {
        let centres = self.centres_and(newest, reach);
        for k in 0..reach as usize {
            self.centres[k] = Block(*centres[k + 1]);
        }
    }
}

/// The diamond step for a row of cells. It runs ahead, at the last row of centres that their sides need.
#[derive(Clone, Copy)]
pub struct DiamondStep<'a, S, R> {
    /// The vector instructions to use.
    pub simd: S,
    rule: R,
    /// The rows from one north of the cells to three south, each with an extra block at both ends.
    pub corners: [&'a [Block]; REACH + 2],
    /// How many blocks of cells the row has.
    pub blocks: usize,
    offsets: OffsetRow,
}

impl<'a, S: Simd, R: Rule> DiamondStep<'a, S, R> {
    /// The step for the first `blocks` blocks of row `y`, whose corners are in `ring`.
    #[inline(always)]
    pub fn new(simd: S, rule: R, ring: &'a Ring, offsets: Offsets, y: i64, blocks: usize) -> Self {
        let reach = R::REACH;
        let mut corners: [&[Block]; REACH + 2] = [&[]; REACH + 2];
        for (k, row) in corners.iter_mut().enumerate() {
            // The ring may not have the rows beyond the rule's reach, so the nearest stands in.
            let south = (k as i64 - 1).clamp(-reach / 2, reach);
            *row = &ring.row(y + south)[..blocks + 2];
        }
        let row_of_centres = 2 * (y + reach / 2) + 1;
        Self { simd, rule, corners, blocks, offsets: offsets.row(row_of_centres) }
    }

    /// The same for `blocks` blocks from `first`.
    #[inline(always)]
    pub fn part(mut self, first: usize, blocks: usize) -> Self {
        for row in &mut self.corners {
            *row = &row[first..][..blocks + 2];
        }
        Self { blocks, ..self }
    }

    /// The corners that are so many cells from those of block `i`.
    #[inline(always)]
    pub fn corners(&self, i: usize, east: i64, south: i64) -> Vector<S> {
        let row: &[f32] = bytemuck::cast_slice(self.corners[(south + 1) as usize]);
        let blocks = row[LANES.wrapping_add_signed(east as isize)..].as_chunks().0;
        // Cutting the slice first lets the compiler move its bounds check out of the loop.
        Vector::load_array(self.simd, blocks[..self.blocks][i])
    }

    /// The newest centres of block `i`, whose random words are in `column`.
    #[inline(always)]
    pub fn centres(&self, i: usize, column: &Column) -> Vector<S> {
        let offsets = self.offsets.along(self.simd, column.words[ODD]);
        self.rule.new_point(
            (1, R::REACH),
            offsets,
            #[inline(always)]
            |(x, y)| self.corners(i, x >> 1, y >> 1),
        )
    }
}
