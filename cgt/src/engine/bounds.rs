//! Bounds on the [floors](super::floors) of a sum of dicotic games, from the floors of its parts.
//!
//! Every stop here is 0, so all floors speak of the same probes `k.^ + *j`. The eight floors of a
//! game are the lanes of one vector: Left's for `j` in `0..4`, and then Right's.

use std::array::from_fn;

use wide::i16x8;

use super::Game;
use super::floors::{Floor, MAX_FLOOR, UNCAPPED, lower_cap, tepid_floors};
use crate::{ByPlayer, Player};

/// A lower and an upper bound on each floor of a dicotic game.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    lower: i16x8,
    upper: i16x8,
}

/// The bit of a lane's index that is set for Right. The lower bits give the nimber.
const PLAYER_BIT: usize = 4;

impl Bounds {
    /// Whether `g` and `h` are dicotic, and born early enough that any sum of their followers has
    /// floors, even with another such sum added. The floors of a dicotic game are within a few ups
    /// of its birthday.
    pub(super) fn exist_for(g: Game, h: Game) -> bool {
        g.is_dicotic()
            && h.is_dicotic()
            && g.day().saturating_add(h.day()) < MAX_FLOOR as u32 / 2 - 16
    }

    /// The exact floors of one game.
    #[inline(always)]
    pub(super) fn of(game: Game) -> Bounds {
        let floors = to_lanes(game.profile().floors.expect("only games with floors are deferred"));
        Bounds { lower: floors, upper: floors }
    }

    #[inline]
    pub(super) fn of_sum(games: &[Game]) -> Bounds {
        let mut total: Option<Bounds> = None;
        for &game in games {
            if game != Game::ZERO {
                let part = Bounds::of(game);
                total = Some(match total {
                    Some(total) => total.plus(part),
                    None => part,
                });
            }
        }
        total.unwrap_or_else(|| Bounds::of(Game::ZERO))
    }

    /// The bounds of `-G`, given the bounds of each player's options in `G`.
    pub(super) fn of_negative<I: Iterator<Item = Bounds>>(options: impl Fn(Player) -> I) -> Bounds {
        // A cap falls as the floors of the opponent's options rise.
        let mut low_caps = ByPlayer::new(UNCAPPED, UNCAPPED);
        let mut high_caps = low_caps;
        for player in Player::BOTH {
            for option in options(!player) {
                low_caps[player] = lower_cap(low_caps[player], floor_of(option.upper, !player));
                high_caps[player] = lower_cap(high_caps[player], floor_of(option.lower, !player));
            }
        }
        // A player's floor rises with their own cap, and falls with the opponent's. So the best
        // case for one player gives that player's upper bound and the other's lower bound.
        let best_case_for = ByPlayer::from_fn(|favoured| {
            let cap =
                |player| if player == favoured { high_caps[player] } else { low_caps[player] };
            tepid_floors(ByPlayer::from_fn(cap))
        });
        // A player's floor in `-G` is the opponent's floor in `G`.
        Bounds {
            lower: to_lanes(ByPlayer::from_fn(|player| best_case_for[player][!player])),
            upper: to_lanes(ByPlayer::from_fn(|player| best_case_for[!player][!player])),
        }
    }

    /// The bounds of `A + B`, from those of `A` and `B`.
    ///
    /// Probes below `A` and `B` add up to a probe below `A + B`. And a probe below `A + B`, less a
    /// probe above `B`, is below `A`. So for a player `p` with opponent `q`, and for every `i`:
    ///
    /// ```text
    /// floor(A + B)[p][j] >= floor(A)[p][j xor i] + floor(B)[p][i]
    /// floor(A + B)[p][j] <= floor(A)[p][j xor i] - floor(B)[q][i]
    /// ```
    ///
    /// The second line also holds with `A` and `B` swapped. The result is the tightest of them all.
    #[inline(always)]
    fn plus(self, other: Bounds) -> Bounds {
        /// The bounds that the inequalities give for one `i`.
        #[inline(always)]
        fn for_nimber<const I: usize>(a: Bounds, b: Bounds) -> Bounds {
            // In the lane of `[p][j]`, these put `[p][j xor i]`, `[p][i]` and `[q][i]`.
            let at_j_xor_i = |floors| shuffle(floors, |lane| lane ^ I);
            let own_at_i = |floors| shuffle(floors, |lane| (lane & PLAYER_BIT) | I);
            let opponents_at_i = |floors| shuffle(floors, |lane| (!lane & PLAYER_BIT) | I);
            let upper_from_a = at_j_xor_i(a.upper) - opponents_at_i(b.lower);
            let upper_from_b = at_j_xor_i(b.upper) - opponents_at_i(a.lower);
            Bounds {
                lower: at_j_xor_i(a.lower) + own_at_i(b.lower),
                upper: upper_from_a.min(upper_from_b),
            }
        }
        let tightest = |a: Bounds, b: Bounds| Bounds {
            lower: a.lower.max(b.lower),
            upper: a.upper.min(b.upper),
        };
        tightest(
            tightest(for_nimber::<0>(self, other), for_nimber::<1>(self, other)),
            tightest(for_nimber::<2>(self, other), for_nimber::<3>(self, other)),
        )
    }

    /// A guess at how good the game is for the player, so that likely moves are tried first.
    #[inline]
    pub(super) fn score(self, player: Player) -> i32 {
        floor_of(self.lower, player).into_iter().map(i32::from).sum()
    }

    /// Whether the player wins the sum of the two games moving second; `None` if the bounds do not
    /// tell.
    ///
    /// The player does so when their floor in the sum for `j = 0` is at least 0. These are the
    /// inequalities of [`plus`](Bounds::plus) for that `j`, with one `i` in each lane.
    #[inline(always)]
    pub(super) fn wins_sum_moving_second(self, player: Player, other: Bounds) -> Option<bool> {
        let own_lanes = ByPlayer::new(0x0f, 0xf0)[player];
        let negative_lanes = |floors: i16x8| floors.move_mask() & own_lanes;
        let swap_players = |floors| shuffle(floors, |lane| lane ^ PLAYER_BIT);
        if negative_lanes(self.lower + other.lower) != own_lanes {
            return Some(true);
        }
        let upper_from_self = self.upper - swap_players(other.lower);
        let upper_from_other = other.upper - swap_players(self.lower);
        // A lane of the bitwise or is negative if it is negative in either.
        if negative_lanes(upper_from_self | upper_from_other) != 0 { Some(false) } else { None }
    }
}

#[inline(always)]
fn to_lanes(floors: ByPlayer<Floor>) -> i16x8 {
    i16x8::new(from_fn(|lane| floors[Player::BOTH[lane / PLAYER_BIT]][lane % PLAYER_BIT]))
}

/// One player's four lanes.
#[inline(always)]
fn floor_of(floors: i16x8, player: Player) -> Floor {
    from_fn(|j| floors.to_array()[PLAYER_BIT * player as usize + j])
}

/// The vector in which each lane is copied from the lane `source(lane)`.
#[inline(always)]
fn shuffle(floors: i16x8, source: impl Fn(usize) -> usize) -> i16x8 {
    let lanes = floors.to_array();
    i16x8::new(from_fn(|lane| lanes[source(lane)]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::families::dicotic_day;
    use crate::{Form, Nimber};

    #[test]
    fn the_floors_of_a_sum_lie_within_its_bounds() {
        let games = dicotic_day(3).unwrap();
        let shifts = [Game::ZERO, Game::ups(3), Game::ups(2).switch(), Nimber::from(2).into()];
        for (&g, &k) in games.iter().zip(shifts.iter().cycle()) {
            for &h in games {
                let exact = Bounds::of((Form::from(g) + Form::from(h)).value() + k).lower;
                let Bounds { lower, upper } = Bounds::of_sum(&[g, h, k]);
                assert_eq!((lower.max(exact), upper.min(exact)), (exact, exact), "{g} + {h} + {k}");
            }
        }
    }
}
