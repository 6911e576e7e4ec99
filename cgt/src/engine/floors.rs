//! Floors, which say which probes lie below and above a game, and how they follow from its options.
//!
//! A *probe* is a game `x + k.^ + *j`, for a number `x` and `j < 4`. Take for `x` the Right stop of
//! a game `G`. Since `^` is positive, the probes below `G` with one `j` are those up to some `k`. That
//! `k` is Left's *floor* for `j`. Right's floor is Left's floor in `-G`. For example, Left's floor in
//! `^^` is 2 for `j = 0`, and it is 0 for `j = 1`, since `^^ >= *` but `^^` is confused with `^*`.
//!
//! Floors take less room than one bit for each probe, and cover thousands of ups. They can also be
//! added, to [bound](super::bounds) a sum that has not been worked out.
//!
//! By definition, a probe `P` is at most `G` unless some `G^R <= P` or some `P^L >= G`. The first
//! condition bounds `k` from above, and that bound is the *cap*: see [`lower_cap`]. In a hot game no
//! `P^L` is at least `G`, whose Left stop is above `x`, so the floors are the caps. In a tepid game,
//! whose stops are equal, [`tepid_floors`] allows for the second condition.

use std::array::from_fn;

use crate::{ByPlayer, Player};

/// The probes use the nimbers below this.
pub(super) const NIMBERS: usize = 4;
/// The largest size of a floor. A game that would exceed it has no floors, so that sums of a few
/// floors cannot overflow.
pub(super) const MAX_FLOOR: i16 = 4000;

/// For one player and each `j`, the greatest `k` for which the game is at least `x + k.^ + *j` in
/// that player's eyes. Here `x` is the opponent's stop, and Right counts downs for ups.
pub(super) type Floor = [i16; NIMBERS];

/// A cap above every floor, before any option has lowered it.
pub(super) const UNCAPPED: Floor = [2 * MAX_FLOOR; NIMBERS];

/// Lowers a player's cap to allow for one of the opponent's options, given the opponent's floor in
/// that option.
///
/// If Right's floor in `G^R` is `f`, then `G^R <= x + k.^ + *j` exactly when `k >= -f`. So Left's
/// cap is at most `-f - 1`.
#[inline]
pub(super) fn lower_cap(cap: Floor, option_floor: Floor) -> Floor {
    from_fn(|j| cap[j].min(-option_floor[j] - 1))
}

/// The floors of a game `G` whose stops are equal, from its caps.
///
/// # The recursion
///
/// Let `p` be a player and `q` the opponent. Write `below(p, k, j)` if the probe with `k` and `j` is
/// at most `G` in the eyes of `p`. That holds when `k` is within the cap, and none of `p`'s options
/// in the probe is at least `G`. By number translation the stop plays no part, and Left's options
/// in the canonical form of `k.^ + *j` are these:
///
/// ```text
/// k = 0:  *i for each i < j
/// k > 0:  0, and also * if the probe is ^*
/// k < 0:  (k + 1).^ + *(j xor 1)
/// ```
///
/// Each option is a probe too. It is at least `G` for `p` when it is at most `G` for `q`, who counts
/// `k` with the opposite sign. So `below(p, k, j)` holds when `k <= cap[p][j]` and:
///
/// ```text
/// k = 0:  not below(q, 0, i) for any i < j
/// k > 0:  not below(q, 0, 0), and not below(q, 0, 1) if (k, j) = (1, 1)
/// k < 0:  not below(q, -k - 1, j xor 1)
/// ```
///
/// # The closed form
///
/// The floor is the greatest `k` with `below(p, k, j)`. Each line above uses only itself and earlier
/// lines, so they can be solved in turn.
///
/// 1. The line for `k = 0` uses only smaller `j`, so one pass over `j` gives every `below(p, 0, j)`.
/// 2. If the line for `k > 0` holds for any `k` within the cap, then it holds at the cap, which is
///    then the floor. Otherwise the floor is 0 if `below(p, 0, j)`, and negative if not. This gives
///    `clamped[p][j] = max(floor[p][j], -1)`.
/// 3. A negative floor is the greatest `k <= -1` within the cap with `-k - 1 > floor[q][j xor 1]`.
///    The conditions `k <= -1` and `k <= -2 - floor[q][j xor 1]` together say that
///    `k <= -2 - clamped[q][j xor 1]`, and step 2 has given that number.
///
/// The test `the_closed_form_solves_the_recursion` below holds this function to the recursion. The
/// test `floors_are_exact_by_play` in [`probes`](super::probes) holds it to the definition.
pub(super) fn tepid_floors(caps: ByPlayer<Floor>) -> ByPlayer<Floor> {
    // Step 1: `nimber_is_below[p][j]` is `below(p, 0, j)`.
    let mut nimber_is_below = ByPlayer::<[bool; NIMBERS]>::default();
    for j in 0..NIMBERS {
        for player in Player::BOTH {
            nimber_is_below[player][j] =
                caps[player][j] >= 0 && !nimber_is_below[!player][..j].contains(&true);
        }
    }
    // Step 2: the floors that are not negative, and -1 for the others.
    let clamped: ByPlayer<Floor> = ByPlayer::from_fn(|player| {
        from_fn(|j| {
            let cap = caps[player][j];
            let option_is_above =
                nimber_is_below[!player][0] || ((cap, j) == (1, 1) && nimber_is_below[!player][1]);
            if cap > 0 && !option_is_above {
                cap
            } else if nimber_is_below[player][j] {
                0
            } else {
                -1
            }
        })
    });
    // Step 3: the negative floors.
    ByPlayer::from_fn(|player| {
        from_fn(|j| match clamped[player][j] {
            -1 => caps[player][j].min(-2 - clamped[!player][j ^ 1]),
            floor => floor,
        })
    })
}

/// Whether `test(a[j], b[j])` holds for some `j`. It has no branches, so that it compiles to vector
/// instructions.
#[inline]
pub(super) fn for_some_nimber(a: Floor, b: Floor, test: impl Fn(i16, i16) -> bool) -> bool {
    (0..NIMBERS).fold(false, |found, j| found | test(a[j], b[j]))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The recursion in the comment on `tepid_floors`, line for line.
    fn below(caps: &ByPlayer<Floor>, p: Player, k: i16, j: usize) -> bool {
        if k > caps[p][j] {
            return false;
        }
        let option_is_above = match k {
            0 => (0..j).any(|i| below(caps, !p, 0, i)),
            1.. => below(caps, !p, 0, 0) || ((k, j) == (1, 1) && below(caps, !p, 0, 1)),
            _ => below(caps, !p, -k - 1, j ^ 1),
        };
        !option_is_above
    }

    /// The floors by the recursion, for caps in `-2..=2`. It is `None` if a probe is below the game
    /// while one with fewer ups is not, since no game has such caps.
    fn floors_by_recursion(caps: &ByPlayer<Floor>) -> Option<ByPlayer<Floor>> {
        let mut floors = ByPlayer::<Floor>::default();
        for player in Player::BOTH {
            for j in 0..NIMBERS {
                let floor = (-5..=3).rfind(|&k| below(caps, player, k, j)).unwrap();
                if !(-5..floor).all(|k| below(caps, player, k, j)) {
                    return None;
                }
                floors[player][j] = floor;
            }
        }
        Some(floors)
    }

    #[test]
    fn the_closed_form_solves_the_recursion() {
        let all_caps: Vec<Floor> = (0..5i16.pow(NIMBERS as u32))
            .map(|code| from_fn(|j| code / 5i16.pow(j as u32) % 5 - 2))
            .collect();
        let mut checked = 0;
        for &left in &all_caps {
            for &right in &all_caps {
                let caps = ByPlayer::new(left, right);
                if let Some(floors) = floors_by_recursion(&caps) {
                    assert_eq!(tepid_floors(caps), floors, "{caps:?}");
                    checked += 1;
                }
            }
        }
        assert!(checked > 100_000, "only {checked} caps were checked");
    }
}
