//! Who wins a sum of up to four dicotic games, found by search and without adding them up.
//!
//! Four parts are what it takes to compare two [pending](super::pending) sums. The search is cut
//! short wherever the [bounds](super::bounds) of a position tell who wins it.

use std::cmp::Reverse;

use super::bounds::Bounds;
use super::cache::Cache;
use super::sum::{is_cheap_to_add, sorted_by_id};
use super::{Game, List, le, negative, sum};
use crate::Player::Left;
use crate::budget;

/// The parts of a sum, padded with zeros.
type Parts = [Game; 4];

/// For sorted parts, 1 if their sum is at least 0, and 0 if it is not.
static KNOWN: Cache<4> = Cache::for_searches();

/// A move of Left's that the bounds show neither to win nor to lose.
struct UndecidedMove {
    /// The option that replaces one of the parts.
    option: Game,
    /// Moves with higher scores are searched first.
    score: i32,
}

/// Whether the sum is at least 0.
pub(super) fn is_nonnegative(mut parts: Parts) -> bool {
    for index in 0..parts.len() {
        merge_cheap_parts(&mut parts, index);
    }
    search(parts)
}

/// Cancels the part at `index` against its negative, or adds to it those that are cheap to add.
#[inline]
fn merge_cheap_parts(parts: &mut Parts, index: usize) {
    for other in (0..parts.len()).filter(|&other| other != index) {
        let (g, h) = (parts[index], parts[other]);
        if g != Game::ZERO && h != Game::ZERO {
            if g == negative(h) {
                (parts[index], parts[other]) = (Game::ZERO, Game::ZERO);
            } else if is_cheap_to_add(g, h) {
                (parts[index], parts[other]) = (sum(g, h), Game::ZERO);
            }
        }
    }
}

/// The parts in order of id, so that zeros come first and one sum has one key in the cache.
#[inline]
fn sorted(mut parts: Parts) -> Parts {
    // These five swaps are a sorting network for four items.
    for (i, j) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        [parts[i], parts[j]] = sorted_by_id(parts[i], parts[j]);
    }
    parts
}

/// Whether the sum is at least 0, with no more merging of its parts.
fn search(parts: Parts) -> bool {
    match sorted(parts) {
        // With only two parts left, this is an ordinary comparison.
        [_, Game::ZERO, g, h] => le(negative(g), h),
        parts => {
            // Right wins the sum moving first exactly when Left so wins its negative.
            let right_loses_first = || u32::from(!left_wins_first(parts.map(negative)));
            KNOWN.get_or(parts, right_loses_first) == 1
        }
    }
}

/// Whether Left has a move to a sum that is at least 0. One such move is enough, so all moves are
/// tried against the bounds, and then against the cache, before any is searched.
fn left_wins_first(parts: Parts) -> bool {
    let mut undecided = List::new();
    for moved in 0..parts.len() {
        let is_repeat = moved > 0 && parts[moved] == parts[moved - 1];
        if parts[moved] == Game::ZERO || is_repeat {
            continue;
        }
        let mut next = parts;
        next[moved] = Game::ZERO;
        let other_parts = Bounds::of_sum(&next);
        let options = parts[moved].options(Left);
        budget::advance(2 * options.len());
        for &option in options {
            next[moved] = option;
            let bounds = Bounds::of(option);
            match other_parts.wins_sum_moving_second(Left, bounds) {
                Some(true) => return true,
                Some(false) => {}
                None => {
                    let score = other_parts.score(Left) + bounds.score(Left);
                    undecided.push((sorted(next), UndecidedMove { option, score }));
                }
            }
        }
    }
    if KNOWN.remove_known(&mut undecided) {
        return true;
    }
    undecided.sort_by_key(|(_, undecided_move)| Reverse(undecided_move.score));
    for (mut next, UndecidedMove { option, .. }) in undecided {
        if let Some(moved) = next.iter().position(|&part| part == option) {
            merge_cheap_parts(&mut next, moved);
        }
        if search(next) {
            return true;
        }
    }
    false
}
