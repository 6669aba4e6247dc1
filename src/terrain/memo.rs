//! Results that are costly to make, kept while they are in use.

use lru::LruCache;
use std::{
    fmt,
    hash::Hash,
    num::NonZero,
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

/// It forgets what was used longest ago. A value must depend on nothing but its key, so forgetting changes nothing.
pub struct Memo<Key, Value>(Mutex<LruCache<Key, Arc<Slot<Value>>>>);

struct Slot<Value> {
    /// Whether some thread has set out to make it.
    is_claimed: AtomicBool,
    value: OnceLock<Arc<Value>>,
}

impl<Key: Copy + Eq + Hash, Value> Memo<Key, Value> {
    pub fn new(most: usize) -> Self {
        Self(Mutex::new(LruCache::new(NonZero::new(most).expect("a memo has room"))))
    }

    /// A value for each key. Threads that want the same ones share the work, and none is made twice.
    ///
    /// `make` must not use rayon, whose threads could then end up waiting for themselves.
    pub fn get(&self, keys: &[Key], make: impl Fn(Key) -> Value) -> Vec<Arc<Value>> {
        let slots: Vec<_> = {
            let mut cache = self.0.lock().expect("nothing panics while it holds the lock");
            let empty = || Arc::new(Slot { is_claimed: false.into(), value: OnceLock::new() });
            keys.iter().map(|&key| cache.get_or_insert(key, empty).clone()).collect()
        };
        let value = |key: Key, slot: &Slot<Value>| slot.value.get_or_init(|| Arc::new(make(key))).clone();
        // First those that nobody has started, so as not to wait while there is work to do.
        for (&key, slot) in keys.iter().zip(&slots) {
            if !slot.is_claimed.swap(true, Relaxed) {
                value(key, slot);
            }
        }
        keys.iter().zip(&slots).map(|(&key, slot)| value(key, slot)).collect()
    }
}

impl<Key, Value> fmt::Debug for Memo<Key, Value> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Memo")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    #[test]
    fn a_value_is_made_again_only_once_it_is_forgotten() {
        let memo = Memo::new(2);
        let made = Cell::new(0);
        let doubled = |keys: &[i32]| {
            let values = memo.get(keys, |key| {
                made.update(|count| count + 1);
                2 * key
            });
            (values.iter().map(|value| **value).collect::<Vec<_>>(), made.get())
        };
        assert_eq!(doubled(&[1, 2, 1]), (vec![2, 4, 2], 2));
        assert_eq!(doubled(&[1, 3]), (vec![2, 6], 3));
        assert_eq!(doubled(&[2]), (vec![4], 4));
    }
}
