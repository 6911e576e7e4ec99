//! Nim, and Poker Nim, in which counters can be put back.

use std::fmt;
use std::str::FromStr;

use super::{EXPECTED_HEAP, distinct_heaps, sorted_nonzero};
use crate::impls::pad;
use crate::rulesets::error::Fault;
use crate::rulesets::{Parts, PositionError, Ruleset, text};
use crate::{ByPlayer, Game, Nimber, Outcome, Player};

/// A position of Nim: a player takes any number of counters from one heap. The text is `3 4 5`.
///
/// ```
/// use cgt::{Game, rulesets::Nim};
///
/// assert_eq!(Nim::new([1, 2, 3]).value(), Game::ZERO);
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Nim {
    heaps: Vec<u64>,
}

impl Nim {
    /// Heaps of these sizes, whose order makes no difference.
    pub fn new(heaps: impl IntoIterator<Item = u64>) -> Nim {
        Nim { heaps: sorted_nonzero(heaps) }
    }

    /// The heaps that are not empty, smallest first.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// The value, by Bouton's rule.
    pub fn value(&self) -> Game {
        Nimber::from(self.heaps.iter().fold(0, |sum, heap| sum ^ heap)).into()
    }

    /// Who wins if the last player to move loses. By Bouton's rule, it is who wins in normal play,
    /// unless no heap has more than one counter.
    pub fn misere_outcome(&self) -> Outcome {
        let is_reversed = self.heaps.iter().all(|&heap| heap == 1);
        if (self.value() == Game::ZERO) == is_reversed { Outcome::N } else { Outcome::P }
    }
}

impl Ruleset for Nim {
    fn options(&self, _: Player) -> impl IntoIterator<Item = Nim> {
        distinct_heaps(&self.heaps).flat_map(|(heap, others)| {
            (0..heap).map(move |rest| Nim::new(others.clone().chain([rest])))
        })
    }

    fn split(&self, parts: &mut Parts<Nim>) {
        parts.add_value(self.value());
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn components(&self) -> Vec<Nim> {
        self.heaps.iter().map(|&heap| Nim::new([heap])).collect()
    }
}

impl FromStr for Nim {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Nim, PositionError> {
        text::numbers(text, EXPECTED_HEAP).map(Nim::new)
    }
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &text::join(&self.heaps, " "))
    }
}

/// A position of Poker Nim: Nim in which each player keeps the counters that they take, and may
/// instead put some of them on a heap or start a new heap with them.
///
/// Play can go round in circles, so this is a loopy game. The text gives the heaps, then Left's
/// and Right's reserves: `3 4 5; 2 | 0`.
///
/// ```
/// use cgt::rulesets::{Nim, PokerNim, Ruleset};
///
/// let position: PokerNim = "1 2; 1 | 0".parse()?;
/// assert!(position.to_loopy() == Nim::new([1, 2]).value().into());
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PokerNim {
    table: Nim,
    reserves: ByPlayer<u64>,
}

impl PokerNim {
    /// These heaps, with this many counters in each player's hand.
    ///
    /// # Errors
    ///
    /// There are 2^64 counters or more in all, which one heap could not hold.
    pub fn new(heaps: Nim, reserves: ByPlayer<u64>) -> Result<PokerNim, PositionError> {
        let mut counters = heaps.heaps.iter().chain(reserves.iter()).copied();
        if counters.try_fold(0, u64::checked_add).is_none() {
            return Err(Fault::TooLarge { limit: u64::MAX, unit: "counters" }.error());
        }
        Ok(PokerNim { table: heaps, reserves })
    }

    /// The heaps that are not empty, smallest first.
    pub fn heaps(&self) -> &[u64] {
        self.table.heaps()
    }

    /// The counters in this player's hand.
    pub fn reserve(&self, player: Player) -> u64 {
        self.reserves[player]
    }
}

impl Ruleset for PokerNim {
    fn options(&self, player: Player) -> impl IntoIterator<Item = PokerNim> {
        // The player shares one heap and their reserve anew between the two.
        let reshare = move |heap: u64, others: Vec<u64>| {
            let total = heap + self.reserves[player];
            (0..=total).filter(move |&size| size != heap).map(move |size| {
                let mut reserves = self.reserves;
                reserves[player] = total - size;
                PokerNim { table: Nim::new(others.iter().copied().chain([size])), reserves }
            })
        };
        let on_old_heaps = distinct_heaps(self.heaps())
            .flat_map(move |(heap, others)| reshare(heap, others.collect()));
        on_old_heaps.chain(reshare(0, self.heaps().to_vec()))
    }
}

impl FromStr for PokerNim {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<PokerNim, PositionError> {
        let (heaps, reserves) = text.split_once(';').unwrap_or((text, "0|0"));
        let heaps = heaps.parse()?;
        if let Some((left, right)) = reserves.split_once('|')
            && let (Ok(left), Ok(right)) = (left.trim().parse(), right.trim().parse())
        {
            return PokerNim::new(heaps, ByPlayer::new(left, right));
        }
        Err(text::malformed(reserves, "Left's and Right's reserves, as in `2 | 0`"))
    }
}

impl fmt::Display for PokerNim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &format!("{}; {}", self.table, text::join(self.reserves.iter(), " | ")))
    }
}

debug_as_display!(quoted: Nim, PokerNim);
