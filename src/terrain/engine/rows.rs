//! Where subdivision reads its rows from, and where it writes them to.

use crate::{
    grid::Region,
    simd::{Block, LANES},
};

/// The latest rows of a level. Each new one takes the place of the oldest.
///
/// A row has room to spare at both ends, so that whole blocks can be read and written there.
#[derive(Default)]
pub struct Ring {
    /// Of each row's first height.
    x: i64,
    row_blocks: usize,
    /// The bits of y that pick a row.
    mask: i64,
    blocks: Vec<Block>,
}

impl Ring {
    /// The blocks before a row's first cell.
    const MARGIN: usize = 2;
    /// The blocks after its last cell.
    const END_MARGIN: usize = 3;

    /// Makes room for `rows` rows of the corners of `cells`.
    pub fn reuse_for(&mut self, cells: Region, rows: usize) {
        let rows = rows.next_power_of_two();
        self.x = cells.x - (Self::MARGIN * LANES) as i64;
        self.row_blocks = Self::MARGIN + cells.columns.div_ceil(LANES) + Self::END_MARGIN;
        self.mask = rows as i64 - 1;
        if self.blocks.len() < rows * self.row_blocks {
            self.blocks = vec![Block::default(); rows * self.row_blocks];
        }
    }

    /// Row `y`, from the start of its margin.
    #[inline(always)]
    pub fn row(&self, y: i64) -> &[Block] {
        let start = (y & self.mask) as usize * self.row_blocks;
        &self.blocks[start..][..self.row_blocks]
    }

    /// For the level above to write its rows into.
    pub fn target(&mut self) -> Target<'_> {
        let heights = bytemuck::cast_slice_mut(&mut self.blocks);
        Target { x: self.x, y: 0, mask: self.mask, columns: self.row_blocks * LANES, heights }
    }
}

/// Rows to write to: a ring's, or a finished region's.
pub struct Target<'a> {
    /// With `y`, the place of the first height.
    x: i64,
    y: i64,
    /// The bits of a row's number that count: all of them, unless this is a ring.
    mask: i64,
    columns: usize,
    heights: &'a mut [f32],
}

impl<'a> Target<'a> {
    /// Writes to `heights`, which has one for each point of `region`.
    pub fn new(region: Region, heights: &'a mut [f32]) -> Self {
        Self { x: region.x, y: region.y, mask: -1, columns: region.columns, heights }
    }

    /// The part of row `y` that is in `region`.
    #[inline(always)]
    pub fn row(&mut self, region: Region, y: i64) -> &mut [f32] {
        let start = self.start_of_row(y) + (region.x - self.x) as usize;
        &mut self.heights[start..][..region.columns]
    }

    #[inline(always)]
    fn start_of_row(&self, y: i64) -> usize {
        ((y - self.y) & self.mask) as usize * self.columns
    }

    /// The two lines of points in row `y` of the cells. One of them may be outside the target.
    #[inline(always)]
    pub fn lines(&mut self, y: i64) -> [Line<'_>; 2] {
        let split = self.start_of_row(2 * y + 1);
        let (before, after) = self.heights.split_at_mut(split);
        let north = Line { x: self.x, heights: &mut before[split.saturating_sub(self.columns)..] };
        let south = Line { x: self.x, heights: after.get_mut(..self.columns).unwrap_or_default() };
        [north, south]
    }
}

/// The points that one block of cells has in one line.
pub type Points = [[f32; LANES]; 2];

/// One row of a [`Target`]. It drops the points that it has no room for.
pub struct Line<'a> {
    x: i64,
    heights: &'a mut [f32],
}

impl Line<'_> {
    /// The whole blocks that fit from `x` eastward.
    #[inline(always)]
    pub fn blocks_from(&mut self, x: i64) -> &mut [Points] {
        let heights = self.heights.get_mut((x - self.x) as usize..).unwrap_or_default();
        let (vectors, _) = heights.as_chunks_mut();
        let (blocks, _) = vectors.as_chunks_mut();
        blocks
    }

    /// Writes eastward from `x`.
    #[inline(always)]
    pub fn write(&mut self, x: i64, points: &Points) {
        let start = (x - self.x).max(0) as usize;
        // A line that starts on an odd column has no room for its first cell's corner.
        let dropped = usize::from(x < self.x);
        let mut to = self.heights.get_mut(start..).unwrap_or_default();
        let mut from = &points.as_flattened()[dropped..];
        // Pieces of fixed sizes need no call to copy them, which would empty all the registers.
        for size in [16, 8, 4, 2, 1, 1] {
            if to.len() >= size && from.len() >= size {
                to[..size].copy_from_slice(&from[..size]);
                to = &mut to[size..];
                from = &from[size..];
            }
        }
    }

    /// The height in column `x`, if the line has room for it.
    #[inline(always)]
    pub fn at(&mut self, x: i64) -> Option<&mut f32> {
        self.heights.get_mut((x - self.x) as usize)
    }
}
