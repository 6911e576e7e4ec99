//! Short games up to infinitesimals: the order `>=_Inf`, and reduced canonical forms.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use crate::Player::{Left, Right};
use crate::families::{TooLarge, cached_family, sorted_union, subsets};
use crate::memo::Memo;
use crate::{Game, Player, budget};

impl Game {
    /// `self >=_Inf other`: whether `self + x >= other` for every positive number `x`.
    ///
    /// It is decided by playing `self - other` out to its stops, without finding the difference.
    pub fn is_inf_at_least(self, other: Game) -> bool {
        static AT_LEAST: Memo<(Game, Game), bool> = Memo::new();

        if self == other || self.stop_game(Right) >= other.stop_game(Left) {
            return true;
        }
        // If either game is numberish, then its stops settle the matter, above or here.
        if !Player::BOTH.into_iter().all(|player| self.stop_game(player) >= other.stop_game(player))
        {
            return false;
        }
        // The Right stop of the difference is at least 0 when its Left stop is, both before and after
        // each move of Right's.
        AT_LEAST.get_or((self, other), || {
            self.options(Right).iter().all(|&option| left_stop_is_nonnegative(option, other))
                && other.options(Left).iter().all(|&option| left_stop_is_nonnegative(self, option))
                && left_stop_is_nonnegative(self, other)
        })
    }

    /// The reduced canonical form: the simplest game that is infinitesimally close to this one.
    ///
    /// A numberish game reduces to its number. Any other has its options reduced, the Inf-dominated
    /// ones deleted and the Inf-reversible ones bypassed (Grossman and Siegel's construction).
    ///
    /// ```
    /// use cgt::Game;
    ///
    /// let one = Game::from(1);
    /// let game = Game::new([one + Game::STAR], [Game::UP]);
    /// assert_eq!(game.reduced(), Game::new([one], [Game::ZERO]));
    /// ```
    pub fn reduced(self) -> Game {
        static REDUCED: Memo<Game, Game> = Memo::new();

        if self.is_numberish() {
            return self.stop_game(Left);
        }
        REDUCED.get_or(self, || Game::from_options(|player| reduced_options(self, player)))
    }
}

/// Whether the Left stop of `g - h` is at least 0.
fn left_stop_is_nonnegative(g: Game, h: Game) -> bool {
    if g.stop_game(Left) < h.stop_game(Right) {
        return false;
    }
    g.is_numberish()
        || h.is_numberish()
        || g.options(Left).iter().any(|option| option.is_inf_at_least(h))
        || h.options(Right).iter().any(|&option| g.is_inf_at_least(option))
}

/// The player's options in the reduced canonical form of a hot game: the game's own, reduced, with
/// the Inf-reversible ones bypassed and the Inf-dominated ones deleted.
fn reduced_options(game: Game, player: Player) -> Vec<Game> {
    let is_inf_as_good = |a: Game, b: Game| {
        let (a, b) = player.orient(a, b);
        a.is_inf_at_least(b)
    };
    let mut pending: Vec<Game> =
        game.options(player).iter().map(|option| option.reduced()).collect();
    let mut seen = FxHashSet::default();
    let mut best: Vec<Game> = Vec::new();
    while let Some(option) = pending.pop() {
        budget::checkpoint();
        if !seen.insert(option) || best.iter().any(|&other| is_inf_as_good(other, option)) {
            continue;
        }
        match option.options(!player).iter().find(|&&reply| is_inf_as_good(game, reply)) {
            // An option that reverses through a number is dominated by the one that gives the stop.
            Some(reply) if reply.is_number() => {}
            Some(reply) => pending.extend(reply.options(player)),
            None => {
                best.retain(|&other| !is_inf_as_good(option, other));
                best.push(option);
            }
        }
    }
    best
}

/// The reduced canonical forms born by day `n`: 1, 3, 10, 61 and 15,845 of them, for `n` up to 4.
pub fn reduced_day(n: u32) -> Result<&'static [Game], TooLarge> {
    static DAYS: [OnceLock<Vec<Game>>; 5] = [const { OnceLock::new() }; 5];

    cached_family(&DAYS, n, || {
        // The options of a reduced form are reduced, and Inf-confused with each other.
        let earlier = if n == 0 { &[] } else { reduced_day(n - 1)? };
        let sides = subsets(earlier, |g, h| !g.is_inf_at_least(h) && !h.is_inf_at_least(g));
        let value =
            |left: &Vec<_>, right: &Vec<_>| Game::new(left.clone(), right.clone()).reduced();
        Ok(sorted_union(&sides, |left| sides.iter().map(|right| value(left, right)).collect()))
    })
}
