//! Subtraction games, impartial and partizan.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::removals::Removals;
use super::{EXPECTED_HEAP, Periodicity, sequence, sorted_nonzero};
use crate::impls::pad;
use crate::rulesets::{Parts, PositionError, Ruleset, pool, text};
use crate::{ByPlayer, Game, Player};

/// One heap in a subtraction game: a player takes a number of counters that is in their set.
///
/// The text is `1 3 4: 10`, or `1 2 | 3: 10` when Left's and Right's sets differ.
///
/// ```
/// use cgt::{Game, rulesets::Subtraction};
///
/// assert_eq!("1 2 3: 4000000001".parse::<Subtraction>()?.value(), Game::STAR);
/// assert_eq!("1 | 2: 1".parse::<Subtraction>()?.value(), Game::from(1));
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Subtraction {
    amounts: Arc<ByPlayer<Vec<u64>>>,
    heap: u64,
}

impl Subtraction {
    /// A heap from which each player may take these amounts.
    ///
    /// # Errors
    ///
    /// An amount is zero, which would let play go on for ever.
    pub fn new(amounts: ByPlayer<&[u64]>, heap: u64) -> Result<Subtraction, PositionError> {
        if amounts.iter().any(|amounts| amounts.contains(&0)) {
            return Err(text::malformed("0", EXPECTED_AMOUNT));
        }
        let amounts = amounts.map(|amounts| {
            let mut amounts = sorted_nonzero(amounts.iter().copied());
            amounts.dedup();
            amounts
        });
        Ok(Subtraction { amounts: Arc::new(amounts), heap })
    }

    /// The same game with a heap of another size.
    fn with_heap(&self, heap: u64) -> Subtraction {
        Subtraction { amounts: self.amounts.clone(), heap }
    }

    /// The amounts that this player may take, smallest first.
    pub fn amounts(&self, player: Player) -> &[u64] {
        &self.amounts[player]
    }

    /// The number of counters.
    pub fn heap(&self) -> u64 {
        self.heap
    }

    /// The value. An impartial game's values are periodic, so once their period has shown
    /// itself, which takes longer for larger amounts, any heap is quick.
    pub fn value(&self) -> Game {
        pool::value(self)
    }

    /// The period of an impartial game's values, if up to so many heaps prove one.
    pub fn periodicity(&self, heaps: u64) -> Option<Periodicity> {
        if !self.is_impartial() {
            return None;
        }
        sequence::periodicity(self.removals(), heaps).ok()
    }

    /// An impartial game's moves as a take-and-break game's: each leaves one heap or none.
    fn removals(&self) -> Removals {
        let amounts = || self.amounts(Player::Left).to_vec();
        Removals { amounts: [amounts(), amounts(), vec![], vec![]], ..Removals::default() }
    }
}

/// What an error asks for in place of a bad amount.
const EXPECTED_AMOUNT: &str = "an amount to take, as a whole number from 1 up";

impl Ruleset for Subtraction {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Subtraction> {
        let rests = self.amounts[player].iter().filter_map(|&take| self.heap.checked_sub(take));
        rests.map(|rest| self.with_heap(rest))
    }

    fn split(&self, parts: &mut Parts<Subtraction>) {
        if !self.is_impartial() {
            return parts.add(self.clone());
        }
        parts.add_value(sequence::nim_value(self.removals(), self.heap).into());
    }

    fn is_impartial(&self) -> bool {
        self.amounts[Player::Left] == self.amounts[Player::Right]
    }
}

impl FromStr for Subtraction {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Subtraction, PositionError> {
        let malformed = || text::malformed(text, "the amounts and a heap, as in `1 3 4: 10`");
        let (amounts, heap) = text.split_once(':').ok_or_else(malformed)?;
        let (left, right) = amounts.split_once('|').unwrap_or((amounts, amounts));
        let (left, right) =
            (text::numbers(left, EXPECTED_AMOUNT)?, text::numbers(right, EXPECTED_AMOUNT)?);
        let heap = heap.trim().parse().map_err(|_| text::malformed(heap, EXPECTED_HEAP))?;
        Subtraction::new(ByPlayer::new(&left, &right), heap)
    }
}

impl fmt::Display for Subtraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sets = self.amounts.iter().take(if self.is_impartial() { 1 } else { 2 });
        let sets = text::join(sets.map(|amounts| text::join(amounts, " ")), " | ");
        pad(f, &format!("{sets}: {}", self.heap))
    }
}

debug_as_display!(quoted: Subtraction);
