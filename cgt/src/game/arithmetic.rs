//! Sums, multiples and ordinal sums.

use std::ops::{Add, Neg, Sub, SubAssign};

use rustc_hash::FxHashMap;

use crate::memo::Memo;
use crate::{ByPlayer, Game, Integer, budget, engine};

impl Game {
    /// `n.G`: the sum of `n` copies, or of `-n` copies of the negative.
    ///
    /// ```
    /// use cgt::game;
    ///
    /// assert_eq!(game!({2 | 0}).times(3), game!({4 | 2}));
    /// ```
    pub fn times(self, n: impl Into<Integer>) -> Game {
        let n = n.into();
        if let Some(value) = self.number_up_star() {
            return value.times(&n).into();
        }
        // Double and add: `total + remaining.power` is the result throughout.
        let mut power = if n.sign().is_lt() { -self } else { self };
        let (mut remaining, mut total) = (n.abs(), Game::ZERO);
        loop {
            if remaining.is_odd() {
                total += power;
            }
            remaining = remaining.shifted_down(1);
            if remaining == 0 {
                return total;
            }
            power += power;
        }
    }

    /// `G:H = {G^L, G:H^L | G^R, G:H^R}`, where this game's canonical form is `G`.
    /// The result depends on the form of `G`: for another, see [`Form::ordinal_sum_value`](crate::Form::ordinal_sum_value).
    ///
    /// ```
    /// use cgt::game;
    ///
    /// assert_eq!(game!(*).ordinal_sum(game!(1)), game!(^*));
    /// ```
    pub fn ordinal_sum(self, branch: Game) -> Game {
        static KNOWN: Memo<(Game, Game), Game> = Memo::new();

        if self.ordinal_sum_is_sum(branch) {
            return self + branch;
        }
        KNOWN.get_or((self, branch), || {
            Game::from_options(|player| {
                let in_branch =
                    branch.options(player).iter().map(|&option| self.ordinal_sum(option));
                self.options(player).iter().copied().chain(in_branch)
            })
        })
    }

    /// Whether `self:branch` is plainly `self + branch`: one of the two is 0, or an integer is
    /// continued by a number of the same sign.
    pub(super) fn ordinal_sum_is_sum(self, branch: Game) -> bool {
        let is_continued = || branch.is_number() && self.outcome() == branch.outcome();
        self == Game::ZERO || branch == Game::ZERO || (self.is_integer() && is_continued())
    }

    /// `G:branch` for the form `G` whose options have these values.
    pub(crate) fn ordinal_sum_of_options(base: &ByPlayer<Vec<Game>>, branch: Game) -> Game {
        // This holds `G:H` for each follower `H` of the branch.
        let mut sums = FxHashMap::default();
        for follower in branch.followers() {
            budget::checkpoint();
            let value = Game::from_options(|player| {
                let in_branch = follower.options(player).iter().map(|option| sums[option]);
                base[player].iter().copied().chain(in_branch)
            });
            sums.insert(follower, value);
        }
        sums[&branch]
    }
}

impl Add for Game {
    type Output = Game;

    #[inline]
    fn add(self, other: Game) -> Game {
        engine::sum(self, other)
    }
}

impl Neg for Game {
    type Output = Game;

    #[inline]
    fn neg(self) -> Game {
        engine::negative(self)
    }
}

impl Sub for Game {
    type Output = Game;

    #[inline]
    fn sub(self, other: Game) -> Game {
        self + -other
    }
}

impl SubAssign for Game {
    fn sub_assign(&mut self, other: Game) {
        *self = *self - other;
    }
}

summable!(Game);
