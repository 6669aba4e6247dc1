//! Triangles by their worst error, in buckets an eighth of a doubling wide: as good as a heap here,
//! and much quicker.

use super::candidate::{Candidate, NO_CANDIDATE, candidate};

/// Enough for 32 doublings. Any larger errors share the last.
const BUCKETS: usize = 256;
/// The top bits of a candidate that pick its bucket: the error's exponent, and three more.
const BUCKET_BITS: u32 = 8 + 3;

/// A triangle that is too far from one of its points.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Its number in the triangulation.
    pub triangle: u32,
    /// The point that it is furthest from.
    pub candidate: Candidate,
}

/// The triangles that must still be divided.
pub struct Queue {
    /// Each triangle's candidate now. An entry that has another is out of date.
    candidates: Vec<Candidate>,
    buckets: Vec<Vec<Entry>>,
    /// The rank that belongs in the first bucket.
    least_rank: usize,
    /// All the buckets above this one are empty.
    highest: usize,
}

/// Rises by 1 for each eighth of a doubling of the error.
#[inline(always)]
fn rank(candidate: Candidate) -> usize {
    (candidate >> (Candidate::BITS - BUCKET_BITS)) as usize
}

impl Queue {
    /// An empty queue, for errors of more than `bound` metres.
    #[inline]
    pub fn new(bound: f32) -> Self {
        let least_rank = rank(candidate(bound, 0));
        Self { candidates: Vec::new(), buckets: vec![Vec::new(); BUCKETS], least_rank, highest: 0 }
    }

    /// Gives a triangle a new candidate, or none, in place of any that it had.
    #[inline(always)]
    pub fn set(&mut self, triangle: u32, candidate: Candidate) {
        if self.candidates.len() <= triangle as usize {
            self.candidates.resize(2 * triangle as usize + 1, NO_CANDIDATE);
        }
        self.candidates[triangle as usize] = candidate;
        if candidate != NO_CANDIDATE {
            let bucket = (rank(candidate) - self.least_rank).min(self.buckets.len() - 1);
            self.buckets[bucket].push(Entry { triangle, candidate });
            self.highest = self.highest.max(bucket);
        }
    }

    /// Removes the worst triangle, or one that is nearly as bad.
    #[inline]
    pub fn pop(&mut self) -> Option<Entry> {
        loop {
            match self.buckets[self.highest].pop() {
                Some(entry) if self.candidates[entry.triangle as usize] == entry.candidate => return Some(entry),
                Some(_out_of_date) => {}
                None => self.highest = self.highest.checked_sub(1)?,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn triangles_leave_worst_first_by_their_latest_error() {
        let mut queue = Queue::new(1.0);
        for (triangle, error) in [(0, 2.0), (1, 50.0), (2, 9.0), (3, 1e30), (4, 20.0), (1, 3.0)] {
            queue.set(triangle, candidate(error, 7));
        }
        queue.set(4, NO_CANDIDATE);
        let order: Vec<_> = std::iter::from_fn(|| queue.pop()).map(|entry| entry.triangle).collect();
        assert_eq!(order, [3, 2, 1, 0]);
    }
}
