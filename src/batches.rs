//! Making batches on every core while using them in order.

use rayon::prelude::*;
use std::io;

/// More at once would only wait for the disk, and each is held in memory.
const MOST_AT_ONCE: usize = 16;

/// Calls `make` for batches `0..count` in parallel, and `consume` for each in turn.
///
/// The batches come in groups, and one group is consumed while the next is made.
pub fn in_order<Batch: Default + Send>(
    count: usize,
    make: impl Fn(usize, &mut Batch) + Sync,
    mut consume: impl FnMut(usize, &mut Batch) -> io::Result<()> + Send,
) -> io::Result<()> {
    let size = (2 * rayon::current_num_threads()).min(MOST_AT_ONCE);
    let [mut made, mut next] = [(); 2].map(|()| std::iter::repeat_with(Batch::default).take(size).collect::<Vec<_>>());
    let mut waiting = 0..0;
    // Inside the pool, so that each group does not wait for its threads to wake.
    rayon::scope(|_| {
        while waiting.start < count {
            let coming = waiting.end..(waiting.end + size).min(count);
            let consume_group = || waiting.clone().zip(&mut made).try_for_each(|(index, batch)| consume(index, batch));
            let make_group = || {
                coming
                    .clone()
                    .into_par_iter()
                    .zip(&mut next)
                    .with_max_len(1)
                    .for_each(|(index, batch)| make(index, batch))
            };
            rayon::join(consume_group, make_group).0?;
            std::mem::swap(&mut made, &mut next);
            waiting = coming;
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The squares that four threads get through, when the one at `failing` cannot be used.
    fn squares(count: usize, failing: Option<usize>) -> io::Result<Vec<usize>> {
        let mut used = Vec::new();
        let make = |index: usize, batch: &mut usize| *batch = index * index;
        let consume = |index: usize, batch: &mut usize| {
            assert!(failing.is_none_or(|failing| index <= failing), "batch {index} was used after a failure");
            if failing == Some(index) {
                return Err(io::Error::other("the disk is full"));
            }
            used.push(*batch);
            Ok(())
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
        pool.install(|| in_order(count, make, consume))?;
        Ok(used)
    }

    #[test]
    fn every_batch_is_used_once_and_in_turn() {
        for count in [0, 1, 3, 50] {
            let expected: Vec<_> = (0..count).map(|index| index * index).collect();
            assert_eq!(squares(count, None).unwrap(), expected);
        }
    }

    #[test]
    fn a_failure_stops_the_rest_and_is_reported() {
        for failing in 0..6 {
            assert_eq!(squares(50, Some(failing)).unwrap_err().to_string(), "the disk is full");
        }
    }
}
