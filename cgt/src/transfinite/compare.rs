//! The order between short games, surreal numbers and transfinite nimbers.
//!
//! The transfinite value always stands on the left. A second `PartialEq` for `Game` would stop
//! `game == 3.into()` from compiling, for every user.

use std::cmp::Ordering;

use super::{Surreal, TransfiniteNimber};
use crate::{Game, Nimber, Player};

impl PartialOrd<Game> for Surreal {
    /// A number that is not dyadic equals neither stop, so the stops decide, however near it is.
    fn partial_cmp(&self, game: &Game) -> Option<Ordering> {
        if let Ok(short) = Game::try_from(self) {
            return short.partial_cmp(game);
        }
        let [left, right] = Player::BOTH.map(|player| self.cmp(&game.stop(player).into()));
        (left == right).then_some(left)
    }
}

impl PartialOrd<Game> for TransfiniteNimber {
    /// All nimbers born after a game compare with it alike, the infinite ones included.
    fn partial_cmp(&self, game: &Game) -> Option<Ordering> {
        let short = match Nimber::try_from(self) {
            Ok(finite) => Game::from(finite),
            Err(_) => game.remote_star(),
        };
        short.partial_cmp(game)
    }
}

impl PartialOrd<Surreal> for TransfiniteNimber {
    /// A nimber other than 0 is confused with 0, and is infinitesimal even beside `1/ω`.
    fn partial_cmp(&self, number: &Surreal) -> Option<Ordering> {
        if number.is_zero() && !self.size().is_zero() {
            return None;
        }
        Some(number.sign().reverse())
    }
}

impl PartialOrd for TransfiniteNimber {
    fn partial_cmp(&self, other: &TransfiniteNimber) -> Option<Ordering> {
        (self == other).then_some(Ordering::Equal)
    }
}

macro_rules! equal_by_order {
    ($($first:ty: $second:ty),+) => {$(
        impl PartialEq<$second> for $first {
            fn eq(&self, other: &$second) -> bool {
                self.partial_cmp(other) == Some(Ordering::Equal)
            }
        }
    )+};
}

equal_by_order!(Surreal: Game, TransfiniteNimber: Game, TransfiniteNimber: Surreal);
