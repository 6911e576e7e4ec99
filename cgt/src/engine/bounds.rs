//! What the [floors](super::probes) of a sum of dicotic games lie between, from those of its parts.

use std::array::from_fn;

use wide::i16x8;

use super::Game;
use super::probes::{Floor, REACH, UNCAPPED, capped, tepid_floors};
use crate::{ByPlayer, Player};

/// The least and the most that the floors can be. Each vector is Left's floor and then Right's.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    least: i16x8,
    most: i16x8,
}

/// The bit of a lane's number that says whose floor it is in. The lower bits give the nimber.
const PLAYER: usize = 4;

impl Bounds {
    /// Whether there are floors for every sum of followers of these, and of another such pair. The
    /// floors of a dicotic game are within a few ups of its birthday.
    pub(super) fn exist_for(g: Game, h: Game) -> bool {
        g.is_dicotic() && h.is_dicotic() && g.day().saturating_add(h.day()) < REACH as u32 / 2 - 16
    }

    #[inline(always)]
    pub(super) fn of(game: Game) -> Bounds {
        let floors = joined(game.profile().floors.expect("only games with floors are deferred"));
        Bounds { least: floors, most: floors }
    }

    #[inline]
    pub(super) fn of_sum(games: &[Game]) -> Bounds {
        let mut total: Option<Bounds> = None;
        for &game in games {
            if game != Game::ZERO {
                total = Some(total.map_or(Bounds::of(game), |total| total.plus(Bounds::of(game))));
            }
        }
        total.unwrap_or_else(|| Bounds::of(Game::ZERO))
    }

    /// The bounds of the negative of the game whose options have these bounds.
    pub(super) fn opposite_of<I: Iterator<Item = Bounds>>(options: impl Fn(Player) -> I) -> Bounds {
        let [mut low, mut high] = [ByPlayer::new(UNCAPPED, UNCAPPED); 2];
        for player in Player::BOTH {
            for threat in options(!player) {
                low[player] = capped(low[player], half(threat.most, !player));
                high[player] = capped(high[player], half(threat.least, !player));
            }
        }
        // A player's floor rises with their own cap, and falls with the opponent's.
        let floors_if_lucky = ByPlayer::from_fn(|lucky| {
            tepid_floors(ByPlayer::from_fn(|p| if p == lucky { high[p] } else { low[p] }))
        });
        Bounds {
            least: joined(ByPlayer::from_fn(|player| floors_if_lucky[player][!player])),
            most: joined(ByPlayer::from_fn(|player| floors_if_lucky[!player][!player])),
        }
    }

    /// Probes below the parts add up to one below the sum; and a probe below the sum, less one
    /// above one part, is below the other.
    #[inline(always)]
    fn plus(self, other: Bounds) -> Bounds {
        /// What follows from the probes of one part that have the nimber `*J`.
        #[inline(always)]
        fn by<const J: usize>(a: Bounds, b: Bounds) -> Bounds {
            let shifted = |floors| picked(floors, |lane| lane ^ J);
            let own = |floors| picked(floors, |lane| lane & PLAYER | J);
            let opposed = |floors| picked(floors, |lane| !lane & PLAYER | J);
            Bounds {
                least: shifted(a.least) + own(b.least),
                most: (shifted(a.most) - opposed(b.least)).min(shifted(b.most) - opposed(a.least)),
            }
        }
        let both =
            |a: Bounds, b: Bounds| Bounds { least: a.least.max(b.least), most: a.most.min(b.most) };
        both(
            both(by::<0>(self, other), by::<1>(self, other)),
            both(by::<2>(self, other), by::<3>(self, other)),
        )
    }

    /// A guess at how good the game is for the player, so that likely moves are tried first.
    #[inline]
    pub(super) fn promise(self, player: Player) -> i32 {
        half(self.least, player).into_iter().map(i32::from).sum()
    }

    /// Whether the player wins the sum of the two games moving second, if the bounds tell.
    #[inline(always)]
    pub(super) fn sum_holds(self, player: Player, other: Bounds) -> Option<bool> {
        let lanes = ByPlayer::new(0x0f, 0xf0)[player];
        let negative = |floors: i16x8| floors.move_mask() & lanes;
        let swapped = |floors| picked(floors, |lane| lane ^ PLAYER);
        if negative(self.least + other.least) != lanes {
            return Some(true);
        }
        let short = (self.most - swapped(other.least)) | (other.most - swapped(self.least));
        (negative(short) != 0).then_some(false)
    }
}

#[inline(always)]
fn joined(floors: ByPlayer<Floor>) -> i16x8 {
    i16x8::new(from_fn(|lane| floors[Player::BOTH[lane / PLAYER]][lane % PLAYER]))
}

#[inline(always)]
fn half(floors: i16x8, player: Player) -> Floor {
    from_fn(|j| floors.to_array()[PLAYER * player as usize + j])
}

#[inline(always)]
fn picked(floors: i16x8, source: impl Fn(usize) -> usize) -> i16x8 {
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
                let exact = Bounds::of((Form::from(g) + Form::from(h)).value() + k).least;
                let Bounds { least, most } = Bounds::of_sum(&[g, h, k]);
                assert_eq!((least.max(exact), most.min(exact)), (exact, exact), "{g} + {h} + {k}");
            }
        }
    }
}
