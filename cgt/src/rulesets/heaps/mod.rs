//! Games played with heaps of counters.

mod automaton;
mod code;
mod nim;
mod octal;
mod period;
mod removals;
mod sequence;
mod sparse;
mod subtraction;
mod take_and_break;
mod value_sets;
mod wythoff;

pub use code::TakeAndBreakCode;
pub use nim::{Nim, PokerNim};
pub use octal::{Octal, OctalCode};
pub use period::{NoPeriod, Periodicity};
pub use subtraction::Subtraction;
pub use take_and_break::TakeAndBreak;
pub use wythoff::Wythoff;

use crate::budget;

/// What an error asks for in place of a bad heap.
const EXPECTED_HEAP: &str = "a heap's size, as a whole number below 2^64";

/// The heaps that are not empty, smallest first.
fn sorted_nonzero(heaps: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut heaps: Vec<u64> = heaps.into_iter().filter(|&heap| heap > 0).collect();
    budget::advance(heaps.len() / 16);
    heaps.sort_unstable();
    heaps
}

/// Each size of heap once, with the heaps that remain when one of that size is picked up.
fn distinct_heaps(heaps: &[u64]) -> impl Iterator<Item = (u64, impl Iterator<Item = u64> + Clone)> {
    let is_first_of_size = |&index: &usize| index == 0 || heaps[index - 1] != heaps[index];
    (0..heaps.len()).filter(is_first_of_size).map(|index| {
        let others = heaps[..index].iter().chain(&heaps[index + 1..]).copied();
        (heaps[index], others)
    })
}
