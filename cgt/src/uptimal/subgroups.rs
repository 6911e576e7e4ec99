//! Siegel's subgroups `Inf^n`: the games that some multiple of `^<n>` outweighs.
//!
//! One multiple is enough to try. Take an uptimal whose last digit, in place `n`, is at least 3. By
//! the [sign rule](Uptimal::sign) it makes no difference how large that digit is, to its order with
//! any number plus ups plus a nimber, or to which of [its candidates](super::canonical) are options.
//! Left's options do not have that digit, and Right's that have it lower it by 1.
//!
//! So in `k.^<n> - G`, play depends on `k` only while Right keeps lowering it and Left keeps
//! answering in `G`. That lasts at most `G`'s [depth], and every larger `k` has the same outcome.

use std::num::NonZeroU32;

use rustc_hash::FxHashMap;

use super::Uptimal;
use crate::{Game, Player, budget};

impl Game {
    /// Whether this game is in Siegel's subgroup `Inf^n`: whether `k.v<n> < G < k.^<n>` for some `k`.
    /// `Inf^1` is all the infinitesimals.
    ///
    /// ```
    /// use std::num::NonZero;
    /// use cgt::game;
    ///
    /// let two = NonZero::new(2).unwrap();
    /// assert!(game!(9.^<2> - ^<3>).is_in_inf(two) && game!(tiny(1)).is_in_inf(two));
    /// assert!(!game!(^<3/2>).is_in_inf(two) && !game!(*).is_in_inf(two));
    /// ```
    pub fn is_in_inf(self, n: NonZeroU32) -> bool {
        let is_infinitesimal = self.is_infinitesimal();
        if n.get() == 1 || !is_infinitesimal {
            return is_infinitesimal;
        }
        let power = Uptimal::up_power(n.get()).expect("the exponent is not 0");
        let bound = Game::from(power.times(depth(self, &mut FxHashMap::default()) + 4));
        -bound < self && self < bound
    }
}

/// The most moves that it can take to reach a number plus ups plus a nimber.
fn depth(game: Game, known: &mut FxHashMap<Game, u64>) -> u64 {
    if game.is_number_up_star() {
        return 0;
    }
    if let Some(&depth) = known.get(&game) {
        return depth;
    }
    let mut deepest = 0;
    for player in Player::BOTH {
        for &option in game.options(player) {
            deepest = deepest.max(budget::step(|| depth(option, known)));
        }
    }
    known.insert(game, deepest + 1);
    deepest + 1
}
