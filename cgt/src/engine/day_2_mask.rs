//! How a game born by day 3 compares with each of the 22 born by day 2, as a bit mask.
//!
//! That fixes its order with any other such game, as in Wolfe and Fraser's Theorem 1: if `g <= h`
//! fails, then a Left option of `g` is above `h` or a Right option of `h` is below `g`, and that
//! option tells them apart. Day 3 is where most sweeps spend their time.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::{Game, List, canonical};
use crate::{ByPlayer, budget};

/// The 22 games born by day 2. A spent budget must not interrupt the making of the list.
static DAY_2: LazyLock<Vec<Game>> =
    LazyLock::new(|| budget::Scope::default().enter(|| next_day(&next_day(&[Game::ZERO]))));

/// Two bits for each game `p` of day 2, which say of a game `g` whether `p <= g`, and whether
/// `g <= p` fails. Both can only turn on as `g` grows, so the order of games is inclusion of masks.
/// A leading bit is always set, which leaves 0 to mean "not known".
#[derive(Clone, Copy)]
pub(super) struct Day2Mask(pub(super) u64);

impl Day2Mask {
    /// Whether two games are to be compared by their masks. Two games born by day 1 are not, since
    /// the list of day 2 is made by comparing those.
    #[inline]
    pub(super) fn applies_to(g: Game, h: Game) -> bool {
        matches!(g.day().max(h.day()), 2 | 3)
    }

    /// The mask of a game, found with a comparison `le` that uses no masks.
    pub(super) fn of(game: Game, le: impl Fn(Game, Game) -> bool) -> Day2Mask {
        let mut bits = 1;
        for &early in DAY_2.iter() {
            bits = (bits << 1) | u64::from(le(early, game));
            bits = (bits << 1) | u64::from(!le(game, early));
        }
        Day2Mask(bits)
    }

    #[inline]
    pub(super) fn le(self, other: Day2Mask) -> bool {
        self.0 & !other.0 == 0
    }
}

/// Every value whose options are among these few games.
fn next_day(games: &[Game]) -> Vec<Game> {
    let subset = |bits: usize| -> List<Game> {
        (0..games.len())
            .filter(|index| (bits >> index) & 1 == 1)
            .map(|index| games[index])
            .collect()
    };
    // The low bits of a choice pick Left's options, and the high bits pick Right's.
    let choices = 0..1 << (2 * games.len());
    let born =
        choices.map(|bits| canonical(ByPlayer::new(subset(bits), subset(bits >> games.len()))));
    Vec::from_iter(born.collect::<FxHashSet<Game>>())
}

#[cfg(test)]
mod tests {
    use crate::Form;
    use crate::families::day;

    #[test]
    fn day_3_is_ordered_as_by_play() {
        let games = day(3).unwrap();
        for (place, &g) in games.iter().enumerate() {
            for &h in games.iter().skip(place % 7).step_by(7) {
                assert_eq!(g.partial_cmp(&h), Form::from(g).compare(h.into()), "{g} and {h}");
            }
        }
    }
}
