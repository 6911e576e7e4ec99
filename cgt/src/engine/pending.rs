//! Sums that are compared without being worked out.
//!
//! Most options of a large sum are dominated or reverse out, and their canonical forms would cost
//! far more than that of the sum itself. So for dicotic games we simplify on pairs of summands, and
//! add up only the pairs that survive.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::bounds::Bounds;
use super::simplify::{Candidate, bypass, undominated};
use super::sum::{by_id, is_small, known_sum};
use super::{Game, List, canonical, contest, le, negative, parallel, sum};
use crate::{ByPlayer, Player};

/// Sums whose parts' birthdays add up to this are worth handing to another thread.
const LARGE: u32 = 28;

/// The value of the game whose options are these sums.
pub(crate) fn canonical_of_sums(sums: ByPlayer<List<(Game, Game)>>) -> Game {
    let all = || sums.iter().flatten();
    if all().any(|&(g, h)| Pending::is_worth_deferring(g, h))
        && all().all(|&(g, h)| Bounds::exist_for(g, h))
        && sums.iter().all(|side| !side.is_empty())
    {
        return canonical_of_pending(
            sums.map(|side| side.iter().map(|&(g, h)| Pending::new(g, h)).collect()),
        );
    }
    canonical(sums.map(|side| side.iter().map(|&(g, h)| sum(g, h)).collect()))
}

/// The value of a dicotic game other than `{ | }`.
pub(super) fn canonical_of_pending(offered: ByPlayer<List<Pending>>) -> Game {
    let is_large = |side: &[Pending]| side.iter().filter(|option| option.is_large()).count() > 1;
    let options = ByPlayer::from_fn(|player| match &offered[player][..] {
        side if is_large(side) => undominated_in_parallel(player, side),
        side => undominated(player, side),
    });
    let total = |&Pending([g, h]): &Pending| sum(g, h);
    let survivors = bypass(options).map(|side| match &side[..] {
        side if is_large(side) => List::from_vec(parallel::map(side, total)),
        side => side.iter().map(total).collect(),
    });
    if survivors[Player::Left].is_empty() { Game::ZERO } else { Game::intern(survivors) }
}

/// Compares each option with each. Of equal options the first is kept, and that one is never
/// passed over, so the result does not depend on the order in which the pairs finish.
fn undominated_in_parallel(player: Player, options: &[Pending]) -> List<Pending> {
    let beaten: Vec<_> = options.iter().map(|_| AtomicBool::new(false)).collect();
    let pairs = (0..options.len()).flat_map(|i| (0..i).flat_map(move |j| [(i, j), (j, i)]));
    let at_most = |i: usize, j: usize| options[i].is_at_most_for(player, options[j]);
    let pairs = Vec::from_iter(pairs);
    parallel::for_each(pairs.len(), &|index| {
        let (i, j) = pairs[index];
        if !beaten[i].load(Relaxed)
            && !beaten[j].load(Relaxed)
            && at_most(i, j)
            && (i > j || !at_most(j, i))
        {
            beaten[i].store(true, Relaxed);
        }
    });
    options
        .iter()
        .zip(beaten)
        .filter_map(|(&option, out)| (!out.into_inner()).then_some(option))
        .collect()
}

/// Two dicotic games, the first of which is 0 if their sum is known.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pending([Game; 2]);

impl Pending {
    #[inline]
    fn new(g: Game, h: Game) -> Pending {
        let total = if is_small(g, h) { Some(sum(g, h)) } else { known_sum(g, h) };
        Pending(total.map_or(by_id(g, h), |total| [Game::ZERO, total]))
    }

    pub(super) fn is_worth_deferring(g: Game, h: Game) -> bool {
        !is_small(g, h) && Bounds::exist_for(g, h)
    }

    pub(super) fn options_of(g: Game, h: Game, player: Player) -> impl Iterator<Item = Pending> {
        let moved_in = move |g: Game, h| g.options(player).iter().map(move |&o| Pending::new(o, h));
        moved_in(g, h).chain(moved_in(h, g))
    }

    fn is_large(self) -> bool {
        let Pending([g, h]) = self;
        g != Game::ZERO && g.day().saturating_add(h.day()) >= LARGE
    }
}

impl Candidate for Pending {
    /// The bounds of the game's negative.
    type Summary = Bounds;

    fn summarize(options: &ByPlayer<List<Pending>>) -> Bounds {
        Bounds::opposite_of(|player| options[player].iter().map(|option| Bounds::of_sum(&option.0)))
    }

    #[inline]
    fn glance(self, player: Player, negated_whole: &Bounds) -> Option<bool> {
        Bounds::of_sum(&self.0).sum_holds(!player, *negated_whole)
    }

    fn is_at_most_for(self, player: Player, other: Pending) -> bool {
        let (Pending([a, b]), Pending([c, d])) = player.orient(self, other);
        if a == Game::ZERO && c == Game::ZERO {
            return le(b, d);
        }
        let difference = [negative(a), negative(b), c, d];
        Bounds::of_sum(&difference[..2])
            .sum_holds(Player::Left, Bounds::of_sum(&difference[2..]))
            .unwrap_or_else(|| contest::is_nonnegative(difference))
    }

    fn moves(self, player: Player) -> impl Iterator<Item = Pending> {
        Pending::options_of(self.0[0], self.0[1], player)
    }

    fn is_avoidable(self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::families::dicotic_day;

    /// Many of these pairs have equal sums, and many are dominated.
    #[test]
    fn comparing_each_with_each_keeps_the_same_options() {
        let games = dicotic_day(3).unwrap();
        for (start, player) in (0..games.len() - 3).zip(Player::BOTH.into_iter().cycle()) {
            let few = &games[start..start + 3];
            let pairs = few.iter().flat_map(|&g| few.iter().map(move |&h| Pending([g, h])));
            let options = Vec::from_iter(pairs);
            assert!(undominated_in_parallel(player, &options) == undominated(player, &options));
        }
    }

    #[test]
    fn only_dicotic_games_are_deferred() {
        let [late, hot] = [Game::up_sum(&12.into()).unwrap(), Game::from(1).switch()];
        for (right, plain) in [(vec![], vec![]), (vec![(hot, late)], vec![hot + late])] {
            let sums = ByPlayer::new(vec![(late, late)], right).map(List::from_vec);
            assert_eq!(canonical_of_sums(sums), Game::new([late + late], plain));
        }
        let sums =
            ByPlayer::new((late, late), (-hot, Game::from(-2))).map(|sum| List::from_slice(&[sum]));
        assert_eq!(canonical_of_sums(sums), Game::new([late + late], [hot - Game::from(2)]));
    }
}
