//! The transposition table, which all threads share.
//!
//! An entry holds its parts whole, so two sums with one hash are never taken for each other. It
//! lists values with which Left is known to win or lose, and a greater value is only better for her.

use std::sync::Mutex;

use hashbrown::HashTable;
use smallvec::SmallVec;

use super::node::{Node, Part, hash_of};
use crate::memo::lock;
use crate::rulesets::Ruleset;
use crate::{Game, budget};

/// The number of separately locked pieces of a table, so that threads seldom wait for each other.
const SHARDS: usize = 64;
/// The most values that an entry lists.
const MAX_RESULTS: usize = 256;
/// How many of the latest values a look-up compares its own with.
const MAX_COMPARED: usize = 32;

/// The known outcomes of sums.
pub(super) struct Table<R> {
    shards: Vec<Mutex<HashTable<TableEntry<R>>>>,
    /// The most entries in a shard.
    capacity: usize,
}

/// One list of parts, and its outcomes beside various values, oldest first.
struct TableEntry<R> {
    parts: SmallVec<[Part<R>; 1]>,
    results: Results,
}

type Results = SmallVec<[Known; 2]>;

/// Whether Left wins moving first, when this value is added to the parts.
#[derive(Clone, Copy)]
struct Known {
    value: Game,
    wins: bool,
    /// The logarithm of the number of nodes that it took.
    effort: u8,
}

impl<R: Ruleset> Table<R> {
    pub fn new(capacity: usize) -> Self {
        let shards = (0..SHARDS).map(|_| Mutex::default()).collect();
        Table { shards, capacity: capacity.div_ceil(SHARDS).max(1) }
    }

    /// Whether Left wins moving first, if that follows from what is known.
    pub fn get(&self, node: &Node<R>) -> Option<bool> {
        let hash = hash_of(&node.parts);
        // A comparison may take long, so the results are copied out from under the lock.
        let results = {
            let shard = lock(self.shard(hash));
            let entry = shard.find(hash, |entry| entry.parts[..] == node.parts[..])?;
            if let Some(known) = entry.results.iter().find(|known| known.value == node.value) {
                return Some(known.wins);
            }
            let first = entry.results.len().saturating_sub(MAX_COMPARED);
            SmallVec::<[Known; MAX_COMPARED]>::from_slice(&entry.results[first..])
        };
        if node.is_impartial_part() {
            // Only one nimber cancels an impartial game, and no other value is stored with one.
            return results.iter().any(|known| !known.wins).then_some(true);
        }
        let applies = |known: &&Known| {
            if known.wins { known.value <= node.value } else { node.value <= known.value }
        };
        results.iter().find(applies).map(|known| known.wins)
    }

    /// Records whether Left wins the node moving first, which took so many nodes to find.
    pub fn insert(&self, node: &Node<R>, wins: bool, nodes: u64) {
        let hash = hash_of(&node.parts);
        let known = Known { value: node.value, wins, effort: (nodes + 1).ilog2() as u8 };
        let mut shard = lock(self.shard(hash));
        if let Some(entry) = shard.find_mut(hash, |entry| entry.parts[..] == node.parts[..]) {
            if entry.results.len() == MAX_RESULTS {
                entry.results.remove(0);
            }
            return entry.results.push(known);
        }
        let is_full = shard.len() == shard.capacity();
        if shard.len() >= self.capacity || is_full && !has_room_to_double(&shard) {
            forget_cheap_half(&mut shard);
        }
        let entry =
            TableEntry { parts: node.parts.iter().cloned().collect(), results: [known][..].into() };
        shard.insert_unique(hash, entry, |entry| hash_of(&entry.parts));
    }

    pub fn entries(&self) -> usize {
        self.shards.iter().map(|shard| lock(shard).len()).sum()
    }

    /// The shard for a hash. It goes by middle bits, since a `HashTable` uses the lowest and
    /// highest.
    fn shard(&self, hash: u64) -> &Mutex<HashTable<TableEntry<R>>> {
        &self.shards[(hash >> 48) as usize % SHARDS]
    }
}

/// Whether the budget would let every shard grow as this one is about to. Entries own more memory
/// than the table shows, and the engine needs some too, so twice as much again must be free.
fn has_room_to_double<T>(shard: &HashTable<T>) -> bool {
    shard.len() < 64
        || !budget::is_memory_tight() && budget::has_room(3 * SHARDS * shard.allocation_size())
}

/// Forgets at least half of the entries, those that would be quickest to find again.
fn forget_cheap_half<R: Ruleset>(shard: &mut HashTable<TableEntry<R>>) {
    let effort = |entry: &TableEntry<R>| entry.results.iter().map(|known| known.effort).max();
    let mut efforts = Vec::from_iter(shard.iter().map(effort));
    let (_, &mut median, _) = efforts.select_nth_unstable(shard.len() / 2);
    // They are put back one by one, since removal would leave marks that count against the capacity.
    let kept = Vec::from_iter(shard.drain().filter(|entry| effort(entry) > median));
    for entry in kept {
        shard.insert_unique(hash_of(&entry.parts), entry, |entry| hash_of(&entry.parts));
    }
}
