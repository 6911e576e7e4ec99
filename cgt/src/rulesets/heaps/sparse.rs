//! The next value of an octal game, by its sparse space.
//!
//! A *sparse space* is a mask under which few values have even parity. Two heaps add up to a
//! *common*, odd value only if one of them is *rare*, so the common values among the options are all
//! found from the short list of rare heaps. The rare ones nearly always turn up early in the
//! remaining splits. The answer is exact for any mask.

use super::removals::Removals;
use crate::budget;

/// Splits in the first batch. Each later batch is as long as all before it.
const FIRST_BATCH: usize = 64;
/// The most splits that are marked between two looks at the mex.
const LARGEST_BATCH: usize = 2048;
/// A mask is used if no more than one heap in so many is rare.
const MIN_HEAPS_PER_RARE: usize = 8;

/// The mask in use for one game, and the heaps that are rare under it.
pub(super) struct SparseSpace {
    /// Zero if the game has no sparse space. Then every value counts as rare.
    mask: usize,
    /// The heaps, other than the empty one, whose values are rare, unless the mask is zero.
    rare: Vec<usize>,
    /// For each value up to a power of two that is above them all, whether an option has it.
    reached: Vec<bool>,
}

impl SparseSpace {
    pub fn new() -> SparseSpace {
        SparseSpace { mask: 0, rare: Vec::new(), reached: vec![false] }
    }

    fn is_rare(&self, value: usize) -> bool {
        (value & self.mask).count_ones().is_multiple_of(2)
    }

    /// The value of the heap that comes after these. It adds the splits that it tried to `work`.
    pub fn next(&mut self, removals: &Removals, values: &[u32], work: &mut u64) -> usize {
        let heap = values.len();
        let [leaving_none, leaving_one, leaving_two, _] = &removals.amounts;
        if heap.is_power_of_two() && !leaving_two.is_empty() {
            self.choose_mask(values);
        }
        let mut reached = std::mem::take(&mut self.reached);
        reached.fill(false);
        // The counters that remain, for each of these amounts that leaves some.
        let rests = |amounts: &[u64]| -> Vec<usize> {
            let possible = amounts.iter().take_while(|&&amount| amount < heap as u64);
            possible.map(|&amount| heap - amount as usize).collect()
        };
        let split_value = |rest: usize, part: usize| (values[part] ^ values[rest - part]) as usize;
        // The most counters in the smaller of two heaps.
        let max_smaller = |rest: usize| (rest - usize::from(removals.unequal)) / 2;

        // First come the moves that do not split the heap.
        reached[0] = leaving_none.binary_search(&(heap as u64)).is_ok();
        for rest in rests(leaving_one) {
            reached[values[rest] as usize] = true;
        }
        // Then come the splits with a rare heap, which give every common value that an option has.
        let rests = rests(leaving_two);
        for &rest in &rests {
            let equal_halves_of = if removals.unequal { rest } else { 0 };
            for &part in self.rare.iter().take_while(|&&part| part < rest) {
                if 2 * part != equal_halves_of {
                    reached[split_value(rest, part)] = true;
                }
            }
        }
        // If the mex so far is common, it is the answer. While it is rare, one of the other splits
        // may still have it, so those are marked in batches, by the size of their smaller heap.
        let mut mex = first_missing(&reached, 0);
        let bound = reached.len();
        let is_in_doubt = |mex: usize| !rests.is_empty() && mex < bound && self.is_rare(mex);
        let mut first = 1;
        while first <= heap / 2 && is_in_doubt(mex) {
            let end = first + first.clamp(FIRST_BATCH, LARGEST_BATCH);
            for &rest in &rests {
                let last = max_smaller(rest).min(end - 1);
                if first <= last {
                    mark_nim_sums(
                        &mut reached,
                        &values[first..=last],
                        &values[rest - last..=rest - first],
                    );
                }
            }
            first = end;
            mex = first_missing(&reached, mex);
        }
        let splits = leaving_one.len() + rests.len() * (self.rare.len() + first);
        budget::advance(splits / 64);
        *work += splits as u64;

        reached.resize(reached.len().max((mex + 1).next_power_of_two()), false);
        self.reached = reached;
        if self.mask != 0 && self.is_rare(mex) {
            self.rare.push(heap);
        }
        mex
    }

    /// Takes the mask with the fewest rare heaps. The Walsh-Hadamard transform of the values'
    /// counts gives, for every mask at once, the rare heaps less the common ones.
    fn choose_mask(&mut self, values: &[u32]) {
        let mut excess = vec![0_i64; self.reached.len()];
        for &value in values {
            excess[value as usize] += 1;
        }
        for bit in (0..excess.len().ilog2()).map(|place| 1 << place) {
            for low in (0..excess.len()).filter(|mask| mask & bit == 0) {
                let (even, odd) = (excess[low], excess[low | bit]);
                (excess[low], excess[low | bit]) = (even + odd, even - odd);
            }
        }
        self.mask = (0..excess.len()).min_by_key(|&mask| excess[mask]).unwrap_or(0);
        let heaps = 1..values.len();
        self.rare = heaps.filter(|&heap| self.is_rare(values[heap] as usize)).collect();
        if self.mask == 0 || self.rare.len() > values.len() / MIN_HEAPS_PER_RARE {
            (self.mask, self.rare) = (0, Vec::new());
        }
    }
}

/// The least value from `from` on that is not reached.
fn first_missing(reached: &[bool], from: usize) -> usize {
    (from..reached.len()).find(|&value| !reached[value]).unwrap_or(reached.len())
}

/// Marks the nim sum of the first of `smaller` and the last of `larger`, and so on inwards.
fn mark_nim_sums(reached: &mut [bool], smaller: &[u32], larger: &[u32]) {
    // The mask changes no sum, but spares a test of each index.
    let Some(mask) = reached.len().checked_sub(1) else { return };
    let mut mark = |smaller: &[u32], larger: &[u32]| {
        for (a, b) in smaller.iter().zip(larger.iter().rev()) {
            reached[(a ^ b) as usize & mask] = true;
        }
    };
    // The loop is unrolled for chunks of a known length, which nearly halves its time.
    let (smaller_chunks, smaller_rest) = smaller.as_chunks::<8>();
    let (larger_rest, larger_chunks) = larger.as_rchunks::<8>();
    for (a, b) in smaller_chunks.iter().zip(larger_chunks.iter().rev()) {
        mark(a, b);
    }
    mark(smaller_rest, larger_rest);
}
