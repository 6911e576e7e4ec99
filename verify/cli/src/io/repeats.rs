//! Counting what is shown, so that a restarted process does not show it again.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// How many results, errors and warnings this process has produced. A restart reads it from any
/// thread.
static PRODUCED: AtomicU64 = AtomicU64::new(0);
/// How many of the first of them are not to be shown.
static HIDDEN: AtomicU64 = AtomicU64::new(0);

/// Counts one more, and says whether to hide it.
pub(super) fn is_repeat() -> bool {
    PRODUCED.fetch_add(1, Relaxed) < HIDDEN.load(Relaxed)
}

/// Counts from here, and hides the first `hidden`, which an earlier process has shown.
pub fn reset_count(hidden: u64) {
    PRODUCED.store(0, Relaxed);
    HIDDEN.store(hidden, Relaxed);
}

/// Shows nothing from here on.
pub fn mute() {
    reset_count(u64::MAX);
}

/// How many this process or an earlier one has shown.
pub fn shown() -> u64 {
    PRODUCED.load(Relaxed).max(HIDDEN.load(Relaxed))
}
