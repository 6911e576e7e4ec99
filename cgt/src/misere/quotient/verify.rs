//! Whether a candidate gives every position its outcome, and if not, the least that it gets wrong.
//!
//! It is right if no move leads from its P-portion to its P-portion, and every other position has a
//! move into that, or no move at all. The first is a condition on one heap beside each element.
//!
//! For the second, say that a position X is *stuck* beside an element z if X z is outside the
//! P-portion, and no move in X leads into it. A failure is a position that is stuck beside the
//! identity. X + H is stuck beside z just if X is beside H z, and H is beside X z. So the image of X
//! and the set where it is stuck decide all that follows from it, and there are finitely many such
//! pairs. They are listed in the order of positions. One is dropped if an earlier one has the same
//! image and is stuck wherever it is, since that one would fail first.

use fixedbitset::FixedBitSet;

use super::monoid::{Heap, Monoid, Position, heap_options, with_heap};
use crate::budget;
use crate::rulesets::TakeAndBreakCode;

/// A position, with its image and the elements beside which it is stuck.
#[derive(Clone)]
struct Case {
    position: Position,
    image: usize,
    stuck: FixedBitSet,
}

/// The positions that must be tried beside each further heap.
#[derive(Clone)]
pub(super) struct Verifier {
    cases: Vec<Case>,
    /// The indices of the cases with each image.
    by_image: Vec<Vec<usize>>,
    /// The first heap that has not been tried.
    next_heap: Heap,
}

impl Verifier {
    /// A verifier that has tried only the empty position.
    pub fn new(monoid: &Monoid) -> Verifier {
        let stuck = elements_where(monoid, |z| !monoid.is_p[z]);
        let empty = Case { position: Position::new(), image: Monoid::IDENTITY, stuck };
        let mut by_image = vec![Vec::new(); monoid.order()];
        by_image[Monoid::IDENTITY].push(0);
        Verifier { cases: vec![empty], by_image, next_heap: 1 }
    }

    /// Tries the heaps that the verifier has not yet passed. If one fails, it gives the least
    /// failure, and stays ready to try that heap again with another image.
    pub fn least_failure(&mut self, code: &TakeAndBreakCode, monoid: &Monoid) -> Option<Position> {
        let heaps = self.next_heap..monoid.images.len();
        let no_wins = Vec::from_iter(heaps.clone().map(|heap| without_win(code, monoid, heap)));
        // First, a position in the P-portion fails if a move in one of these heaps leads to
        // another.
        let mut least = None;
        for (heap, no_win) in heaps.clone().zip(&no_wins) {
            let is_wrong = |&z: &usize| monoid.is_p[monoid.product(monoid.images[heap], z)];
            if let Some(z) = no_win.zeroes().find(is_wrong) {
                let failure = with_heap(&monoid.least[z], heap);
                if least.as_ref().is_none_or(|least| failure < *least) {
                    least = Some(failure);
                }
            }
        }
        // Then each heap in turn is added to the cases, in search of a lesser position that is
        // stuck.
        for (heap, no_win) in heaps.zip(&no_wins) {
            let earlier_cases = self.cases.len();
            if heap_options(code, heap).next().is_some() {
                least = self.add_heap(monoid, heap, no_win, least);
            }
            if least.as_ref().is_some_and(|position| position[0] == heap) {
                // The cases with this heap are taken back, since its image may change.
                for case in self.cases.drain(earlier_cases..) {
                    self.by_image[case.image].pop();
                }
                break;
            }
            self.next_heap = heap + 1;
        }
        least
    }

    /// Lists the cases that have this heap as their largest, up to the least failure so far. It gives
    /// that failure, or a lesser one.
    ///
    /// `no_win` is the set of elements beside which no move in this heap leads into the P-portion.
    fn add_heap(
        &mut self,
        monoid: &Monoid,
        heap: Heap,
        no_win: &FixedBitSet,
        least: Option<Position>,
    ) -> Option<Position> {
        // The list grows as it is read, so the heap is added as often as it gives new cases.
        let mut next = 0;
        while let Some(smaller) = self.cases.get(next) {
            next += 1;
            let position = with_heap(&smaller.position, heap);
            if least.as_ref().is_some_and(|least| *least <= position) {
                break;
            }
            let times_heap = &monoid.products[monoid.images[heap]];
            let times_smaller = &monoid.products[smaller.image];
            // X + H is stuck beside z if X is stuck beside H z, and H has no win beside X z.
            let stuck = elements_where(monoid, |z| {
                smaller.stuck[times_heap[z].into()] & no_win[times_smaller[z].into()]
            });
            if stuck[Monoid::IDENTITY] {
                return Some(position);
            }
            let image = times_heap[smaller.image].into();
            // A case that is stuck nowhere never fails, and one that an earlier case covers fails
            // later.
            let same_image: &mut Vec<usize> = &mut self.by_image[image];
            let is_covered_by = |&earlier: &usize| stuck.is_subset(&self.cases[earlier].stuck);
            if !stuck.is_clear() && !same_image.iter().any(is_covered_by) {
                same_image.push(self.cases.len());
                self.cases.push(Case { position, image, stuck });
            }
        }
        least
    }
}

/// The elements beside which no move in this heap leads into the P-portion.
fn without_win(code: &TakeAndBreakCode, monoid: &Monoid, heap: Heap) -> FixedBitSet {
    let images =
        heap_options(code, heap).inspect(|_| budget::checkpoint()).map(|left| monoid.image(&left));
    let options = Vec::from_iter(FixedBitSet::from_iter(images).ones());
    elements_where(monoid, |z| {
        !options.iter().any(|&option| monoid.is_p[monoid.product(option, z)])
    })
}

/// The set of the elements for which `holds` is true, built a word at a time for speed.
fn elements_where(monoid: &Monoid, holds: impl Fn(usize) -> bool) -> FixedBitSet {
    budget::advance(monoid.order() / 8);
    let (order, bits) = (monoid.order(), usize::BITS as usize);
    let word = |first| {
        (first..order.min(first + bits)).rfold(0, |word, z| word << 1 | usize::from(holds(z)))
    };
    FixedBitSet::with_capacity_and_blocks(order, (0..order).step_by(bits).map(word))
}
