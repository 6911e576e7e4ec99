//! Properties of a value that can be read from its canonical form.

use crate::memo::Memo;
use crate::{Dyadic, Game, Integer, Nimber, Player, walk};

impl Game {
    /// The number that this game equals, if any.
    #[inline]
    pub fn as_number(self) -> Option<&'static Dyadic> {
        self.number_up_star().filter(|value| value.is_number()).map(|value| &value.number)
    }

    /// The nearest `f64`, for plotting, if the game is a number.
    pub fn to_f64(self) -> Option<f64> {
        self.as_number().map(Dyadic::to_f64)
    }

    /// The nimber that this game equals, if any.
    pub fn as_nimber(self) -> Option<&'static Nimber> {
        let value = self.number_up_star()?;
        (value.ups == 0 && value.number == Dyadic::ZERO).then_some(&value.star)
    }

    /// Whether the game equals a number.
    #[inline]
    pub fn is_number(self) -> bool {
        self.stop_game(Player::Left) == self
    }

    /// Whether the game equals an integer.
    pub fn is_integer(self) -> bool {
        self.as_number().is_some_and(|x| x.as_integer().is_some())
    }

    /// Whether the game equals a nimber.
    pub fn is_nimber(self) -> bool {
        self.as_nimber().is_some()
    }

    /// Whether this is a number plus a multiple of up plus a nimber, such as `1/2^^*3`.
    pub fn is_number_up_star(self) -> bool {
        self.number_up_star().is_some()
    }

    /// Whether the game lies between `-x` and `x` for every positive number `x`. True of 0.
    pub fn is_infinitesimal(self) -> bool {
        Player::BOTH.into_iter().all(|player| self.stop_game(player) == Game::ZERO)
    }

    /// Whether the game is infinitely close to a number: its two stops are equal.
    pub fn is_numberish(self) -> bool {
        self.stop_game(Player::Left) == self.stop_game(Player::Right)
    }

    /// The number reached when the player starts, and both play well until a number is reached.
    ///
    /// ```
    /// use cgt::{Dyadic, Player, game};
    ///
    /// assert_eq!(game!({3 | 1 || 0}).stop(Player::Left), Dyadic::ONE);
    /// ```
    pub fn stop(self, player: Player) -> Dyadic {
        self.stop_game(player).as_number().expect("a stop is a number").clone()
    }

    /// The height of the canonical form's game tree.
    ///
    /// ```
    /// use cgt::game;
    ///
    /// assert_eq!(game!(3/4).birthday(), 3);
    /// ```
    #[inline]
    pub fn birthday(self) -> Integer {
        // This holds only the birthdays that are too late for a node's `u32`.
        static LATE: Memo<Game, Integer> = Memo::new();

        if self.day() < u32::MAX {
            return self.day().into();
        }
        match self.number_up_star() {
            Some(value) => value.birthday(),
            None => LATE.get_or(self, || {
                self.all_options().map(Game::birthday).max().unwrap_or_default() + Integer::ONE
            }),
        }
    }

    /// Every value that play can reach from the canonical form, each after its options, so that
    /// this game comes last.
    pub fn followers(self) -> Vec<Game> {
        walk::children_first(self, Game::all_options)
    }

    /// What the player gains by each canonical move, `G^L - G` or `G - G^R`, less those that
    /// another exceeds.
    pub fn incentives(self, player: Player) -> Vec<Game> {
        let gain = |&option: &Game| (option - self).times(player.sign());
        let gains: Vec<Game> = self.options(player).iter().map(gain).collect();
        // Different nimbers are confused, so none of the many that a nimber gives is dominated.
        if gains.iter().all(|gain| gain.is_nimber()) {
            return gains;
        }
        gains.iter().copied().filter(|&gain| !gains.iter().any(|&other| gain < other)).collect()
    }

    /// Left's options, then Right's.
    pub(crate) fn all_options(self) -> impl Iterator<Item = Game> {
        Player::BOTH.into_iter().flat_map(move |player| self.options(player)).copied()
    }
}
