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
    let (mut senders, receivers): (Vec<Sender<Consume>>, Vec<_>) = (0..threads).map(|_| channel()).unzip();
    senders[0].send(consume).expect("the receiver is still here");
    senders.rotate_left(1);

    let work = |first: usize, turn: Receiver<Consume>, next: Sender<Consume>| {
        let mut batch = Batch::default();
        for index in (first..count).step_by(threads) {
            make(index, &mut batch);
            // A broken ring means that another thread has failed, and it reports why.
            let Ok(mut consume) = turn.recv() else { break };
            consume(index, &mut batch)?;
            drop(next.send(consume));
        }
        Ok(())
    };
    thread::scope(|scope| {
        let mut ring = receivers.into_iter().zip(senders).enumerate();
        let own = ring.next();
        let others: Vec<_> = ring.map(|(first, (turn, next))| scope.spawn(move || work(first, turn, next))).collect();
        let result = own.map_or(Ok(()), |(first, (turn, next))| work(first, turn, next));
        others
            .into_iter()
            .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .fold(result, Result::and)
    })
}
