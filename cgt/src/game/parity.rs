//! Even and odd games, and even-tempered and odd-tempered ones.

use crate::Game;
use crate::memo::Memo;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Parity {
    Even,
    Odd,
}

impl Game {
    /// Whether the game is a number, or all its options are odd-tempered.
    pub fn is_even_tempered(self) -> bool {
        self.temper() == Some(Parity::Even)
    }

    /// Whether the game is not a number, and all its options are even-tempered.
    pub fn is_odd_tempered(self) -> bool {
        self.temper() == Some(Parity::Odd)
    }

    /// Whether all the options are odd. An integer is even in this sense if it is in the usual one.
    pub fn is_even(self) -> bool {
        self.parity() == Some(Parity::Even)
    }

    /// Whether the game is not 0, and all its options are even.
    pub fn is_odd(self) -> bool {
        self.parity() == Some(Parity::Odd)
    }

    /// The parity of the length of every line of play to a number, if they all agree.
    fn temper(self) -> Option<Parity> {
        static KNOWN: Memo<Game, Option<Parity>> = Memo::new();

        if self.is_number() {
            return Some(Parity::Even);
        }
        KNOWN.get_or(self, || self.opposite_of_options(Game::temper))
    }

    /// The parity of the length of every line of play to 0, if they all agree.
    fn parity(self) -> Option<Parity> {
        static KNOWN: Memo<Game, Option<Parity>> = Memo::new();

        if let Some(number) = self.as_number() {
            let integer = number.as_integer()?;
            return Some(if integer.is_odd() { Parity::Odd } else { Parity::Even });
        }
        KNOWN.get_or(self, || self.opposite_of_options(Game::parity))
    }

    /// The opposite of the parity that all the options have, if they have one.
    fn opposite_of_options(self, parity: fn(Game) -> Option<Parity>) -> Option<Parity> {
        // A game with ups or a large nimber has a follower that can move both to `x` and to `x + *`.
        if self.number_up_star().is_some_and(|value| value.ups != 0 || *value.star.size() > 1) {
            return None;
        }
        let mut options = self.all_options();
        let first = parity(options.next()?)?;
        if !options.all(|option| parity(option) == Some(first)) {
            return None;
        }
        Some(match first {
            Parity::Even => Parity::Odd,
            Parity::Odd => Parity::Even,
        })
    }
}
