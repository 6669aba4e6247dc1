//! Moving finished heights to memory without going through the cache.
//!
//! A plain write first reads the memory that it replaces, which for a large grid takes longer than
//! computing the heights. Streaming writes skip that, and go on while the next rows are computed.

use crate::simd::{Block, LANES};
use fearless_simd::Simd;
use std::{marker::PhantomData, mem};

/// The blocks to copy for each block of cells. At the last level it makes four, and the levels above
/// have a third as many cells again, so three for each keeps pace.
const PACE: usize = 3;

/// A copy under way. Dropping it completes it.
#[derive(Default)]
pub struct Drain<'a> {
    from: &'a [[[f32; LANES]; PACE]],
    to: &'a mut [[Block; PACE]],
    /// The thread that streams must also be the one that waits for its writes.
    one_thread: PhantomData<*const ()>,
}

impl<'a> Drain<'a> {
    /// Starts a copy between slices of one length. The ends of `to` that fill no whole blocks are copied at once.
    pub fn new(from: &'a [f32], to: &'a mut [f32]) -> Self {
        let (head, to, tail) = bytemuck::pod_align_to_mut(to);
        let (first, rest) = from.split_at(head.len());
        let (middle, last) = rest.split_at(rest.len() - tail.len());
        head.copy_from_slice(first);
        tail.copy_from_slice(last);
        Self { from: bytemuck::cast_slice(middle), to, one_thread: PhantomData }
    }

    /// The part to copy while dividing `blocks` blocks of cells.
    #[inline(always)]
    pub fn share(&mut self, blocks: usize) -> Option<Share<'_>> {
        if self.to.is_empty() {
            return None;
        }
        let count = blocks.min(self.to.len());
        let (from, unread) = self.from.split_at(count);
        let (to, unwritten) = mem::take(&mut self.to).split_at_mut(count);
        self.from = unread;
        self.to = unwritten;
        Some(Share { from, to, one_thread: PhantomData })
    }
}

/// The part of a [`Drain`] that one run of blocks must copy. Any that it skips stay unwritten.
pub struct Share<'a> {
    from: &'a [[[f32; LANES]; PACE]],
    to: &'a mut [[Block; PACE]],
    one_thread: PhantomData<*const ()>,
}

impl Share<'_> {
    /// Copies what is due for one `block` of the run.
    #[inline(always)]
    pub fn copy(&mut self, simd: impl Simd, block: usize) {
        if let (Some(from), Some(to)) = (self.from.get(block), self.to.get_mut(block)) {
            for k in 0..PACE {
                stream(simd, &from[k], &mut to[k]);
            }
        }
    }
}

impl Drop for Drain<'_> {
    fn drop(&mut self) {
        bytemuck::cast_slice_mut(self.to).copy_from_slice(self.from);
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
            x86::wait_for_streams(avx2);
        }
    }
}

#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
fn stream(simd: impl Simd, from: &[f32; LANES], to: &mut Block) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        return x86::stream(avx2, from, to);
    }
    to.0 = *from;
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "no library has a safe streaming write")]
mod x86 {
    use crate::simd::{Block, LANES};
    use std::arch::x86_64::{__m256, _mm_sfence, _mm256_stream_ps};

    fearless_simd::kernel!(
        /// Writes a block past the cache.
        #[inline(always)]
        pub fn stream(avx2: Avx2, from: &[f32; LANES], to: &mut Block) {
            let halves: [__m256; 2] = bytemuck::cast(*from);
            for (half, to) in halves.into_iter().zip(to.0.as_chunks_mut::<8>().0) {
                // SAFETY: each half of a block is aligned to 32 bytes. The drain borrows `to`, so
                // nothing touches it until the drain is dropped, and has waited for its streams.
                unsafe { _mm256_stream_ps(to.as_mut_ptr(), half) }
            }
        }
    );

    fearless_simd::kernel!(
        /// Returns once this thread's streaming writes can be read.
        pub fn wait_for_streams(avx2: Avx2) {
            _mm_sfence();
        }
    );
}
