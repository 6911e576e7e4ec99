//! The canonical form of a game whose options are canonical.

use std::cmp::Ordering;
use std::ops::Bound;

use super::cache::Cache;
use super::probes::{Profile, best_stop};
use super::rounded::RoundedNumber;
use super::simplify::{Candidate, bypass_reversible, undominated};
use super::{Game, List};
use crate::{ByPlayer, Dyadic, Nimber, Player};

/// The value of the game with these options.
pub(crate) fn canonical(given: ByPlayer<List<Game>>) -> Game {
    static PAIRS: Cache<2> = Cache::new();

    if let Some(nimber) = by_mex_rule(&given) {
        return nimber.into();
    }
    let options = ByPlayer::from_fn(|player| undominated(player, &given[player]));
    // Most positions of a ruleset have one best option a side, and the same pairs keep coming up.
    // Equal options are left out, since `[0, 0]` cannot be a key.
    if let (&[left], &[right]) = (&options[Player::Left][..], &options[Player::Right][..])
        && left != right
    {
        return Game::from_id(PAIRS.get_or([left, right], || from_undominated(options).id()));
    }
    from_undominated(options)
}

/// The value of the game with these options, of which none is dominated.
#[inline]
fn from_undominated(options: ByPlayer<List<Game>>) -> Game {
    match by_simplicity_theorem(&options) {
        Some(number) => number,
        None => Game::intern(bypass_reversible(options)),
    }
}

/// The value, if both players have the same long list of nimbers. The mex rule spares such a list
/// a comparison of each with each.
fn by_mex_rule(options: &ByPlayer<List<Game>>) -> Option<Nimber> {
    let left = &options[Player::Left];
    let applies = left.len() > 4
        && *left == options[Player::Right]
        && left.iter().all(|option| option.is_nimber());
    if !applies {
        return None;
    }
    Some(Nimber::mex(left.iter().filter_map(|option| option.as_nimber()).cloned()))
}

/// The value, if it is a number. By the simplicity theorem, if any number is neither at most a Left
/// option nor at least a Right one, then the game is the simplest such number.
///
/// The numbers that fit lie between the best stops that the two players can move to. Such a stop
/// fits too, unless the player has an option that is at least as good as it.
fn by_simplicity_theorem(options: &ByPlayer<List<Game>>) -> Option<Game> {
    let stops = ByPlayer::from_fn(|player| best_stop(player, &options[player]));
    let is_excluded = |player, stop: RoundedNumber| {
        options[player].iter().any(|&option| stop.number.is_at_most_for(player, option))
    };
    if let (Some(left), Some(right)) = (stops[Player::Left], stops[Player::Right]) {
        match left.compare(right) {
            Ordering::Greater => return None,
            Ordering::Equal => {
                let fits = !Player::BOTH.into_iter().any(|player| is_excluded(player, left));
                return fits.then_some(left.number);
            }
            Ordering::Less => {}
        }
    }
    let bound = |player| {
        if let Some(stop) = stops[player]
            && let Some(x) = stop.number.as_number()
        {
            if is_excluded(player, stop) { Bound::Excluded(x) } else { Bound::Included(x) }
        } else {
            Bound::Unbounded
        }
    };
    Dyadic::simplest(bound(Player::Left), bound(Player::Right)).map(Game::from)
}

impl Candidate for Game {
    type Summary = Profile;

    fn summarize(options: &ByPlayer<List<Game>>) -> Profile {
        Profile::of_options(ByPlayer::from_fn(|player| &options[player][..]))
    }

    #[inline]
    fn is_at_most_parent(self, player: Player, parent: &Profile) -> Option<bool> {
        let (a, b) = player.orient(self.profile(), parent);
        a.le(b)
    }

    #[inline]
    fn is_at_most_for(self, player: Player, other: Game) -> bool {
        Game::is_at_most_for(self, player, other)
    }

    #[inline]
    fn moves(self, player: Player) -> impl Iterator<Item = Game> {
        self.options(player).iter().copied()
    }

    fn is_known_number(self) -> bool {
        self.is_number()
    }

    /// Every reply in `x + k.^ + *n` has both stops `x`. If that is better for the player than the
    /// opponent's stop in the parent, no reply reverses, so those of a large nimber are never listed.
    #[inline]
    fn is_known_irreversible(self, player: Player, parent: &Profile) -> bool {
        if !self.is_number_up_star() || self.is_number() {
            return false;
        }
        player.view(self.profile().stops[player].compare(parent.stops[!player])).is_gt()
    }
}
