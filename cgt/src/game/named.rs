//! The families of games that have names.

use crate::engine::NumberUpStar;
use crate::{Dyadic, Game, Integer};

impl Game {
    /// `n.^`: the sum of `n` ups, or of `-n` downs if `n` is negative.
    pub fn ups(n: impl Into<Integer>) -> Game {
        NumberUpStar { ups: n.into(), ..NumberUpStar::default() }.into()
    }

    /// `^[x] = (*:x) - *`, for `x >= 0`. For a whole `x` it is `^ + ^<2> + ... + ^<x>`.
    pub fn up_sum(x: &Dyadic) -> Option<Game> {
        (*x >= Dyadic::ZERO).then(|| Game::STAR.ordinal_sum(x.clone().into()) - Game::STAR)
    }

    /// Up-xth, `^<x> = {0 | v[x - 1]*}`, for `x >= 1`.
    pub fn up_power(x: &Dyadic) -> Option<Game> {
        if *x < Dyadic::ONE {
            return None;
        }
        // `v[x - 1]*` is the ordinal sum `*:(1 - x)`.
        let right_option = Game::STAR.ordinal_sum((Dyadic::ONE - x).into());
        Some(Game::new([Game::ZERO], [right_option]))
    }

    /// `tiny(G) = {0 || 0 | -G}`.
    pub fn tiny(self) -> Game {
        Game::new([Game::ZERO], [Game::new([Game::ZERO], [-self])])
    }

    /// `miny(G) = {G | 0 || 0}`, the negative of [`tiny`](Game::tiny).
    pub fn miny(self) -> Game {
        -self.tiny()
    }

    /// `+-G = {G | -G}`.
    pub fn switch(self) -> Game {
        Game::new([self], [-self])
    }
}
