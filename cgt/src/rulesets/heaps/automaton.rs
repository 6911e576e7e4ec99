//! A proof of a period with any saltus, for any take-and-break code.
//!
//! The claim is that past some preperiod, a heap that is larger by p has a value that is larger by
//! the saltus s. Let g be the sequence that goes on so for ever. It is the game's if it obeys the
//! mex rule at every heap n: some option has each value v below g(n), and none has g(n). That
//! speaks only of sums and nim sums, so a finite automaton can test it on the binary digits of n
//! and v, and a search of the automaton's states tests it for all n and v.
//!
//! Write a heap that is past the preperiod as n = r + pQ, where r is in the first period. Its value
//! is g(r) + sQ. A move from it leaves up to three heaps. Each of those either lies in the
//! preperiod, or is r' + pq' with the value g(r') + sq'. The q' add up to Q, less a small carry.
//!
//! The automaton reads Q and v from the lowest digit up. A [`Move`] fixes the amount taken and each
//! r', guesses the digits of each q', and holds the carries of the sums above. A [`State`] is the
//! set of all moves that fit the digits so far.
//!
//! If s is t times 2^a for an odd t, the lowest a digits of a value do not depend on Q. They are
//! compared before the automaton starts, so that the carries stay below t. The rest are the value's
//! *high* digits.
//!
//! There are finitely many states, since every carry is bounded. The claim is proved if each state
//! that can be reached obeys the mex rule when the digits end there.

use std::cmp::Ordering;
use std::collections::VecDeque;

use num_integer::Integer;
use rustc_hash::{FxHashMap, FxHashSet};

use super::period::Periodicity;
use super::removals::{Removals, Repeat};
use crate::budget;

/// One kind of move, as the carries that remain after some digits of Q and v are read.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Move {
    /// The carry in the sum of the q'.
    carry: u32,
    /// The unread high digits of the nim sum of the values of the heaps that lie in the preperiod.
    fixed: u32,
    /// For each heap past the preperiod, the carry in g(r') + sq'.
    heaps: [Option<u32>; 3],
    /// Whether it may take any number of whole periods more, by a repeating digit.
    takes_more: bool,
}

/// The heaps that a move leaves, when each q' is 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct HeapsLeft {
    /// How many counters they hold in all.
    counters: u64,
    /// The lowest a digits of their value.
    low: u32,
    /// Their high digits, as a move whose `carry` and `takes_more` are not yet set.
    high: Move,
}

/// What the automaton knows after some of the lowest digits of Q and v.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    /// Every move that fits those digits, sorted and without repeats.
    moves: Vec<Move>,
    /// The carry in g(r) + sQ, which is the value that heap n is claimed to have.
    target: u32,
    /// How the digits of v so far compare with those of g(n).
    order: Ordering,
}

/// An attempt to prove one claimed period.
struct Proof<'a> {
    removals: &'a Removals,
    /// The values of the heaps to the end of the first period.
    values: Vec<u32>,
    /// The first heap of that period. It is not empty, and the code repeats from there too.
    start: u64,
    /// A multiple of the claimed period and of the code's.
    period: u64,
    /// The number of low digits: a, where the saltus over that period is t times 2^a.
    low_digits: u32,
    /// The odd part t of that saltus, or zero if there is no saltus.
    odd_part: u32,
    /// How many more moves may be made or followed before the proof is given up.
    steps_left: u64,
}

/// Whether the claim, which holds of these first values, is shown to hold for ever in so many steps.
pub(super) fn proves(removals: &Removals, values: &[u32], claim: Periodicity, steps: u64) -> bool {
    Proof::new(removals, values, claim, steps).and_then(Proof::run).is_some()
}

impl Proof<'_> {
    /// Sets up the proof. It gives `None` if too few values are known, or the saltus is too large.
    fn new<'a>(
        removals: &'a Removals,
        known: &[u32],
        claim: Periodicity,
        steps_left: u64,
    ) -> Option<Proof<'a>> {
        let repeat = removals.repeat.unwrap_or(Repeat { start: 1, length: 1 });
        let start = claim.preperiod.max(repeat.start);
        let period = claim.period.lcm(&repeat.length);
        let values = known.get(..usize::try_from(start + period).ok()?)?.to_vec();
        let saltus = u16::try_from(claim.saltus * (period / claim.period)).ok()?;
        let low_digits = if saltus == 0 { 0 } else { saltus.trailing_zeros() };
        let odd_part = u32::from(saltus) >> low_digits;
        Some(Proof { removals, values, start, period, low_digits, odd_part, steps_left })
    }

    /// Searches the automaton's states. It gives `None` if the mex rule fails, or the steps run
    /// out.
    fn run(mut self) -> Option<()> {
        let mut first_moves = self.first_moves()?;
        let (mut seen, mut queue) = (FxHashSet::default(), VecDeque::new());
        // There is a start state for each r and each choice of the low digits of v.
        for heap in self.start..self.start + self.period {
            let (target, own_low) = self.digits(heap);
            self.spend(1 << self.low_digits)?;
            for low in 0..1 << self.low_digits {
                let moves = sorted(first_moves.remove(&(heap, low)).unwrap_or_default());
                queue.push_back(State { moves, target, order: low.cmp(&own_low) });
            }
        }
        // Breadth first, since a false claim usually fails at a heap with few digits.
        while let Some(state) = queue.pop_front() {
            if !state.obeys_mex_rule() {
                return None;
            }
            if !seen.contains(&state) {
                self.spend(1 + 8 * state.moves.len())?;
                queue.extend(state.successors(self.odd_part));
                seen.insert(state);
            }
        }
        Some(())
    }

    /// The high digits of a heap's value, and the low ones.
    fn digits(&self, heap: u64) -> (u32, u32) {
        self.values[heap as usize].div_rem(&(1 << self.low_digits))
    }

    /// Every kind of move before any digit is read, grouped by the r of the heap that it is made
    /// from and by the low digits of its value.
    fn first_moves(&mut self) -> Option<FxHashMap<(u64, u32), Vec<Move>>> {
        let mut moves = FxHashMap::<_, Vec<_>>::default();
        let mut ways = FxHashSet::from_iter([HeapsLeft::default()]);
        for heaps in 0..=self.removals.max_heaps_left() {
            if heaps > 0 {
                ways = self.with_another_heap(&ways)?;
            }
            for (amount, takes_more) in self.amounts(heaps) {
                self.spend(ways.len())?;
                for HeapsLeft { counters, low, high } in &ways {
                    // The move is made from a heap of `counters + amount`, which is written as r +
                    // pQ.
                    let Some(past_start) = (counters + amount).checked_sub(self.start) else {
                        continue;
                    };
                    let (periods, offset) = past_start.div_rem(&self.period);
                    let kind = Move { carry: periods as u32, takes_more, ..*high };
                    moves.entry((self.start + offset, *low)).or_default().push(kind);
                }
            }
        }
        Some(moves)
    }

    /// Every way to leave one heap more than one of these ways does.
    fn with_another_heap(&mut self, ways: &FxHashSet<HeapsLeft>) -> Option<FxHashSet<HeapsLeft>> {
        let mut longer = FxHashSet::default();
        for heap in 1..self.start + self.period {
            self.spend(ways.len())?;
            let (own_high, own_low) = self.digits(heap);
            for &HeapsLeft { counters, low, mut high } in ways {
                if heap < self.start {
                    high.fixed ^= own_high;
                } else {
                    // `None` sorts first, so the first slot is free.
                    high.heaps[0] = Some(own_high);
                    high.heaps.sort_unstable();
                }
                longer.insert(HeapsLeft { counters: counters + heap, low: low ^ own_low, high });
            }
        }
        Some(longer)
    }

    /// The amounts that leave so many heaps, each with whether it stands for more periods too.
    fn amounts(&self, heaps: usize) -> Vec<(u64, bool)> {
        let mut amounts = Vec::new();
        for &first in &self.removals.amounts[heaps] {
            match self.removals.repeat.filter(|repeat| first >= repeat.start) {
                Some(repeat) => {
                    let all = (first..self.start + self.period).step_by(repeat.length as usize);
                    amounts.extend(all.map(|amount| (amount, amount >= self.start)));
                }
                None => amounts.push((first, false)),
            }
        }
        amounts
    }

    /// Counts some steps, and gives `None` if there were not so many left.
    fn spend(&mut self, work: usize) -> Option<()> {
        budget::advance(work);
        self.steps_left = self.steps_left.checked_sub(work as u64)?;
        Some(())
    }
}

impl State {
    /// Whether the rule holds of Q and v, if they have no more digits.
    fn obeys_mex_rule(&self) -> bool {
        let is_reached = self.moves.iter().any(Move::is_complete);
        // The unread digits are zero in v and `target` in g(n), so this compares v with g(n).
        match 0.cmp(&self.target).then(self.order) {
            Ordering::Less => is_reached,
            Ordering::Equal => !is_reached,
            Ordering::Greater => true,
        }
    }

    /// The states after each digit of Q with each digit of v.
    fn successors(&self, odd_part: u32) -> [State; 4] {
        let mut moves: [[Vec<Move>; 2]; 2] = Default::default();
        for kind in &self.moves {
            kind.guess_digits(odd_part, |q, v, next| moves[q as usize][v as usize].push(next));
        }
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(q, v): (u32, u32)| {
            let total = self.target + odd_part * q;
            let (digit, carry) = (total % 2, total / 2);
            State {
                moves: sorted(std::mem::take(&mut moves[q as usize][v as usize])),
                target: carry,
                order: v.cmp(&digit).then(self.order),
            }
        })
    }
}

impl Move {
    /// Whether this is a move from heap n to value v, if Q, v and every q' have no more digits.
    fn is_complete(&self) -> bool {
        self.carry == 0 && self.heaps.iter().flatten().fold(self.fixed, |sum, heap| sum ^ heap) == 0
    }

    /// For each guess at the next digit of every q', visits the digits of Q and v that it gives, and
    /// what is then left to read.
    fn guess_digits(self, odd_part: u32, mut visit: impl FnMut(u32, u32, Move)) {
        let unknowns = self.heaps.iter().flatten().count() + usize::from(self.takes_more);
        // Each bit of `guess` is the next digit of one q', or of the number of extra periods taken.
        for guess in 0..1_u32 << unknowns {
            let (mut next, mut value) = (self, self.fixed);
            for (index, carry) in next.heaps.iter_mut().flatten().enumerate() {
                let total = *carry + odd_part * (guess >> index & 1);
                value ^= total;
                *carry = total / 2;
            }
            next.heaps.sort_unstable();
            let periods = self.carry + guess.count_ones();
            next.carry = periods / 2;
            next.fixed = self.fixed / 2;
            visit(periods % 2, value % 2, next);
        }
    }
}

/// The moves as a set, so that equal states are identical.
fn sorted(mut moves: Vec<Move>) -> Vec<Move> {
    moves.sort_unstable();
    moves.dedup();
    moves.shrink_to_fit();
    moves
}
