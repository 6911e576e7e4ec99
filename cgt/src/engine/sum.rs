//! Sums and negatives of canonical forms.

use super::cache::Cache;
use super::pending::{Pending, canonical_of_pending};
use super::{Game, List, canonical};
use crate::{ByPlayer, Integer, Player};

/// The id of the sum, for two nonzero games in order of id.
static SUMS: Cache<2> = Cache::new();

/// `-g`.
#[inline]
pub(crate) fn negative(g: Game) -> Game {
    g.negative_or(|| match g.number_up_star() {
        Some(value) => value.times(&-Integer::ONE).into(),
        None => Game::intern(ByPlayer::from_fn(|player| {
            g.options(!player).iter().map(|&option| negative(option)).collect()
        })),
    })
}

/// `g + h`.
#[inline]
pub(crate) fn sum(g: Game, h: Game) -> Game {
    match sorted_by_id(g, h) {
        [Game::ZERO, other] => other,
        key => Game::from_id(SUMS.get_or(key, || compute_sum(g, h).id())),
    }
}

/// `g + h`, if a part is 0 or the sum is in the cache.
#[inline]
pub(super) fn known_sum(g: Game, h: Game) -> Option<Game> {
    match sorted_by_id(g, h) {
        [Game::ZERO, other] => Some(other),
        key => SUMS.get(key).map(Game::from_id),
    }
}

#[inline]
pub(super) fn sorted_by_id(g: Game, h: Game) -> [Game; 2] {
    if g.id() <= h.id() { [g, h] } else { [h, g] }
}

/// Whether adding two dicotic games is likely to cost less than searching their sum. The days were
/// chosen by timing Bynum's table.
#[inline]
pub(super) fn is_cheap_to_add(g: Game, h: Game) -> bool {
    g.day().max(h.day()) <= 10
        || g.day().min(h.day()) <= 1
        || (g.is_number_up_star() && h.is_number_up_star())
}

/// `g + h`, by the first shortcut that applies, or else by the definition.
fn compute_sum(g: Game, h: Game) -> Game {
    if let (Some(x), Some(y)) = (g.number_up_star(), h.number_up_star()) {
        return x.plus(y).into();
    }
    // By number translation nobody moves in the number, and the form stays canonical.
    if let Some((number, game)) = [(g, h), (h, g)].into_iter().find(|(x, _)| x.is_number()) {
        return Game::intern(ByPlayer::from_fn(|player| {
            options_plus(game, number, player).collect()
        }));
    }
    if let (Some(minus_g), Some(minus_h)) = (g.known_negative(), h.known_negative())
        && let Some(opposite) = known_sum(minus_g, minus_h)
    {
        return negative(opposite);
    }
    if Pending::is_worth_deferring(g, h) {
        return canonical_of_pending(ByPlayer::from_fn(|player| {
            Pending::options_of(g, h, player).collect()
        }));
    }
    // Moves in the hotter game come first, since they tend to dominate the others at once.
    let (g, h) = if is_known_number_plus_dicotic(g) { (h, g) } else { (g, h) };
    canonical(ByPlayer::from_fn(|player| {
        let mut options: List<_> = options_plus(g, h, player).collect();
        if !(is_known_number_plus_dicotic(h) && has_dominant_move(g, player)) {
            options.extend(options_plus(h, g, player));
        }
        options
    }))
}

/// The player's options in `g`, each with `h` added.
#[inline]
fn options_plus(g: Game, h: Game, player: Player) -> impl Iterator<Item = Game> {
    g.options(player).iter().map(move |&option| sum(option, h))
}

/// Whether the game is dicotic or a number-up-star. Either is a number plus a dicotic game, in which
/// no move changes the stops until a number is reached.
fn is_known_number_plus_dicotic(game: Game) -> bool {
    game.is_dicotic() || game.is_number_up_star()
}

/// Whether the stops show that one move in `g` dominates every move in a summand that is
/// [a number plus a dicotic game](is_known_number_plus_dicotic).
///
/// For Left, let that summand be `h`, and let `d = h - h^L`, which she wins moving first. She must
/// win `g^L - g + d` moving second. If Right moves to `g^L - g^L + d`, she wins. After any other
/// move she has `a - b` plus an infinitesimal, and wins if either stop of `a` is above that of `b`.
fn has_dominant_move(g: Game, player: Player) -> bool {
    let stop = g.stop_game(player);
    if stop == g.stop_game(!player) {
        return false;
    }
    let options = g.options(player);
    let Some(&best) = options.iter().find(|option| option.stop_game(!player) == stop) else {
        return false;
    };
    let has_a_better_stop = |a: Game, b: Game| {
        let (a, b) = (a.profile().stops, b.profile().stops);
        Player::BOTH.into_iter().any(|side| player.view(a[side].compare(b[side])).is_gt())
    };
    // A reply in a number plus a dicotic game keeps its stops or worsens them for the opponent.
    let replies = if is_known_number_plus_dicotic(best) { &[] } else { best.options(!player) };
    options.iter().all(|&other| other == best || has_a_better_stop(best, other))
        && replies.iter().all(|&reply| has_a_better_stop(reply, g))
}
