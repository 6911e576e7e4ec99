//! The results of a definition's calls, shared by all threads.

use std::borrow::Borrow;
use std::hash::{Hash, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashTable;
use rustc_hash::FxHasher;
use smallvec::SmallVec;

use crate::value::Value;

/// How many tables the results are spread over, so that threads seldom wait for each other.
const TABLES: usize = 16;
/// A table that has this many results forgets them.
const MOST_RESULTS: usize = (1 << 21) / TABLES;

/// A call's arguments, with their hash.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Arguments {
    hash: u64,
    pub(super) values: SmallVec<[Value; 2]>,
}

impl Arguments {
    #[inline]
    pub(super) fn new(values: SmallVec<[Value; 2]>) -> Arguments {
        Arguments { hash: hash(&values), values }
    }
}

#[inline]
fn hash(values: &[impl Borrow<Value>]) -> u64 {
    let mut hasher = FxHasher::default();
    for value in values {
        value.borrow().hash(&mut hasher);
    }
    hasher.finish()
}

impl Hash for Arguments {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.hash);
    }
}

#[derive(Default)]
pub(super) struct Memo([Mutex<HashTable<(Arguments, Value)>>; TABLES]);

impl Memo {
    /// The arguments may be borrowed. To copy one would write to a count that all threads share.
    #[inline]
    pub(super) fn get(&self, arguments: &[impl Borrow<Value>]) -> Option<Value> {
        let hash = hash(arguments);
        let is_same = |(other, _): &(Arguments, Value)| {
            other.hash == hash && other.values.iter().eq(arguments.iter().map(Borrow::borrow))
        };
        self.table(hash).find(hash, is_same).map(|(_, value)| value.clone())
    }

    pub(super) fn insert(&self, arguments: Arguments, value: Value) {
        let mut table = self.table(arguments.hash);
        if table.len() >= MOST_RESULTS {
            table.clear();
        }
        let entry =
            table.entry(arguments.hash, |(other, _)| *other == arguments, |(key, _)| key.hash);
        entry.or_insert((arguments, value));
    }

    /// The table uses a hash's lowest and highest bits, so it is chosen by some in the middle.
    #[inline]
    fn table(&self, hash: u64) -> MutexGuard<'_, HashTable<(Arguments, Value)>> {
        let table = &self.0[(hash >> 40) as usize % TABLES];
        table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
