//! The order in which options are listed. It has nothing to do with which game is greater.

use std::cmp::Ordering;

use super::{Game, NumberUpStar};
use crate::{ByPlayer, Player};

impl Game {
    /// A total order that does not depend on ids: by birthday, then number-up-stars before other
    /// games, then by the numbers of options, and then by the first options that differ.
    pub(crate) fn structural_order(self, other: Game) -> Ordering {
        let (mut g, mut h) = (self, other);
        while g != h {
            let order = g.day().cmp(&h.day()).then_with(|| order_within_day(g, h));
            if order.is_ne() {
                return order;
            }
            let mut pairs = g.all_options().zip(h.all_options());
            (g, h) = pairs.find(|(a, b)| a != b).unwrap_or_default();
        }
        Ordering::Equal
    }
}

/// The order of two games with one birthday, as far as it can be told without comparing options.
#[inline]
fn order_within_day(g: Game, h: Game) -> Ordering {
    match (g.number_up_star(), h.number_up_star()) {
        (Some(x), Some(y)) => {
            let sizes = |v: &'static NumberUpStar| (v.ups.abs(), v.star.size(), v.number.abs());
            let signs = |v: &NumberUpStar| (v.number.sign().is_lt(), v.ups.sign().is_lt());
            sizes(x).cmp(&sizes(y)).then_with(|| signs(x).cmp(&signs(y)))
        }
        (Some(_), None) => Ordering::Less,
        (None, Some(_)) => Ordering::Greater,
        (None, None) => option_counts(g).cmp(&option_counts(h)),
    }
}

#[inline]
fn option_counts(game: Game) -> ByPlayer<usize> {
    ByPlayer::new(game.options(Player::Left).len(), game.options(Player::Right).len())
}
