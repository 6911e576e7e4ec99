//! Sums that are compared without being worked out.
//!
//! Most options of a large sum are dominated or reverse out, and their canonical forms would cost
//! far more than that of the sum itself. So for dicotic games we simplify on pairs of summands, and
//! add up only the pairs that survive.
//!
//! Such a pair is a [`Pending`] sum. It is a [`Candidate`], so the same code simplifies it as does
//! any other option. Two pairs are compared by their [`Bounds`], or if those do not tell, by a
//! [search](sum_search) of the four parts of their difference.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::bounds::Bounds;
use super::simplify::{Candidate, bypass_reversible, undominated};
use super::sum::{is_cheap_to_add, known_sum, sorted_by_id};
use super::{Game, List, canonical, le, negative, parallel, sum, sum_search};
use crate::{ByPlayer, Player};

/// A sum whose parts' birthdays add up to at least this is worth handing to another thread.
const LARGE_BIRTHDAY: u32 = 28;

/// The value of the game whose options are these sums.
pub(crate) fn canonical_of_sums(sums: ByPlayer<List<(Game, Game)>>) -> Game {
    let all_sums = || sums.iter().flatten();
    // The last two conditions make the whole game dicotic, which the bounds rely on.
    let should_defer = all_sums().any(|&(g, h)| Pending::is_worth_deferring(g, h))
        && all_sums().all(|&(g, h)| Bounds::exist_for(g, h))
        && sums.iter().all(|side| !side.is_empty());
    if should_defer {
        canonical_of_pending(
            sums.map(|side| side.iter().map(|&(g, h)| Pending::new(g, h)).collect()),
        )
    } else {
        canonical(sums.map(|side| side.iter().map(|&(g, h)| sum(g, h)).collect()))
    }
}

/// The value of the dicotic game with these options, of which each player has at least one.
pub(super) fn canonical_of_pending(given: ByPlayer<List<Pending>>) -> Game {
    let options = ByPlayer::from_fn(|player| {
        let side = &given[player];
        if is_worth_threads(side) {
            undominated_in_parallel(player, side)
        } else {
            undominated(player, side)
        }
    });
    let add_up = |&Pending([g, h]): &Pending| sum(g, h);
    let survivors = bypass_reversible(options).map(|side| {
        if is_worth_threads(&side) {
            List::from_vec(parallel::map(&side, add_up))
        } else {
            side.iter().map(add_up).collect()
        }
    });
    // The only dicotic number is 0, and in any other dicotic game both players can move.
    if survivors[Player::Left].is_empty() { Game::ZERO } else { Game::intern(survivors) }
}

/// Whether at least two of the sums are large.
fn is_worth_threads(options: &[Pending]) -> bool {
    options.iter().filter(|option| option.is_large()).count() > 1
}

/// What [`undominated`] gives, found by comparing each option with each on several threads.
///
/// Of equal options the first is kept. An option that is to be kept is never marked, so it meets
/// every option that it dominates, in whatever order the pairs finish.
fn undominated_in_parallel(player: Player, options: &[Pending]) -> List<Pending> {
    let dominated: Vec<_> = options.iter().map(|_| AtomicBool::new(false)).collect();
    let mut pairs = Vec::new();
    for i in 0..options.len() {
        for j in 0..i {
            pairs.extend([(i, j), (j, i)]);
        }
    }
    let at_most = |i: usize, j: usize| options[i].is_at_most_for(player, options[j]);
    parallel::for_each(pairs.len(), &|index| {
        let (i, j) = pairs[index];
        if dominated[i].load(Relaxed) || dominated[j].load(Relaxed) {
            return;
        }
        if at_most(i, j) && (i > j || !at_most(j, i)) {
            dominated[i].store(true, Relaxed);
        }
    });
    let mut kept = List::new();
    for (&option, is_dominated) in options.iter().zip(dominated) {
        if !is_dominated.into_inner() {
            kept.push(option);
        }
    }
    kept
}

/// A sum of two dicotic games that has not been worked out. A sum that is known is held as `0 + G`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pending([Game; 2]);

impl Pending {
    #[inline]
    fn new(g: Game, h: Game) -> Pending {
        let total = if is_cheap_to_add(g, h) { Some(sum(g, h)) } else { known_sum(g, h) };
        match total {
            Some(total) => Pending([Game::ZERO, total]),
            None => Pending(sorted_by_id(g, h)),
        }
    }

    /// Whether `g + h` is costly to work out, and has bounds that can stand in for it.
    pub(super) fn is_worth_deferring(g: Game, h: Game) -> bool {
        !is_cheap_to_add(g, h) && Bounds::exist_for(g, h)
    }

    /// The player's options in `g + h`.
    pub(super) fn options_of(g: Game, h: Game, player: Player) -> impl Iterator<Item = Pending> {
        let moves_in_g = g.options(player).iter().map(move |&option| Pending::new(option, h));
        let moves_in_h = h.options(player).iter().map(move |&option| Pending::new(option, g));
        moves_in_g.chain(moves_in_h)
    }

    fn is_large(self) -> bool {
        let Pending([g, h]) = self;
        g != Game::ZERO && g.day().saturating_add(h.day()) >= LARGE_BIRTHDAY
    }
}

impl Candidate for Pending {
    /// The bounds of the parent's negative, ready to be added to those of a sum.
    type Summary = Bounds;

    fn summarize(options: &ByPlayer<List<Pending>>) -> Bounds {
        Bounds::of_negative(|player| options[player].iter().map(|option| Bounds::of_sum(&option.0)))
    }

    #[inline]
    fn is_at_most_parent(self, player: Player, minus_parent: &Bounds) -> Option<bool> {
        // This is at most the parent when the opponent wins their difference moving second.
        Bounds::of_sum(&self.0).wins_sum_moving_second(!player, *minus_parent)
    }

    fn is_at_most_for(self, player: Player, other: Pending) -> bool {
        let (Pending([a, b]), Pending([c, d])) = player.orient(self, other);
        if a == Game::ZERO && c == Game::ZERO {
            return le(b, d);
        }
        // `a + b <= c + d` when Left wins the difference moving second.
        let difference = [negative(a), negative(b), c, d];
        let (minus_lesser, greater) =
            (Bounds::of_sum(&difference[..2]), Bounds::of_sum(&difference[2..]));
        match minus_lesser.wins_sum_moving_second(Player::Left, greater) {
            Some(answer) => answer,
            None => sum_search::is_nonnegative(difference),
        }
    }

    fn moves(self, player: Player) -> impl Iterator<Item = Pending> {
        Pending::options_of(self.0[0], self.0[1], player)
    }

    fn is_known_number(self) -> bool {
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
