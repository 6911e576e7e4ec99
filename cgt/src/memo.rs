//! A table of results that all threads share.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxBuildHasher;

use crate::budget;

/// How many separately locked maps there are, so that threads seldom wait for each other.
const SHARDS: usize = 16;
/// The most entries in a shard. A full shard is emptied before it takes another.
const SHARD_CAPACITY: usize = 7 << 17;

/// The remembered results of a pure function.
pub(crate) struct Memo<K, V>([Mutex<HashMap<K, V, FxBuildHasher>>; SHARDS]);

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    pub(crate) const fn new() -> Self {
        Memo([const { Mutex::new(HashMap::with_hasher(FxBuildHasher)) }; SHARDS])
    }

    /// The result for `key`. No lock is held during `compute`, so it may recurse or be stopped.
    pub(crate) fn get_or(&self, key: K, compute: impl FnOnce() -> V) -> V {
        // The middle bits of the hash pick the shard, since the map uses the lowest and the highest.
        let shard = &self.0[(FxBuildHasher.hash_one(&key) >> 24) as usize % SHARDS];
        if let Some(value) = lock(shard).get(&key) {
            return value.clone();
        }
        let value = budget::step(compute);
        let mut known = lock(shard);
        if known.len() >= SHARD_CAPACITY {
            known.clear();
        }
        known.insert(key, value.clone());
        value
    }
}

/// Locks data that is whole between any two statements, so that a panic elsewhere cannot spoil it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
