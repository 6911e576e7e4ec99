//! Counts of a canonical form's stops and followers.

use rustc_hash::FxHashMap;

use crate::memo::Memo;
use crate::{Game, Integer, Nimber, Player, walk};

impl Game {
    /// How many lines of play end at a number: 1 for a number, and otherwise the sum over all options.
    pub fn stop_count(self) -> Integer {
        static KNOWN: Memo<Game, Integer> = Memo::new();

        if self.is_number() {
            return Integer::ONE;
        }
        KNOWN.get_or(self, || self.all_options().map(Game::stop_count).sum())
    }

    /// How many values play can reach in the canonical form, this one included. Unlike
    /// [`followers`](Game::followers), it does not list those of an integer or a nimber.
    pub fn follower_count(self) -> Integer {
        // The walk jumps from a term of a sequence straight to the game that the sequence is built on.
        let children = |game: Game| match Sequence::of(game) {
            Some((Sequence::Nimbers { number }, _)) => vec![number],
            Some((Sequence::Integers { .. }, _)) => vec![Game::ZERO],
            None => game.all_options().collect(),
        };
        let mut count = Integer::ZERO;
        let mut last_terms = FxHashMap::<Sequence, Integer>::default();
        for game in walk::children_first(self, |game| children(game).into_iter()) {
            match Sequence::of(game) {
                Some((sequence, n)) => {
                    let last = last_terms.entry(sequence).or_default();
                    *last = n.max(last.clone());
                }
                None => count += Integer::ONE,
            }
        }
        count + last_terms.into_values().sum::<Integer>()
    }
}

/// A sequence of games in which each term has all the earlier terms as followers. To count the
/// followers that lie in it, it is enough to know the last term that play reaches.
#[derive(PartialEq, Eq, Hash)]
enum Sequence {
    /// `x + *`, `x + *2` and so on, for this number `x`.
    Nimbers { number: Game },
    /// The integers 1, 2 and so on, or their negatives.
    Integers { is_positive: bool },
}

impl Sequence {
    /// The sequence and the `n` for which the game is its `n`th term, if there are such.
    fn of(game: Game) -> Option<(Sequence, Integer)> {
        let value = game.number_up_star().filter(|value| value.ups == 0)?;
        if value.star != Nimber::ZERO {
            let number = game.stop_game(Player::Left);
            return Some((Sequence::Nimbers { number }, value.star.size().clone()));
        }
        let n = value.number.as_integer().filter(|n| **n != 0)?;
        Some((Sequence::Integers { is_positive: *n > 0 }, n.abs()))
    }
}
