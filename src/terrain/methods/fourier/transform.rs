//! The inverse Fourier transform of a whole map.

use crate::{
    Progress, Result,
    grid::{Heightmap, Region},
};
use num_complex::Complex32;
use rayon::prelude::*;
use realfft::RealFftPlanner;
use rustfft::{Fft, FftPlanner, FftPlannerScalar};

/// Rows are gathered a cache line of them at a time, and columns padded so as not to share cache sets.
const BLOCK: usize = 8;

/// Which code adds the waves up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transform {
    /// With the processor's vector instructions, which each round the last bit in their own way.
    Fastest,
    /// The same bits on every processor.
    Portable,
}

impl Transform {
    /// `fill(east, spare, column)` writes the coefficients that have `east` waves across the map, in
    /// the FFT's order of waves down it.
    pub fn inverse(
        self,
        level: u8,
        progress: &Progress,
        fill: impl Fn(i64, &mut [f32], &mut [Complex32]) + Sync,
    ) -> Result<Heightmap> {
        let cells = 1usize << level;
        let half = cells / 2;
        let stride = cells + BLOCK;
        progress.begin(half + cells);

        let down = match self {
            Self::Fastest => FftPlanner::new().plan_fft_inverse(cells),
            Self::Portable => FftPlannerScalar::new().plan_fft_inverse(cells),
        };
        let mut columns: Vec<Complex32> = bytemuck::zeroed_vec(half * stride);
        let scratch = || (vec![0.0; cells], vec![Complex32::ZERO; down.get_inplace_scratch_len()]);
        columns.par_chunks_mut(stride).enumerate().try_for_each_init(scratch, |(spare, scratch), (east, column)| {
            fill(east as i64, spare, &mut column[..cells]);
            down.process_with_scratch(&mut column[..cells], scratch);
            progress.advance(1)
        })?;

        let across = RealFftPlanner::new().plan_fft_inverse(cells);
        let mut map = Heightmap::default();
        let heights = map.reuse_for(Region::map(level));
        let scratch = || (vec![Complex32::ZERO; BLOCK * (half + 1)], across.make_scratch_vec());
        let blocks = heights[..cells * (cells + 1)].par_chunks_mut(BLOCK * (cells + 1)).enumerate();
        blocks.try_for_each_init(scratch, |(rows, scratch), (block, heights)| {
            for (east, column) in columns.chunks_exact(stride).enumerate() {
                for (row, &value) in column[block * BLOCK..][..BLOCK].iter().enumerate() {
                    rows[row * (half + 1) + east] = value;
                }
            }
            for (row, heights) in rows.chunks_exact_mut(half + 1).zip(heights.chunks_exact_mut(cells + 1)) {
                row[0].im = 0.0;
                row[half] = Complex32::ZERO;
                match self {
                    Self::Fastest => across
                        .process_with_scratch(row, &mut heights[..cells], scratch)
                        .expect("the lengths match and the ends are real"),
                    Self::Portable => by_complex_transform(&*down, row, &mut heights[..cells]),
                }
                heights[cells] = heights[0];
            }
            progress.advance(BLOCK)
        })?;
        heights.copy_within(..cells + 1, cells * (cells + 1));
        Ok(map)
    }
}

/// `realfft` cannot be told to leave vector instructions alone. Real heights are also what a
/// complex transform gives, once each wave has its mirror image.
fn by_complex_transform(transform: &dyn Fft<f32>, waves: &[Complex32], heights: &mut [f32]) {
    let mirrored = waves[1..waves.len() - 1].iter().rev().map(Complex32::conj);
    let mut all: Vec<_> = waves.iter().copied().chain(mirrored).collect();
    transform.process(&mut all);
    for (height, sum) in heights.iter_mut().zip(all) {
        *height = sum.re;
    }
}
