//! The nim values of single heaps in a take-and-break game. A period is used as soon as it is proved.

use super::period::{self, NoPeriod, Periodicity};
use super::removals::Removals;
use super::sparse::SparseSpace;
use super::value_sets::ValueSets;
use crate::rulesets::pool;
use crate::{Nimber, budget};

/// The work that makes a number of heaps costly.
const MAX_WORK: u64 = 1 << 30;
/// The least work of a heap.
const OVERHEAD: u64 = 256;
/// The steps that an automaton always gets.
const FEW_STEPS: u64 = 1 << 16;
/// The most steps that it gets.
const MAX_STEPS: u64 = 1 << 25;
/// The most values that are kept from one call to the next.
const MAX_KEPT: usize = 1 << 22;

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
        match *period {
            Some(period) if values.len() as u64 <= heaps => Ok(period),
            _ => period::prove(
                removals,
                &values[..heaps as usize],
                heaps.saturating_pow(3).clamp(FEW_STEPS, MAX_STEPS),
            ),
        }
    })
}

/// Whether the values up to some power of two, of at most so many heaps, are costly.
pub(super) fn is_costly(removals: Removals, heaps: u64) -> bool {
    with_sequence(removals, |sequence| {
        sequence.extend_to(heaps.saturating_sub(1));
        sequence.costly.is_some_and(|costly| costly <= heaps)
    })
}

fn with_sequence<T>(removals: Removals, work: impl FnOnce(&mut Sequence) -> T) -> T {
    let known = pool::take(|sequence: &Sequence| sequence.removals == removals);
    let mut sequence = known.unwrap_or_else(|| Box::new(Sequence::new(removals)));
    let result = work(&mut sequence);
    if sequence.values.len() <= MAX_KEPT {
        pool::give_back(sequence);
    }
    result
}

enum Method {
    Sparse(SparseSpace),
    Sets(ValueSets),
}

struct Sequence {
    removals: Removals,
    method: Method,
    /// They end when a period has been proved.
    values: Vec<u32>,
    period: Option<Periodicity>,
    work: u64,
    /// The first power of two at which the work was above `MAX_WORK`.
    costly: Option<u64>,
}

impl Sequence {
    fn new(removals: Removals) -> Sequence {
        let method = match removals.is_octal() {
            true => Method::Sparse(SparseSpace::new()),
            false => Method::Sets(ValueSets::new(&removals)),
        };
        Sequence { removals, method, values: vec![0], period: None, work: 0, costly: None }
    }

    fn extend_to(&mut self, heap: u64) {
        while self.period.is_none() && self.values.len() as u64 <= heap {
            self.extend();
        }
    }

    fn extend(&mut self) {
        budget::checkpoint();
        let Sequence { removals, method, values, work, .. } = self;
        let value = match method {
            Method::Sparse(space) => space.next(removals, values, work),
            Method::Sets(sets) => sets.next(removals, values, work),
        };
        values.push(value.try_into().unwrap_or_else(|_| budget::out_of_memory()));
        *work += OVERHEAD;
        if values.len().is_power_of_two() {
            budget::reserve(2 * size_of_val(&values[..]));
            // A proof must not cost much more than the values have.
            self.period =
                period::prove(removals, values, (*work / 32).clamp(FEW_STEPS, MAX_STEPS)).ok();
            self.costly = self.costly.or((*work > MAX_WORK).then_some(values.len() as u64));
        }
    }
}
