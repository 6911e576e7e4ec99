//! Periods of nim values, and their proofs.

use std::fmt;

use super::automaton;
use super::removals::Removals;
use crate::budget;

/// From the heap `preperiod` on, a heap that is larger by `period` has a value that is larger by
/// `saltus`. The period is the least, and then so is the preperiod.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Periodicity {
    /// The first heap from which the period holds.
    pub preperiod: u64,
    /// How far apart the heaps are.
    pub period: u64,
    /// How much the values grow in each period.
    pub saltus: u64,
}

/// The heaps that were looked at prove no period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoPeriod {
    /// How many heaps were looked at, from the empty one.
    pub heaps: u64,
    /// A period that the later half of them have, but that is not proved.
    pub apparent: Option<Periodicity>,
}

impl fmt::Display for NoPeriod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the first {} heaps prove no period", self.heaps)?;
        let Some(Periodicity { preperiod, period, saltus }) = self.apparent else { return Ok(()) };
        write!(f, ", though so far they have period {period} and saltus {saltus} from {preperiod}")
    }
}

impl std::error::Error for NoPeriod {}

impl Periodicity {
    /// The value of any heap, given those to the end of the first period.
    pub(super) fn value(self, values: &[u32], heap: u64) -> u128 {
        let periods = heap.saturating_sub(self.preperiod) / self.period;
        let first = values[(heap - periods * self.period) as usize];
        u128::from(first) + u128::from(periods) * u128::from(self.saltus)
    }

    /// The period with this length and saltus, from as early as these values allow.
    fn of(values: &[u32], period: usize, saltus: u32) -> Periodicity {
        let differs =
            |&heap: &usize| values[heap + period].checked_sub(values[heap]) != Some(saltus);
        let preperiod = (0..values.len() - period).rfind(differs).map_or(0, |heap| heap + 1);
        Periodicity { preperiod: preperiod as u64, period: period as u64, saltus: saltus.into() }
    }
}

/// The period, if these first values prove one. An automaton may take so many steps.
pub(super) fn prove(
    removals: &Removals,
    values: &[u32],
    steps: u64,
) -> Result<Periodicity, NoPeriod> {
    if let Some(period) = by_guy_and_smith(removals, values) {
        return Ok(Periodicity::of(values, period, 0));
    }
    let apparent = apparent(values);
    if let Some(claim) = apparent {
        // The automaton could prove any period, but it is slower than a few more values would be.
        let needs_automaton = !removals.unequal && (claim.saltus > 0 || removals.repeat.is_some());
        if needs_automaton && automaton::proves(removals, values, claim, steps) {
            return Ok(claim);
        }
    }
    Err(NoPeriod { heaps: values.len() as u64, apparent })
}

/// The least period that Guy and Smith's theorem proves from these values.
///
/// Let no move take more than k or leave more than m heaps, and let heaps n and n + p have the same
/// value for 0 < s <= n < ms + (m - 1)p + k. Then they do for all n >= s, since the largest heap
/// that a move leaves from a later n + p is at least s + p.
///
/// In Grundy's game, to take p from that heap may make the two equal, so m = 3 gives room to spare.
fn by_guy_and_smith(removals: &Removals, values: &[u32]) -> Option<usize> {
    if removals.repeat.is_some() {
        return None;
    }
    let heaps = if removals.unequal { 3 } else { removals.max_heaps_left().max(1) };
    let known = values.len();
    let max_amount = usize::try_from(removals.max_amount()).ok()?;
    // The theorem reads the first m(s + p) + k values, so this is the greatest s + p that it
    // allows.
    let reach = known.checked_sub(max_amount)? / heaps;
    (1..reach).find(|&period| {
        budget::checkpoint();
        // This is the latest s whose whole range of n is known.
        let start = reach - period;
        values[reach..].iter().rev().eq(values[start..known - period].iter().rev())
    })
}

/// The least period that the later half of the values have, if it fits there twice.
fn apparent(values: &[u32]) -> Option<Periodicity> {
    let later = &values[values.len() / 2..];
    for period in 1..=later.len() / 2 {
        budget::checkpoint();
        let Some(saltus) = later[period].checked_sub(later[0]) else { continue };
        let mut pairs = later.iter().zip(&later[period..]);
        if pairs.all(|(&before, &after)| after.checked_sub(before) == Some(saltus)) {
            return Some(Periodicity::of(values, period, saltus));
        }
    }
    None
}
