//! Who wins, by search and without a canonical form.
//!
//! A [`Sum`] is searched in rounds of growing length. Between them, a [`Solver`] gets a like share
//! of work to replace parts by their values, so a sum is never much slower than its parts' values.

mod moves;
mod node;
mod progress;
mod searcher;
mod small;
mod sum;
mod summand;
mod table;
mod worker;

use std::any::TypeId;
use std::cmp::Ordering;
use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};
use searcher::{Searcher, Settings};
pub use sum::Sum;
pub use summand::Summand;
use worker::Interruption;

use super::{Cycle, Ruleset, Solver, pool};
use crate::{Budget, Game, Nimber, Outcome, Player, budget};

/// Nodes in the first round, which runs on one thread.
const FIRST_ROUND: u64 = 1 << 8;
/// About how many of a budget's steps take as long as one node.
const STEPS_PER_NODE: u64 = 32;
/// The most steps that go to values between two rounds, since the engine never frees what they make.
const MAX_STEPS: u64 = 1 << 27;
/// A value that is born later than this may have too many options to try one by one.
const MAX_BIRTHDAY: u32 = 4096;

/// Finds who wins a [`Sum`] of positions and values, on all cores, and remembers what it learns.
///
/// It stops at the first winning move, so it reaches far larger positions than a [`Solver`]. Its
/// table keeps within the memory of any [`Budget`] around it.
///
/// ```
/// use cgt::rulesets::{Clobber, NoGo, Ruleset, Search};
/// use cgt::{Game, Outcome};
///
/// let board: Clobber = "xoxo|oxox|xoxo".parse()?;
/// let strip: NoGo = "......".parse()?;
/// let mut search = Search::new();
/// assert_eq!(search.outcome(&board.to_sum())?, Outcome::P);
/// assert_eq!(search.outcome(&(board.to_sum() + Game::UP.into()))?, Outcome::L);
/// assert_eq!(search.compare(&strip.to_sum(), &strip.value().into())?, Some(std::cmp::Ordering::Equal));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// If play can come round again, each method gives either that [`Cycle`], or an answer that rests on
/// a win in finitely many moves.
#[derive(Default)]
pub struct Search {
    settings: Settings,
    /// The tables for each type of part.
    searchers: FxHashMap<TypeId, Box<dyn Searcher>>,
    values: Solver<Summand>,
}

impl Search {
    /// A search that knows nothing yet.
    pub fn new() -> Search {
        Search::default()
    }

    /// Does `work` with a search that is kept from call to call while it is small, so that many
    /// quick questions share what they learn.
    pub fn with_shared<T>(work: impl FnOnce(&mut Search) -> T) -> T {
        let mut search = pool::take::<Search>(|_| true).unwrap_or_default();
        let answer = work(&mut search);
        let entries = search.searchers.values().map(|searcher| searcher.entries()).sum::<usize>();
        pool::give_back_if_small(entries + search.values.remembered(), search);
        answer
    }

    /// Keeps about this many sums in a table. By default it is as many as a [`Budget`]'s memory
    /// holds, or 2^24 if that has no limit.
    #[must_use]
    pub fn table_size(self, entries: usize) -> Search {
        let settings = Settings { table_size: Some(entries), ..self.settings };
        Search { settings, ..Search::default() }
    }

    /// Replaces parts by their values up to this [`complexity`](Ruleset::complexity). By default
    /// the limit rises as a search goes on.
    #[must_use]
    pub fn small_parts(self, complexity: u32) -> Search {
        let settings = Settings { small: Some(complexity), ..self.settings };
        Search { settings, ..Search::default() }
    }

    /// Whether `player` wins by moving first.
    pub fn wins_moving_first(&mut self, sum: &Sum, player: Player) -> Result<bool, Cycle<Summand>> {
        let mut sum = if player == Player::Left { sum.clone() } else { -sum.clone() };
        let mut nodes = FIRST_ROUND;
        while sum.value.is_number() || sum.value.day() <= MAX_BIRTHDAY {
            let threads = if nodes == FIRST_ROUND { 1 } else { crate::budget::threads() };
            let (part_type, new_searcher) = sum.searcher();
            let searcher =
                self.searchers.entry(part_type).or_insert_with(|| new_searcher(self.settings));
            match searcher.wins(&sum, nodes, threads) {
                Ok(wins) => return Ok(wins),
                Err(Interruption::TooDeep) => break,
                Err(_) => self.replace_by_values(&mut sum, nodes)?,
            }
            nodes = nodes.saturating_mul(2);
        }
        // Search is no use on a line this long or a value this large, so the solver decides.
        for (part, sign) in &sum.parts {
            sum.value += sign.of(self.values.value(part)?);
        }
        Ok(sum.value.outcome().wins_moving_first(Player::Left))
    }

    /// Who wins.
    pub fn outcome(&mut self, sum: &Sum) -> Result<Outcome, Cycle<Summand>> {
        let left = self.wins_moving_first(sum, Player::Left)?;
        let right = self.wins_moving_first(sum, Player::Right)?;
        Ok(Outcome::from_first_mover(|player| player.orient(left, right).0))
    }

    /// How the values of two sums compare, or `None` if they are confused.
    pub fn compare(&mut self, g: &Sum, h: &Sum) -> Result<Option<Ordering>, Cycle<Summand>> {
        Ok(self.outcome(&(g.clone() - h.clone()))?.sign())
    }

    /// The value of a sum of nimbers and [impartial](Ruleset::is_impartial) positions. It is `None`
    /// for any other sum.
    pub fn grundy(&mut self, sum: &Sum) -> Result<Option<Nimber>, Cycle<Summand>> {
        if !sum.value.is_nimber() || !sum.parts.iter().all(|(part, _)| part.is_impartial()) {
            return Ok(None);
        }
        let mut total = sum.value;
        for part in &sum.parts {
            // The part equals the first nimber with which it makes a second-player win.
            let mut with_nimber =
                Sum { value: Game::ZERO, parts: vec![part.clone()], ..sum.clone() };
            let mut size = 0_u64;
            while self.wins_moving_first(&with_nimber, Player::Left)? {
                size += 1;
                with_nimber.value = Nimber::from(size).into();
            }
            total += with_nimber.value;
        }
        Ok(total.as_nimber().cloned())
    }

    /// The options with which `player` wins, once each, in the order of [`Ruleset::options`].
    pub fn winning_moves<R: Ruleset + Send + Sync + 'static>(
        &mut self,
        position: &R,
        player: Player,
    ) -> Result<Vec<R>, Cycle<Summand>> {
        let (mut seen, mut moves) = (FxHashSet::default(), Vec::new());
        for option in position.options(player) {
            if seen.insert(option.clone()) && !self.wins_moving_first(&option.to_sum(), !player)? {
                moves.push(option);
            }
        }
        Ok(moves)
    }

    /// Replaces each part whose value is found in about the time of so many nodes.
    fn replace_by_values(&mut self, sum: &mut Sum, nodes: u64) -> Result<(), Cycle<Summand>> {
        let mut steps = nodes.saturating_mul(STEPS_PER_NODE) / sum.parts.len().max(1) as u64;
        // Search nearly always beats the value of one position whose ruleset has hooks for it.
        if matches!(&sum.parts[..], [(part, _)] if part.complexity().is_some()) {
            steps /= 16;
        }
        // Giving up on a value needs unwinding, and whatever the attempt makes stays in memory.
        if !cfg!(panic = "unwind")
            || steps > MAX_STEPS
            || budget::is_memory_tight()
            || !budget::has_room(128 * steps as usize)
        {
            return Ok(());
        }
        for (part, sign) in std::mem::take(&mut sum.parts) {
            match Budget::new().steps(steps).run(|| self.values.value(&part)) {
                Ok(value) => sum.value += sign.of(value?),
                Err(_) => sum.parts.push((part, sign)),
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("settings", &self.settings).finish_non_exhaustive()
    }
}
