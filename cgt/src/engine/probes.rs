//! Comparing two games through the probes `x + k.^ + *j`, which settles most comparisons at once.
//!
//! If a probe lies between `G` and `H`, then `G <= H`. If a probe is below `G` and not below `H`,
//! then `G <= H` fails. A game's [floors](super::floors) say which probes are below and above it.
//! The number `x` is the game's own stop, so this serves hot games as well as infinitesimals.

use std::array::from_fn;

use super::floors::{Floor, MAX_FLOOR, UNCAPPED, for_some_nimber, lower_cap, tepid_floors};
use super::number_up_star::ups_to_outweigh;
use super::rounded::RoundedNumber;
use super::{Game, NumberUpStar};
use crate::ByPlayer;
use crate::Player::{self, Left, Right};

/// A game's stops, refined by its floors.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Profile {
    pub(super) stops: ByPlayer<RoundedNumber>,
    /// `None` if a floor of this game, or of an option that it depends on, exceeds [`MAX_FLOOR`].
    pub(super) floors: Option<ByPlayer<Floor>>,
}

impl Profile {
    /// The profile of a number-up-star, whose number is `stop`.
    pub(super) fn of_compact(value: &NumberUpStar, stop: RoundedNumber) -> Profile {
        let stops = ByPlayer::new(stop, stop);
        let ups = match value.ups.to_i64() {
            Some(ups) if ups.unsigned_abs() <= MAX_FLOOR as u64 => ups as i16,
            _ => return Profile { stops, floors: None },
        };
        // A probe is below the value when the ups in their difference outweigh its nimber.
        let star = value.star.size().to_usize();
        let ups_needed = |j: usize| ups_to_outweigh(star.map(|star| star ^ j));
        let left = from_fn(|j| ups - ups_needed(j));
        let right = from_fn(|j| -ups - ups_needed(j));
        Profile { stops, floors: Some(ByPlayer::new(left, right)) }
    }

    /// The profile of a game that is no number, from any of its forms.
    pub(super) fn of_options(options: ByPlayer<&[Game]>) -> Profile {
        let stops = ByPlayer::from_fn(|player| {
            best_stop(player, options[player])
                .expect("a game in which a player cannot move is a number")
        });
        let left_cap = cap(Left, options[Right], stops[Right].number);
        let right_cap = cap(Right, options[Left], stops[Left].number);
        let (Some(left_cap), Some(right_cap)) = (left_cap, right_cap) else {
            return Profile { stops, floors: None };
        };
        let caps = ByPlayer::new(left_cap, right_cap);
        let is_hot = stops[Left].number != stops[Right].number;
        let floors = if is_hot { caps } else { tepid_floors(caps) };
        let is_in_range = floors.iter().flatten().all(|k| k.abs() <= MAX_FLOOR);
        Profile { stops, floors: is_in_range.then_some(floors) }
    }

    /// Whether this game is at most the other; `None` if neither the stops nor the probes tell.
    #[inline]
    pub(super) fn le(&self, other: &Profile) -> Option<bool> {
        // Call this game G and the other H. Then G < H if G's Left stop is below H's Right stop.
        let inner_stops = self.stops[Left].compare(other.stops[Right]);
        if inner_stops.is_lt() {
            return Some(true);
        }
        // G <= H needs each stop of G to be at most the same stop of H.
        let stops = ByPlayer::from_fn(|player| self.stops[player].compare(other.stops[player]));
        if stops[Left].is_gt() || stops[Right].is_gt() {
            return Some(false);
        }
        // Two floors speak of the same probes only if they are measured from the same stop.
        let (g, h) = (self.floors.as_ref()?, other.floors.as_ref()?);
        if inner_stops.is_eq() && for_some_nimber(g[Right], h[Left], |a, b| a + b >= 0) {
            // Some probe lies between G and H.
            return Some(true);
        }
        // These use `&` and `|` so that they have no branches.
        let probe_below_only_g =
            stops[Right].is_eq() & for_some_nimber(g[Left], h[Left], |a, b| a > b);
        let probe_above_only_h =
            stops[Left].is_eq() & for_some_nimber(h[Right], g[Right], |a, b| a > b);
        if probe_below_only_g | probe_above_only_h { Some(false) } else { None }
    }
}

/// The best stop that the player can reach by moving to one of the options; `None` with no options.
pub(super) fn best_stop(player: Player, options: &[Game]) -> Option<RoundedNumber> {
    let stops = options.iter().map(|option| option.profile().stops[!player]);
    stops.max_by(|a, b| player.view(a.compare(*b)))
}

/// The player's cap, in a game where the opponent has these options and this stop. It is `None` if
/// an option that matters has no floors.
#[inline]
fn cap(player: Player, opponent_options: &[Game], opponent_stop: Game) -> Option<Floor> {
    let mut cap = UNCAPPED;
    for option in opponent_options {
        let profile = option.profile();
        // An option with a worse stop for the opponent rules out no probe.
        if profile.stops[player].number == opponent_stop {
            cap = lower_cap(cap, profile.floors?[!player]);
        }
    }
    Some(cap)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::floors::NIMBERS;
    use crate::families::day;
    use crate::{Form, Nimber};

    #[test]
    fn floors_do_not_depend_on_the_form() {
        let games = day(2).unwrap();
        for (&g, &h) in games.iter().flat_map(|g| games.iter().map(move |h| (g, h))) {
            let (left, right) = ([g, Game::ZERO], [h]);
            let value = Game::new(left, right);
            let floors = || Profile::of_options(ByPlayer::new(&left, &right)).floors;
            assert!(value.is_number() || floors() == value.profile().floors, "{{{g}, 0 | {h}}}");
        }
    }

    #[test]
    fn floors_are_exact_by_play() {
        let shifts =
            [Game::ZERO, Game::UP + Game::STAR, Game::ups(-3) + Game::from(Nimber::from(2))];
        for game in day(3).unwrap().iter().zip(shifts.iter().cycle()).map(|(&g, &h)| g + h) {
            let Profile { stops, floors } = *game.profile();
            for (player, j) in
                Player::BOTH.into_iter().flat_map(|p| (0..NIMBERS).map(move |j| (p, j)))
            {
                let below = |k: i16| {
                    let ups = Game::ups(k * i16::from(player.sign()));
                    let probe = stops[!player].number + ups + Game::from(Nimber::from(j as u64));
                    let order = Form::from(probe).compare(game.into());
                    order.is_some_and(|order| player.view(order).is_le())
                };
                let k = floors.unwrap()[player][j];
                assert!(below(k) && !below(k + 1), "{game} {player:?} *{j}");
            }
        }
    }
}
