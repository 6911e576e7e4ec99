//! The next value of any take-and-break game, from sets of values.
//!
//! For each number of counters, the values of its splits into two heaps and into three are found
//! once, as sets of bits. They are then added to the options of each larger heap that a move
//! reduces to that number.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

use super::removals::Removals;
use crate::budget;

/// The values of a heap's options, so far as they are known.
#[derive(Clone, Default)]
struct OptionValues {
    /// The values reached by a digit that does not repeat.
    once: FixedBitSet,
    /// The values reached by a repeating digit. The heap that is one repeat larger has them too.
    repeated: FixedBitSet,
}

/// What is known so far of the options of the heaps that have no value yet.
pub(super) struct ValueSets {
    /// The options of the next heap, and of those after it.
    ahead: VecDeque<OptionValues>,
    /// The values of two heaps, by their total. They are kept only if a move can leave three.
    pairs: Vec<FixedBitSet>,
    /// A power of two that is above every value.
    bound: usize,
}

impl ValueSets {
    pub fn new(removals: &Removals) -> ValueSets {
        let reach = removals.max_amount().max(removals.repeat.map_or(0, |repeat| repeat.length));
        let ahead = vec![OptionValues::default(); reach as usize + 1].into();
        let mut sets = ValueSets { ahead, pairs: vec![FixedBitSet::new()], bound: 1 };
        sets.propagate(removals, 0, &FixedBitSet::from_iter([0]));
        sets.advance(removals);
        sets
    }

    /// The value of the heap that comes after these. It adds the words that it read to `work`.
    pub fn next(&mut self, removals: &Removals, values: &[u32], work: &mut u64) -> usize {
        let (heap, words) = (values.len(), self.bound.div_ceil(usize::BITS as usize));
        let mut steps = words * removals.amounts.iter().map(Vec::len).sum::<usize>();
        if removals.max_heaps_left() >= 2 {
            let mut pairs = FixedBitSet::with_capacity(self.bound);
            pairs.extend((1..=heap / 2).map(|part| (values[part] ^ values[heap - part]) as usize));
            self.propagate(removals, 2, &pairs);
            if removals.max_heaps_left() == 3 {
                self.pairs.push(pairs);
            }
            steps += heap;
        }
        if removals.max_heaps_left() == 3 {
            let mut triples = FixedBitSet::with_capacity(self.bound);
            for (least, &value) in values.iter().enumerate().skip(1).take(heap / 3) {
                add_nim_sums(&mut triples, &self.pairs[heap - least], value as usize);
            }
            self.propagate(removals, 3, &triples);
            steps += 2 * heap * words;
        }
        budget::advance(steps / 64);
        *work += steps as u64;

        let mut options = &self.ahead[0].once | &self.ahead[0].repeated;
        options.grow(self.bound + 1);
        let mex = options.zeroes().next().expect("no option reaches the bound");
        self.bound = self.bound.max((mex + 1).next_power_of_two());
        self.propagate(removals, 1, &FixedBitSet::from_iter([mex]));
        self.advance(removals);
        mex
    }

    /// Gives these values, of so many heaps that hold the current number of counters, to each heap
    /// that can move to them.
    fn propagate(&mut self, removals: &Removals, heaps: usize, values: &FixedBitSet) {
        for &amount in &removals.amounts[heaps] {
            let OptionValues { once, repeated } = &mut self.ahead[amount as usize];
            let options = if removals.is_repeated(amount) { repeated } else { once };
            options.union_with(values);
        }
    }

    /// Moves on to the next heap.
    fn advance(&mut self, removals: &Removals) {
        let done = std::mem::take(&mut self.ahead[0]);
        if let Some(repeat) = removals.repeat {
            self.ahead[repeat.length as usize].repeated.union_with(&done.repeated);
        }
        self.ahead.rotate_left(1);
    }
}

/// Adds the nim sum of `value` and each member of `set`. The high bits of the value permute the
/// words of the set, and each low bit swaps neighbouring runs of bits within a word.
fn add_nim_sums(sums: &mut FixedBitSet, set: &FixedBitSet, value: usize) {
    let (high, low) = (value / usize::BITS as usize, value % usize::BITS as usize);
    for (index, &word) in set.as_slice().iter().enumerate() {
        let mut word = word;
        for run in (0..usize::BITS.ilog2()).map(|bit| 1 << bit).filter(|run| low & run != 0) {
            // This mask has `run` ones, then `run` zeros, and so on.
            let lower_runs = usize::MAX / ((1 << run) + 1);
            word = (word & lower_runs) << run | (word >> run) & lower_runs;
        }
        sums.as_mut_slice()[index ^ high] |= word;
    }
}
