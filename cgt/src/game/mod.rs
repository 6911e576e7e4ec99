//! What can be done with a [`Game`]. The engine supplies canonical forms, order and sums.

mod arithmetic;
mod atomic_weight;
mod counts;
mod invariants;
mod named;
mod parity;
mod structure;

use std::cmp::Ordering;

use crate::{ByPlayer, Game, Integer, Outcome, Player, engine};

impl Game {
    /// The value of `{left | right}`.
    ///
    /// ```
    /// use cgt::{Game, game};
    ///
    /// assert_eq!(Game::new([game!(0), game!(-1)], [game!(1)]), game!(1/2));
    /// ```
    pub fn new(
        left: impl IntoIterator<Item = Game>,
        right: impl IntoIterator<Item = Game>,
    ) -> Game {
        engine::canonical(ByPlayer::new(left.into_iter().collect(), right.into_iter().collect()))
    }

    /// The value of the game in which each player has these options.
    pub fn from_options<I: IntoIterator<Item = Game>>(
        mut options: impl FnMut(Player) -> I,
    ) -> Game {
        engine::canonical(ByPlayer::from_fn(|player| options(player).into_iter().collect()))
    }

    /// The value of the game in which each option is the sum of two games. On large dicotic games it
    /// is much faster than [`from_options`](Game::from_options), as it adds only the pairs that survive.
    pub fn from_sums<I: IntoIterator<Item = (Game, Game)>>(
        mut sums: impl FnMut(Player) -> I,
    ) -> Game {
        engine::canonical_of_sums(ByPlayer::from_fn(|player| sums(player).into_iter().collect()))
    }

    /// `self <= other` for Left, and `self >= other` for Right.
    #[inline]
    pub fn is_at_most_for(self, player: Player, other: Game) -> bool {
        let (g, h) = player.orient(self, other);
        engine::le(g, h)
    }

    /// Who wins.
    ///
    /// ```
    /// use cgt::{Outcome, game};
    ///
    /// assert_eq!(game!(^*).outcome(), Outcome::N);
    /// ```
    pub fn outcome(self) -> Outcome {
        Outcome::from_first_mover(|player| !self.is_at_most_for(player, Game::ZERO))
    }

    /// A key for sorting games by birthday and then by structure, the same in every run.
    /// It has nothing to do with which game is greater.
    pub fn sort_key(self) -> impl Ord + Copy + Send + Sync + use<> {
        SortKey(self)
    }

    /// Sorts by [`sort_key`](Game::sort_key). Every call of a slice's own sort is compiled afresh,
    /// so callers share this one.
    pub(crate) fn sort(games: &mut [Game]) {
        games.sort_unstable_by(|a, b| a.structural_order(*b));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct SortKey(Game);

impl Ord for SortKey {
    fn cmp(&self, other: &SortKey) -> Ordering {
        self.0.structural_order(other.0)
    }
}

impl PartialOrd for SortKey {
    fn partial_cmp(&self, other: &SortKey) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialOrd for Game {
    fn partial_cmp(&self, other: &Game) -> Option<Ordering> {
        if self == other {
            Some(Ordering::Equal)
        } else if self <= other {
            Some(Ordering::Less)
        } else {
            (other <= self).then_some(Ordering::Greater)
        }
    }

    #[inline]
    fn le(&self, other: &Game) -> bool {
        engine::le(*self, *other)
    }

    #[inline]
    fn ge(&self, other: &Game) -> bool {
        other <= self
    }

    #[inline]
    fn lt(&self, other: &Game) -> bool {
        self != other && engine::le(*self, *other)
    }

    #[inline]
    fn gt(&self, other: &Game) -> bool {
        other < self
    }
}

macro_rules! from {
    ($($type:ty),*) => {$(
        impl From<$type> for Game {
            fn from(n: $type) -> Game {
                crate::Dyadic::from(n).into()
            }
        }
    )*};
}
crate::scalar::with_whole_numbers!(from);
from!(Integer);
