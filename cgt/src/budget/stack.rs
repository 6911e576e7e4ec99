//! Recursion of any depth, on a stack that grows in segments.

use std::cell::Cell;
use std::time::Duration;

use super::checkpoint;

/// The most stack that one level of a recursion may use.
const LEVEL_BYTES: usize = 128 << 10;
/// The size of each new segment.
const SEGMENT_BYTES: usize = 4 << 20;
/// About how long it takes to unwind a full segment. Returning from it is many times faster.
const UNWINDING_TIME: Duration = Duration::from_millis(16);
/// So many segments are unwound too soon to matter.
const FREE_SEGMENTS: u32 = 16;

thread_local! {
    /// How many segments this thread has in use.
    static SEGMENTS: Cell<u32> = const { Cell::new(0) };
}

/// One level of a recursion: a [`checkpoint`], and more stack if little is left.
#[inline]
pub fn step<T>(work: impl FnOnce() -> T) -> T {
    checkpoint();
    if stacker::remaining_stack().is_some_and(|left| left >= LEVEL_BYTES) {
        return work();
    }
    let _segment = Segment::new();
    stacker::grow(SEGMENT_BYTES, work)
}

/// How late this thread would be if it were stopped just at its time limit.
pub(super) fn lateness() -> Duration {
    UNWINDING_TIME * SEGMENTS.get().saturating_sub(FREE_SEGMENTS)
}

/// Counts one segment for as long as it lives.
struct Segment;

impl Segment {
    fn new() -> Segment {
        SEGMENTS.set(SEGMENTS.get() + 1);
        Segment
    }
}

impl Drop for Segment {
    fn drop(&mut self) {
        SEGMENTS.set(SEGMENTS.get() - 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Budget, Stopped};

    fn descend() {
        let frame = std::hint::black_box([0u8; 1 << 10]);
        assert!(SEGMENTS.get() <= FREE_SEGMENTS + 12, "it would end long after its limit");
        step(descend);
        std::hint::black_box(&frame);
    }

    #[test]
    fn a_deep_recursion_stops_in_time_to_be_unwound() {
        let budget = Budget::new().time(10 * UNWINDING_TIME);
        assert_eq!(budget.run(descend), Err(Stopped::Time));
        assert_eq!(SEGMENTS.get(), 0);
    }
}
