//! The queue between a solver's search and the thread that works out values.
//!
//! Which positions a search visits does not depend on their values. So the search only records how
//! each position is made of earlier ones, as a stream of entries. These are evaluated in batches,
//! and on a second thread once the first batch is full.
//!
//! For example, `{A + B | -A}` is recorded as `A`, `B`, the end of a Left option, `-A`, the end of
//! a Right option, and the end of the position.

use std::panic::resume_unwind;
use std::sync::{Mutex, mpsc};
use std::thread;

use crate::budget::{self, Scope};
use crate::memo::lock;
use crate::{ByPlayer, Game, Player};

/// Entries per batch sent to the evaluator thread.
const BATCH_SIZE: usize = 1 << 13;
/// Batches that may wait for the evaluator thread before the search blocks.
const MAX_WAITING_BATCHES: usize = 32;

/// A summand of an option, or a marker that ends an option or a position.
#[derive(Clone, Copy, Debug)]
pub(super) enum Entry {
    /// The position at this index among the solver's values, or its negative.
    Solved { index: u32, negated: bool },
    /// A value that is known without search.
    Value(Game),
    /// The entries since the last marker add up to one option of this player.
    EndOfOption(Player),
    /// The options since the last `EndOfPosition` are all those of one position.
    EndOfPosition,
}

impl Entry {
    /// The value in an entry that [`split`](super::Ruleset::split) has written.
    #[inline]
    pub(super) fn known_value(self) -> Game {
        self.value(&[]).expect("only a solver writes markers")
    }

    /// The value of a summand, given the solver's values so far. A marker has none.
    #[inline]
    pub(super) fn value(self, values: &[Game]) -> Option<Game> {
        match self {
            Entry::Solved { index, negated: false } => Some(values[index as usize]),
            Entry::Solved { index, negated: true } => Some(-values[index as usize]),
            Entry::Value(value) => Some(value),
            Entry::EndOfOption(_) | Entry::EndOfPosition => None,
        }
    }
}

/// Collects the positions that a search has finished, each after its options.
pub(super) struct WorkQueue<'a> {
    batch: Vec<Entry>,
    submit: &'a mut dyn FnMut(Vec<Entry>),
}

impl WorkQueue<'_> {
    /// Queues a position, given the entries of its options.
    #[inline]
    pub(super) fn push_position(&mut self, options: impl Iterator<Item = Entry>) {
        self.batch.extend(options);
        self.batch.push(Entry::EndOfPosition);
        if self.batch.len() >= BATCH_SIZE {
            let full = std::mem::replace(&mut self.batch, Vec::with_capacity(2 * BATCH_SIZE));
            (self.submit)(full);
        }
    }
}

/// Runs the search, and appends to `values` the value of each position that it queues.
///
/// The search is `dyn` so that the code for threads is compiled once, and not for every ruleset.
pub(super) fn run(values: &mut Vec<Game>, search: &mut dyn FnMut(&mut WorkQueue)) {
    let values = Mutex::new(values);
    let evaluate = |batch: Vec<Entry>| evaluate_batch(&batch, &mut lock(&values));
    thread::scope(|scope| {
        let mut evaluator = None;
        let mut is_first_batch = true;
        let mut submit = |batch| {
            if is_first_batch && budget::threads() > 1 {
                evaluator = EvaluatorThread::spawn(scope, evaluate);
            }
            is_first_batch = false;
            let Some(running) = &evaluator else { return evaluate(batch) };
            // A send fails only if the thread has unwound. Joining it resumes that unwinding here.
            if running.sender.send(batch).is_err()
                && let Some(unwound) = evaluator.take()
            {
                unwound.join();
            }
        };
        let mut queue = WorkQueue { batch: Vec::new(), submit: &mut submit };
        search(&mut queue);
        let last_batch = queue.batch;
        if let Some(running) = evaluator {
            running.join();
        }
        evaluate(last_batch);
    });
}

/// A thread that evaluates the batches sent to it, in order, under the caller's budget.
struct EvaluatorThread<'scope> {
    sender: mpsc::SyncSender<Vec<Entry>>,
    handle: thread::ScopedJoinHandle<'scope, ()>,
}

impl<'scope> EvaluatorThread<'scope> {
    /// Starts the thread, unless the system refuses one.
    fn spawn(
        scope: &'scope thread::Scope<'scope, '_>,
        evaluate: impl Fn(Vec<Entry>) + Send + 'scope,
    ) -> Option<Self> {
        let (sender, batches) = mpsc::sync_channel(MAX_WAITING_BATCHES);
        let limits = Scope::current();
        let work = move || limits.enter(|| batches.into_iter().for_each(evaluate));
        let handle = thread::Builder::new().spawn_scoped(scope, work).ok()?;
        Some(EvaluatorThread { sender, handle })
    }

    /// Waits until every batch is evaluated. If the thread has unwound, so does this one.
    fn join(self) {
        drop(self.sender);
        if let Err(payload) = self.handle.join() {
            resume_unwind(payload);
        }
    }
}

/// An option as its last summand and the sum of the rest. The engine adds the two only if the
/// option survives simplification.
pub(super) type PendingSum = (Game, Game);

/// Appends the value of each position in the batch.
fn evaluate_batch(batch: &[Entry], values: &mut Vec<Game>) {
    let (mut last, mut rest) = (Game::ZERO, Game::ZERO);
    let mut options = ByPlayer::<Vec<PendingSum>>::default();
    for &entry in batch {
        if let Some(value) = entry.value(values) {
            if value != Game::ZERO {
                (last, rest) = (value, last + rest);
            }
        } else if let Entry::EndOfOption(player) = entry {
            options[player].push((last, rest));
            (last, rest) = (Game::ZERO, Game::ZERO);
        } else {
            values.push(game_with_options(&options));
            for player in Player::BOTH {
                options[player].clear();
            }
        }
    }
}

/// The game whose options are these sums.
pub(super) fn game_with_options(sums: &ByPlayer<Vec<PendingSum>>) -> Game {
    // Adding a number is cheap, so sums with one are not worth putting off.
    if sums.iter().flatten().all(|(_, rest)| *rest == Game::ZERO || rest.is_number()) {
        Game::from_options(|player| sums[player].iter().map(|&(last, rest)| last + rest))
    } else {
        Game::from_sums(|player| sums[player].iter().copied())
    }
}
