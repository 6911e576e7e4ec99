//! The nim values of single heaps in a take-and-break game. A period is used as soon as it is proved.

use super::period::{self, NoPeriod, Periodicity};
use super::removals::Removals;
use super::sparse::SparseSpace;
use super::value_sets::ValueSets;
use crate::rulesets::pool;
use crate::{Nimber, budget};

/// The work that makes a number of heaps costly.
const COSTLY_WORK: u64 = 1 << 30;
/// The work that is counted for each heap, besides what its options take.
const WORK_PER_HEAP: u64 = 256;
/// The fewest steps that the automaton is given to prove a period.
const MIN_PROOF_STEPS: u64 = 1 << 16;
/// The most steps that the automaton is given to prove a period.
const MAX_PROOF_STEPS: u64 = 1 << 25;
/// The most values that are kept from one call to the next.
const MAX_KEPT: usize = 1 << 22;

/// The value of one heap.
pub(super) fn nim_value(removals: Removals, heap: u64) -> Nimber {
    with_sequence(removals, |sequence| {
        sequence.extend_to(heap);
        let size = match sequence.period {
            Some(period) => period.value(&sequence.values, heap),
            None => sequence.values[heap as usize].into(),
        };
        Nimber::new(size.into()).expect("no size is negative")
    })
}

/// The period, if the values of up to so many heaps prove one.
pub(super) fn periodicity(removals: Removals, heaps: u64) -> Result<Periodicity, NoPeriod> {
    with_sequence(removals, |sequence| {
        sequence.extend_to(heaps.saturating_sub(1));
        // An earlier call may have looked further, and that must not change the answer.
        let Sequence { removals, values, period, .. } = sequence;
        if let Some(period) = *period
            && values.len() as u64 <= heaps
        {
            return Ok(period);
        }
        let steps = heaps.saturating_pow(3).clamp(MIN_PROOF_STEPS, MAX_PROOF_STEPS);
        period::prove(removals, &values[..heaps as usize], steps)
    })
}

/// Whether the values up to some power of two, of at most so many heaps, are costly.
pub(super) fn is_costly(removals: Removals, heaps: u64) -> bool {
    with_sequence(removals, |sequence| {
        sequence.extend_to(heaps.saturating_sub(1));
        sequence.costly.is_some_and(|costly| costly <= heaps)
    })
}

/// Does `work` on the game's sequence, which is kept in the pool between calls.
fn with_sequence<T>(removals: Removals, work: impl FnOnce(&mut Sequence) -> T) -> T {
    let known = pool::take(|sequence: &Sequence| sequence.removals == removals);
    let mut sequence = known.unwrap_or_else(|| Box::new(Sequence::new(removals)));
    let result = work(&mut sequence);
    if sequence.values.len() <= MAX_KEPT {
        pool::give_back(sequence);
    }
    result
}

/// How the next value is found: by a sparse space for an octal game, and else by sets of values.
enum Method {
    Sparse(SparseSpace),
    Sets(ValueSets),
}

/// The values of one game's heaps, as far as they have been worked out.
struct Sequence {
    removals: Removals,
    method: Method,
    /// The value of each heap from the empty one. No more are added once a period is proved.
    values: Vec<u32>,
    period: Option<Periodicity>,
    /// The work done so far, by a count that is the same on every machine.
    work: u64,
    /// The first power of two at which the work was above `COSTLY_WORK`.
    costly: Option<u64>,
}

impl Sequence {
    fn new(removals: Removals) -> Sequence {
        let method = if removals.is_octal() {
            Method::Sparse(SparseSpace::new())
        } else {
            Method::Sets(ValueSets::new(&removals))
        };
        Sequence { removals, method, values: vec![0], period: None, work: 0, costly: None }
    }

    /// Finds values until this heap has one, or a period is proved.
    fn extend_to(&mut self, heap: u64) {
        while self.period.is_none() && self.values.len() as u64 <= heap {
            self.extend();
        }
    }

    /// Finds the next value, and looks for a period at each power of two.
    fn extend(&mut self) {
        budget::checkpoint();
        let Sequence { removals, method, values, work, .. } = self;
        let value = match method {
            Method::Sparse(space) => space.next(removals, values, work),
            Method::Sets(sets) => sets.next(removals, values, work),
        };
        values.push(value.try_into().unwrap_or_else(|_| budget::out_of_memory()));
        *work += WORK_PER_HEAP;
        if values.len().is_power_of_two() {
            budget::reserve(2 * size_of_val(&values[..]));
            // A proof must not cost much more than the values have.
            let steps = (*work / 32).clamp(MIN_PROOF_STEPS, MAX_PROOF_STEPS);
            self.period = period::prove(removals, values, steps).ok();
            if self.costly.is_none() && *work > COSTLY_WORK {
                self.costly = Some(values.len() as u64);
            }
        }
    }
}
