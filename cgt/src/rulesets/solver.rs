//! Values of positions, by a memoised search that keeps its own stack.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ruleset::{Sign, Term};
use super::work_queue::{self, Entry, WorkQueue};
use super::{Cycle, Parts, Ruleset};
use crate::{Game, Player, budget};

/// Finds the values, outcomes and winning moves of a [`Ruleset`], and remembers every value.
///
/// Play may be as long as memory allows. Each method returns a [`Cycle`] if it meets a position
/// that can come round again, since such a position is not a short game: see
/// [`Ruleset::to_loopy`].
///
/// ```
/// use cgt::rulesets::{Nim, Solver};
/// use cgt::{Outcome, Player};
///
/// let mut solver = Solver::new();
/// let heaps = Nim::new([3, 4, 5]);
/// assert_eq!(solver.outcome(&heaps), Ok(Outcome::N));
/// assert_eq!(solver.winning_moves(&heaps, Player::Left), Ok(vec![Nim::new([1, 4, 5])]));
/// ```
#[derive(Clone, Debug)]
pub struct Solver<R> {
    /// The index of each solved part's value in `values`.
    indices: FxHashMap<R, u32>,
    values: Vec<Game>,
}

/// A part on the search's stack, which is waiting for its options to be solved.
struct Frame<R> {
    position: R,
    /// The index of the term that holds this part.
    term: usize,
    /// The index of the first term of its options.
    first_option: usize,
}

impl<R> Default for Solver<R> {
    fn default() -> Self {
        Solver { indices: FxHashMap::default(), values: Vec::new() }
    }
}

impl<R: Ruleset> Solver<R> {
    /// A solver that knows nothing yet.
    pub fn new() -> Self {
        Solver::default()
    }

    /// The value of `position`.
    pub fn value(&mut self, position: &R) -> Result<Game, Cycle<R>> {
        // A budget may have stopped the last search before all that it queued was evaluated.
        if self.indices.len() > self.values.len() {
            self.indices.retain(|_, index| (*index as usize) < self.values.len());
        }
        let mut parts = Parts::for_values();
        position.split(&mut parts);
        let mut result = Ok(());
        work_queue::run(&mut self.values, &mut |queue| {
            result = search(&mut self.indices, &mut parts, queue);
        });
        result?;
        Ok(parts.terms.iter().filter_map(|term| term.entry()?.value(&self.values)).sum())
    }

    /// Who wins `position`.
    pub fn outcome(&mut self, position: &R) -> Result<crate::Outcome, Cycle<R>> {
        Ok(self.value(position)?.outcome())
    }

    /// The options with which `player` wins, once each, in the order of [`Ruleset::options`].
    pub fn winning_moves(&mut self, position: &R, player: Player) -> Result<Vec<R>, Cycle<R>> {
        let mut seen = FxHashSet::default();
        let mut moves = Vec::new();
        for option in position.options(player) {
            budget::checkpoint();
            if !self.outcome(&option)?.wins_moving_first(!player) && seen.insert(option.clone()) {
                moves.push(option);
            }
        }
        Ok(moves)
    }

    /// How many values the solver holds.
    pub(super) fn remembered(&self) -> usize {
        self.values.len()
    }
}

/// Solves every part in `parts`, depth first, and replaces each by the index of its value.
///
/// The list of terms doubles as a stack. The options of an unsolved part are pushed on its end, and
/// the scan goes on from the first of them. When the scan runs off the end, those options are all
/// solved, so they are moved to the queue as one position, and the scan goes back to that part.
///
/// `line` holds the parts that are waiting in this way, which form a line of play.
fn search<R: Ruleset>(
    indices: &mut FxHashMap<R, u32>,
    parts: &mut Parts<R>,
    queue: &mut WorkQueue,
) -> Result<(), Cycle<R>> {
    let mut line: Vec<Frame<R>> = Vec::new();
    let mut next = 0;
    loop {
        let Some(term) = parts.terms.get_mut(next) else {
            let Some(done) = line.pop() else { return Ok(()) };
            remember(indices, done.position);
            let options = parts.terms.drain(done.first_option..);
            queue.push_position(options.filter_map(|term| term.entry()));
            next = done.term;
            continue;
        };
        look_up(indices, term);
        let Term::Part { position, .. } = term else {
            next += 1;
            continue;
        };
        let position = position.clone();
        if closes_cycle(&line, &position) {
            let line = line.into_iter().map(|frame| frame.position);
            return Err(Cycle::first_on(line.chain([position])));
        }
        let first_option = parts.terms.len();
        push_options(&position, parts);
        // The options are looked up together so that their cache misses overlap.
        for option in &mut parts.terms[first_option..] {
            look_up(indices, option);
        }
        line.push(Frame { position, term: next, first_option });
        next = first_option;
    }
}

/// Brent's test for a cycle. It compares `position` only with the one at the latest depth that is a
/// power of two. An endless line repeats, so sooner or later it comes back to such a position.
#[inline]
fn closes_cycle<R: Ruleset>(line: &[Frame<R>], position: &R) -> bool {
    let Some(power) = line.len().checked_ilog2() else { return false };
    line[(1 << power) - 1].position == *position
}

/// Replaces a part by the index of its value, if it is solved.
#[inline]
fn look_up<R: Ruleset>(indices: &FxHashMap<R, u32>, term: &mut Term<R>) {
    if let Term::Part { position, sign } = term
        && let Some(&index) = indices.get(position)
    {
        *term = Term::Entry(Entry::Solved { index, negated: *sign == Sign::Minus });
    }
}

/// Gives `position` the next index, which is where the queue will put its value.
fn remember<R: Ruleset>(indices: &mut FxHashMap<R, u32>, position: R) {
    if indices.len() == indices.capacity() {
        budget::reserve(2 * indices.len() * size_of::<(R, u32)>());
    }
    let index = indices.len().try_into().unwrap_or_else(|_| budget::out_of_memory());
    indices.insert(position, index);
}

/// Appends the parts of each option, with a marker after each option.
fn push_options<R: Ruleset>(position: &R, parts: &mut Parts<R>) {
    for player in Player::BOTH {
        for option in position.options(player) {
            budget::checkpoint();
            option.split(parts);
            parts.terms.push(Term::Entry(Entry::EndOfOption(player)));
        }
    }
}
