//! Who wins a game that may go on for ever.

use std::cmp::Ordering;
use std::fmt;

use crate::{Outcome, Player};

/// The outcome class of a loopy game, in which endless play is a draw.
///
/// The classes are partly ordered: one is at least another if Left does at least as well in it,
/// whoever starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum LoopyOutcome {
    /// Left wins, whoever starts.
    L,
    /// Right wins, whoever starts.
    R,
    /// Whoever starts wins.
    N,
    /// Whoever starts loses.
    P,
    /// A draw, whoever starts.
    D,
    /// Left wins moving first, and otherwise it is a draw.
    NHat,
    /// Left wins if Right starts, and otherwise it is a draw.
    PHat,
    /// Right wins moving first, and otherwise it is a draw.
    NCheck,
    /// Right wins if Left starts, and otherwise it is a draw.
    PCheck,
}

use LoopyOutcome::{D, L, N, NCheck, NHat, P, PCheck, PHat, R};

/// The winner in each row or column of `TABLE`, from the best for Left. `None` is a draw.
const WINNERS: [Option<Player>; 3] = [Some(Player::Left), None, Some(Player::Right)];

/// The classes, with a row for each winner when Left starts, and a column for each when Right does.
const TABLE: [LoopyOutcome; 9] = [L, NHat, N, PHat, D, NCheck, P, PCheck, R];

impl LoopyOutcome {
    /// The class with these winners for each first player; `None` is a draw.
    pub(super) fn from_winners(mut winner: impl FnMut(Player) -> Option<Player>) -> LoopyOutcome {
        let [row, column] = Player::BOTH.map(|first| match winner(first) {
            Some(Player::Left) => 0,
            None => 1,
            Some(Player::Right) => 2,
        });
        TABLE[3 * row + column]
    }

    /// Who wins when `first` starts; `None` for a draw.
    pub fn winner(self, first: Player) -> Option<Player> {
        WINNERS[self.rank(first)]
    }

    /// Whether `player` wins or draws when `first` starts.
    pub fn survives(self, player: Player, first: Player) -> bool {
        self.winner(first) != Some(!player)
    }

    /// The outcome when draws count as wins for `favoured`: ô for Left, and ǒ for Right.
    pub fn biased(self, favoured: Player) -> Outcome {
        Outcome::from_first_mover(|first| self.winner(first).unwrap_or(favoured) == first)
    }

    /// The row or the column in the table: 0 is best for Left.
    fn rank(self, first: Player) -> usize {
        let index = TABLE.iter().take_while(|&&class| class != self).count();
        first.orient(index / 3, index % 3).0
    }
}

impl From<Outcome> for LoopyOutcome {
    fn from(outcome: Outcome) -> LoopyOutcome {
        Self::from_winners(|first| {
            Some(if outcome.wins_moving_first(first) { first } else { !first })
        })
    }
}

impl PartialOrd for LoopyOutcome {
    fn partial_cmp(&self, other: &LoopyOutcome) -> Option<Ordering> {
        let [left, right] = Player::BOTH.map(|first| other.rank(first).cmp(&self.rank(first)));
        product_order(left, right)
    }
}

/// The product order on two comparisons.
pub(super) fn product_order(a: Ordering, b: Ordering) -> Option<Ordering> {
    match (a, b) {
        (Ordering::Less, Ordering::Greater) | (Ordering::Greater, Ordering::Less) => None,
        _ => Some(a.then(b)),
    }
}

impl fmt::Display for LoopyOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::impls::pad(f, &format!("{self:?}"))
    }
}
