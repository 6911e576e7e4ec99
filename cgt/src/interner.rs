//! Hash-consing: one copy of each node for the life of the process, named by a 32-bit id.

use std::hash::{BuildHasher, Hash};
use std::sync::Mutex;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::budget;
use crate::memo::lock;

/// How many separately locked tables there are, so that threads seldom wait for each other.
const SHARDS: usize = 32;
/// The bits in an id. Caches pack four ids and an answer into 128 bits.
pub(crate) const ID_BITS: u32 = 31;

/// Nodes of type `N` whose children are `C`s. Reading takes no lock.
pub(crate) struct Interner<N, C: 'static> {
    nodes: boxcar::Vec<N>,
    shards: [Mutex<Shard<C>>; SHARDS],
}

#[repr(align(64))]
struct Shard<C: 'static> {
    /// Each id with its hash, so that growing the table reads no node.
    ids: HashTable<(u32, u32)>,
    arena: Arena<C>,
}

impl<N, C: Copy> Interner<N, C> {
    pub(crate) const fn new() -> Self {
        Interner {
            nodes: boxcar::Vec::new(),
            shards: [const { Mutex::new(Shard { ids: HashTable::new(), arena: Arena::new() }) };
                SHARDS],
        }
    }

    #[inline]
    pub(crate) fn get(&self, id: u32) -> Option<&N> {
        self.nodes.get(id as usize)
    }

    /// The id of the node that `is_match` accepts, among those with the hash of `key`. If there is
    /// none, `make` builds it from its new id. That runs under a lock, and must not intern.
    pub(crate) fn intern(
        &self,
        key: impl Hash,
        is_match: impl Fn(&N) -> bool,
        make: impl FnOnce(u32, &mut Arena<C>) -> N,
    ) -> u32 {
        // The high half of the hash picks the shard. Only the low half is stored, and it is spread
        // over 64 bits again for the table.
        let full = FxBuildHasher.hash_one(key);
        let hash = full as u32;
        let spread = |hash: u32| u64::from(hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let Shard { ids, arena } = &mut *lock(&self.shards[(full >> 32) as usize % SHARDS]);
        let same = |&(other, id): &(u32, u32)| other == hash && is_match(&self.nodes[id as usize]);
        if let Some(&(_, id)) = ids.find(spread(hash), same) {
            return id;
        }
        // Every other shard may be about to add a node too.
        if self.nodes.count() >= (1 << ID_BITS) - SHARDS {
            budget::out_of_memory();
        }
        let id = self.nodes.push_with(|id| make(id as u32, arena)) as u32;
        ids.insert_unique(spread(hash), (hash, id), |&(hash, _)| spread(hash));
        id
    }
}

/// Flat arrays of children, handed out from chunks that are never freed.
pub(crate) struct Arena<C: 'static> {
    free: &'static mut [C],
    /// The length of the latest chunk. It doubles each time, up to a limit.
    chunk: usize,
}

impl<C: Copy> Arena<C> {
    const fn new() -> Self {
        Arena { free: &mut [], chunk: 32 }
    }

    /// A lasting copy of `first` and then `second`.
    pub(crate) fn concat(&mut self, first: &[C], second: &[C]) -> &'static [C] {
        let length = first.len() + second.len();
        if let Some(&filler) = first.first().or(second.first())
            && self.free.len() < length
        {
            self.chunk = (2 * self.chunk).min(1 << 14);
            self.free = vec![filler; self.chunk.max(length)].leak();
        }
        let (kept, free) = std::mem::take(&mut self.free).split_at_mut(length);
        self.free = free;
        kept[..first.len()].copy_from_slice(first);
        kept[first.len()..].copy_from_slice(second);
        kept
    }
}
