//! Classes of positions that are finer than a candidate's elements, as they also count some heaps.

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashSet;

use super::monoid::{Heap, Monoid, Position, heap_options, with_heap};
use crate::budget;
use crate::rulesets::TakeAndBreakCode;

/// Counts the copies of some heaps. When the count reaches `limit`, it falls back by `period`.
pub(super) struct Counter {
    heaps: FixedBitSet,
    limit: usize,
    period: usize,
}

impl Counter {
    /// A counter of these heaps that tells this position's count from any other.
    ///
    /// Nearly every element's powers have period 1 or 2, so longer periods are tried only when
    /// there are many copies.
    pub fn distinguishing(position: &Position, heaps: FixedBitSet) -> Counter {
        let count = position.iter().filter(|&&heap| heaps.contains(heap)).count();
        let period = if count < 6 { 2 } else { 12 };
        Counter { heaps, limit: count + 1 + period, period }
    }
}

/// The classes of positions by their image and their counts.
///
/// Each class is one number in a mixed radix, whose lowest digit is the image and whose other
/// digits are the counts. The empty position is in class 0.
pub(super) struct Classes<'a> {
    pub monoid: &'a Monoid,
    pub counters: &'a [Counter],
}

/// A class that some position has, with the least such position.
pub(super) struct Class {
    pub number: usize,
    pub least: Position,
}

impl Classes<'_> {
    /// A number that is above every class.
    pub fn bound(&self) -> usize {
        self.counters
            .iter()
            .map(|counter| counter.limit)
            .fold(self.monoid.order(), usize::saturating_mul)
    }

    /// The class of a position in `class` with one more heap.
    pub fn with_heap(&self, class: usize, heap: Heap) -> usize {
        let image = class % self.monoid.order();
        let mut class = class - image + self.monoid.product(self.monoid.images[heap], image);
        let mut place_value = self.monoid.order();
        for counter in self.counters {
            if counter.heaps.contains(heap) {
                let count = class / place_value % counter.limit;
                class += place_value;
                if count + 1 == counter.limit {
                    class -= counter.period * place_value;
                }
            }
            place_value *= counter.limit;
        }
        class
    }

    pub fn with_heaps(&self, class: usize, heaps: &[Heap]) -> usize {
        heaps.iter().fold(class, |class, &heap| self.with_heap(class, heap))
    }

    /// The least heap of each class that a heap has.
    pub fn generators(&self) -> Vec<Heap> {
        let mut seen = FxHashSet::default();
        let heaps = 0..self.monoid.images.len();
        heaps.filter(|&heap| seen.insert(self.with_heap(0, heap))).skip(1).collect()
    }

    /// Each class that a position has, in the order of their least positions.
    pub fn listed(&self, generators: &[Heap]) -> Vec<Class> {
        let mut listed = vec![Class { number: 0, least: Position::new() }];
        let mut is_listed = vec![false; self.bound()];
        is_listed[0] = true;
        for &heap in generators {
            // The list grows as it is read, so the heap is added as often as it gives new classes.
            let mut next = 0;
            while let Some(smaller) = listed.get(next) {
                budget::checkpoint();
                let number = self.with_heap(smaller.number, heap);
                if !is_listed[number] {
                    is_listed[number] = true;
                    listed.push(Class { number, least: with_heap(&smaller.least, heap) });
                }
                next += 1;
            }
        }
        listed
    }

    /// Whether the second player wins each class's least position. Its options are in earlier
    /// classes.
    pub fn outcomes(&self, code: &TakeAndBreakCode, listed: &[Class]) -> Vec<bool> {
        let mut is_p = vec![false; self.bound()];
        for Class { number: class, least: position } in &listed[1..] {
            budget::checkpoint();
            let has_win = |index: usize| {
                let others =
                    self.with_heaps(self.with_heaps(0, &position[..index]), &position[index + 1..]);
                heap_options(code, position[index]).any(|left| is_p[self.with_heaps(others, &left)])
            };
            let is_new = |&index: &usize| index == 0 || position[index - 1] != position[index];
            is_p[*class] = !(0..position.len()).filter(is_new).any(has_win);
        }
        is_p
    }
}
