//! Which nodes the threads of a search are working on, so that they do not repeat each other's
//! work.
//!
//! All search the same tree, and a thread defers a move that another is already in. This is
//! Weill's ABDADA (1996). The marks here are only hints: every answer comes from the table.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// The number of nodes that can be marked at once. A new mark overwrites any other in its slot.
const SLOTS: usize = 1 << 12;

/// The marks of one round of a search, and the flag that ends the round.
pub(super) struct Progress {
    /// The hash of a node that some thread has begun. Its lowest bit says whether it is solved.
    slots: Vec<AtomicU64>,
    is_stopped: AtomicBool,
}

impl Progress {
    pub fn new() -> Progress {
        Progress {
            slots: (0..SLOTS).map(|_| AtomicU64::new(0)).collect(),
            is_stopped: false.into(),
        }
    }

    /// Marks the node with this hash as being searched.
    pub fn begin(&self, hash: u64) {
        self.slot(hash).store(hash & !1, Relaxed);
    }

    /// Marks the node with this hash as solved.
    pub fn finish(&self, hash: u64) {
        self.slot(hash).store(hash | 1, Relaxed);
    }

    /// Whether some thread has begun the node with this hash, and not solved it.
    pub fn is_busy(&self, hash: u64) -> bool {
        self.slot(hash).load(Relaxed) == hash & !1
    }

    /// The index of the first of these nodes that some thread has solved.
    pub fn first_finished(&self, hashes: &[u64]) -> Option<usize> {
        hashes.iter().position(|&hash| self.slot(hash).load(Relaxed) == hash | 1)
    }

    /// Tells every thread to stop.
    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.slots[(hash >> 20) as usize % SLOTS]
    }
}
