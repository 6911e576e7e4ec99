//! The order of canonical forms.
//!
//! A comparison takes the cheapest way that settles it: two [masks](super::day_2_mask) that are
//! already known, then the [probes](super::probes), then new masks, and last a cached search.

use super::cache::Cache;
use super::day_2_mask::Day2Mask;
use super::{Game, List};
use crate::Player::{self, Left, Right};
use crate::budget;

/// For the [`key`] of `g <= h`, 1 if that holds and 0 if it does not.
static KNOWN: Cache<2> = Cache::for_searches();

/// Whether `g <= h`.
#[inline]
pub(crate) fn le(g: Game, h: Game) -> bool {
    match (g.known_day_2_mask(), h.known_day_2_mask()) {
        (Some(g_mask), Some(h_mask)) => g_mask.le(h_mask),
        _ => quick_le(g, h).unwrap_or_else(|| slow_le(g, h)),
    }
}

/// Whether `g <= h`; `None` if neither the ids nor the probes tell.
#[inline]
fn quick_le(g: Game, h: Game) -> Option<bool> {
    if g == h { Some(true) } else { g.profile().le(h.profile()) }
}

/// Whether `g <= h`, when the probes do not tell.
fn slow_le(g: Game, h: Game) -> bool {
    if !Day2Mask::applies_to(g, h) {
        return search(g, h);
    }
    let mask = |game: Game| game.day_2_mask_or(|| Day2Mask::of(game, le_without_masks));
    mask(g).le(mask(h))
}

fn le_without_masks(g: Game, h: Game) -> bool {
    quick_le(g, h).unwrap_or_else(|| search(g, h))
}

/// Whether `g <= h`, by the definition, with the answer cached.
fn search(g: Game, h: Game) -> bool {
    // A number-up-star can have a huge game tree, so it is first replaced by a small one if it can be.
    match (g.number_up_star(), h.number_up_star()) {
        (Some(x), Some(y)) => return x.le(y),
        (Some(x), None) if let Some(x) = x.clamped_to_day(h.birthday()) => return le(x.into(), h),
        (None, Some(y)) if let Some(y) = y.clamped_to_day(g.birthday()) => return le(g, y.into()),
        _ => {}
    }
    KNOWN.get_or(key(g, h), || u32::from(!is_refuted(g, h))) == 1
}

/// Whether some `h <= g^L` or some `h^R <= g`, which is when `g <= h` fails. One such pair is
/// enough, so all are tried against the probes, and then against the cache, before any is searched.
#[inline]
fn is_refuted(g: Game, h: Game) -> bool {
    let (lefts, rights) = (options_unless_number(g, Left), options_unless_number(h, Right));
    budget::advance(lefts.len() + rights.len());
    let left_pairs = lefts.iter().map(|&option| (h, option));
    let right_pairs = rights.iter().map(|&option| (option, g));
    let mut undecided = List::new();
    for (a, b) in left_pairs.chain(right_pairs) {
        match quick_le(a, b) {
            Some(true) => return true,
            Some(false) => {}
            None => undecided.push((key(a, b), ())),
        }
    }
    KNOWN.remove_known(&mut undecided) || undecided.into_iter().any(|([a, b], ())| search(a, b))
}

/// The cache's key for `g <= h`. That is the same question as `-h <= -g`, so when both negatives
/// are known, the key is whichever pair begins with the smaller id.
#[inline]
fn key(g: Game, h: Game) -> [Game; 2] {
    if let Some(minus_h) = h.known_negative()
        && minus_h.id() < g.id()
        && let Some(minus_g) = g.known_negative()
    {
        return [minus_h, minus_g];
    }
    [g, h]
}

/// The options that matter in a comparison with a game that is no number. By the number avoidance
/// theorem, a number then has none.
#[inline]
fn options_unless_number(game: Game, player: Player) -> &'static [Game] {
    if game.is_number() { &[] } else { game.options(player) }
}
