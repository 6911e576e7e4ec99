//! A lossy, lock-free cache of facts about a few games.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::*};

use portable_atomic::AtomicU128;

use super::{Game, List};
use crate::budget;
use crate::interner::ID_BITS;

/// The first table has `2^FIRST_BITS` entries. It is small, so that short runs touch little memory.
const FIRST_BITS: usize = 12;
/// How many sizes the table can have. Each is four times the one before, and the last is 256 MB.
const TABLES: usize = 7;
/// One insertion in this many is counted, so that threads seldom share the counter.
const SAMPLE_INTERVAL: usize = 64;

/// A direct-mapped table from `N` games, not all zero, to a value in the bits that their ids leave
/// free. Key and value are one atomic word, so an entry is never seen half-written.
pub(super) struct Cache<const N: usize> {
    tables: [OnceLock<Box<[AtomicU128]>>; TABLES],
    /// The index of the table in use. Earlier tables stay, since other threads may be reading them.
    level: AtomicUsize,
    /// About how many insertions there have been.
    inserted: AtomicUsize,
    /// How many insertions make the table grow, in halves of its size.
    growth_threshold: usize,
}

impl<const N: usize> Cache<N> {
    /// How many low bits of an entry hold its key. The value is in the bits above.
    const KEY_BITS: u32 = N as u32 * ID_BITS;
    /// The bits of an entry that hold its key.
    const KEY_MASK: u128 = (1 << Self::KEY_BITS) - 1;

    pub(super) const fn new() -> Self {
        Cache::with_growth_threshold(1)
    }

    /// A cache that grows later. A search mostly needs its recent results, and a smaller table is
    /// quicker to read.
    pub(super) const fn for_searches() -> Self {
        Cache::with_growth_threshold(6)
    }

    const fn with_growth_threshold(growth_threshold: usize) -> Self {
        Cache {
            growth_threshold,
            tables: [const { OnceLock::new() }; TABLES],
            level: AtomicUsize::new(0),
            inserted: AtomicUsize::new(0),
        }
    }

    #[inline]
    pub(super) fn get(&self, games: [Game; N]) -> Option<u32> {
        let key = Self::key(games);
        let entry = slot(self.table(), key).load(Acquire);
        (entry & Self::KEY_MASK == key).then_some((entry >> Self::KEY_BITS) as u32)
    }

    /// The value for these games, from `compute` if it is not in the table.
    #[inline]
    pub(super) fn get_or(&self, games: [Game; N], compute: impl FnOnce() -> u32) -> u32 {
        if let Some(value) = self.get(games) {
            return value;
        }
        let value = budget::step(compute);
        self.insert(Self::key(games), value);
        value
    }

    /// Removes the questions whose answers are in the table, and says whether any such answer is 1.
    ///
    /// All entries are fetched before any is looked at, so that the waits for memory overlap. A
    /// single question would gain nothing by that, so it is left for its own lookup.
    #[inline]
    pub(super) fn remove_known<T>(&self, questions: &mut List<([Game; N], T)>) -> bool {
        if questions.len() < 2 {
            return false;
        }
        let table = self.table();
        let fetch = |(games, _): &([Game; N], T)| slot(table, Self::key(*games)).load(Acquire);
        let mut entries = questions.iter().map(fetch).collect::<List<_>>().into_iter();
        let mut found = false;
        questions.retain(|(games, _)| {
            let known = entries.next().filter(|entry| entry & Self::KEY_MASK == Self::key(*games));
            found |= known.is_some_and(|entry| entry >> Self::KEY_BITS == 1);
            known.is_none()
        });
        found
    }

    fn insert(&self, key: u128, value: u32) {
        let table = self.table();
        slot(table, key).store(key | u128::from(value) << Self::KEY_BITS, Release);
        let is_sampled = (hash(key) >> 8).is_multiple_of(SAMPLE_INTERVAL);
        let limit = table.len() / 2 * self.growth_threshold;
        if is_sampled && self.inserted.fetch_add(SAMPLE_INTERVAL, Relaxed) == limit {
            self.grow();
        }
    }

    #[cold]
    fn grow(&self) {
        let (old, level) = (self.table(), self.level.load(Acquire) + 1);
        // The new table may take a quarter of the room that is left. The rest is better spent on
        // nodes, which cannot be forgotten.
        if level < TABLES && budget::has_room(4 * 4 * size_of_val(old)) {
            let new = self.table_at(level);
            for entry in old.iter().map(|entry| entry.load(Acquire)).filter(|&entry| entry != 0) {
                slot(new, entry & Self::KEY_MASK).store(entry, Release);
            }
            self.level.store(level, Release);
        } else {
            self.inserted.store(0, Relaxed);
        }
    }

    #[inline]
    fn table(&self) -> &[AtomicU128] {
        self.table_at(self.level.load(Acquire))
    }

    #[inline]
    fn table_at(&self, level: usize) -> &[AtomicU128] {
        let empty = || (0..1 << (FIRST_BITS + 2 * level)).map(|_| AtomicU128::new(0)).collect();
        self.tables[level].get_or_init(empty)
    }

    #[inline]
    fn key(games: [Game; N]) -> u128 {
        games.iter().fold(0, |key, game| key << ID_BITS | u128::from(game.id()))
    }
}

/// A 32-bit hash: the two halves of the key are multiplied, and the product is folded and mixed.
#[inline]
fn hash(key: u128) -> usize {
    let folded = u128::from(key as u64 ^ 0x243f_6a88_85a3_08d3)
        * u128::from((key >> 64) as u64 ^ 0x9e37_79b9_7f4a_7c15);
    ((folded as u64 ^ (folded >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as usize
}

#[inline]
fn slot(table: &[AtomicU128], key: u128) -> &AtomicU128 {
    // The index is the hash's highest bits, so that growing the table moves entries in order.
    &table[hash(key) >> (32 - table.len().trailing_zeros())]
}
