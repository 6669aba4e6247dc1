//! Making batches on every core while using them in order.

use std::{
    io,
    sync::mpsc::{Receiver, Sender, channel},
    thread,
};

/// More threads would only wait for the disk, and each holds a batch in memory.
const MOST_THREADS: usize = 8;

/// Calls `make` for batches `0..count` in parallel, and `consume` for each in turn.
///
/// The threads stand in a ring and pass `consume` round it. So each writes its own batch, from its
/// own cache, while the others make theirs. They are not rayon's, since they block.
pub fn in_order<Batch: Default, Consume>(
    count: usize,
    make: impl Fn(usize, &mut Batch) + Sync,
    consume: Consume,
) -> io::Result<()>
where
    Consume: FnMut(usize, &mut Batch) -> io::Result<()> + Send,
{
    let threads = rayon::current_num_threads().min(MOST_THREADS).min(count).max(1);
    let seats = ring(threads, consume);

    let work = |seat: Seat<Consume>| {
        let mut batch = Batch::default();
        for index in (seat.number..count).step_by(threads) {
            make(index, &mut batch);
            // A broken ring means that another thread has failed, and it reports why.
            let Ok(mut consume) = seat.turn.recv() else { break };
            consume(index, &mut batch)?;
            drop(seat.next.send(consume));
        }
        Ok(())
    };
    thread::scope(|scope| {
        let mut seats = seats.into_iter();
        let own = seats.next().expect("a ring has at least one seat");
        let others: Vec<_> = seats.map(|seat| scope.spawn(move || work(seat))).collect();
        let mut result = work(own);
        for other in others {
            let theirs = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            result = result.and(theirs);
        }
        result
    })
}

/// One thread's place in the ring.
struct Seat<T> {
    /// Counted from 0, so also the thread's first batch.
    number: usize,
    /// From the thread before.
    turn: Receiver<T>,
    /// To the thread after.
    next: Sender<T>,
}

/// Seats for `threads` threads, with `token` waiting at the first.
fn ring<T>(threads: usize, token: T) -> Vec<Seat<T>> {
    let (mut senders, receivers): (Vec<_>, Vec<_>) = (0..threads).map(|_| channel()).unzip();
    senders[0].send(token).expect("the receiver is still here");
    senders.rotate_left(1);
    let links = receivers.into_iter().zip(senders);
    links.enumerate().map(|(number, (turn, next))| Seat { number, turn, next }).collect()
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
    fn a_failure_on_any_thread_stops_the_ring_and_is_reported() {
        for failing in 0..6 {
            assert_eq!(squares(50, Some(failing)).unwrap_err().to_string(), "the disk is full");
        }
    }
}
