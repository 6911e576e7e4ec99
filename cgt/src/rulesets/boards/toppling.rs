//! Toppling Dominoes.

use std::iter::successors;

use super::board::{LEFT, RIGHT, step};
use super::{Board, Cell};
use crate::rulesets::text::Alphabet;
use crate::rulesets::{Parts, Ruleset, Sum, pool};
use crate::{Game, Player};

/// A position of Toppling Dominoes: a player topples one of her own dominoes or a neutral one, to
/// either side. It leaves the row, with all on that side up to a gap. In text, `x` is Left's, `o` is
/// Right's, `e` is neutral and `.` is a gap; see [`Board`].
///
/// ```
/// use cgt::{game, rulesets::TopplingDominoes};
///
/// assert_eq!("xox".parse::<TopplingDominoes>()?.value(), game!(1/2));
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TopplingDominoes(Board);

/// The text of a row of dominoes.
const ALPHABET: Alphabet<Cell> = Alphabet {
    symbols: &[('.', Cell::Empty), ('x', LEFT), ('o', RIGHT), ('e', Cell::Neutral)],
    allowed: "`x` for Left, `o` for Right, `e` for either player or `.` for a gap",
};

/// The cells that are not gaps.
const DOMINOES: [Cell; 3] = [LEFT, RIGHT, Cell::Neutral];

board_game!(TopplingDominoes, ALPHABET, DOMINOES);

impl TopplingDominoes {
    /// The value.
    pub fn value(&self) -> Game {
        pool::value(self)
    }
}

impl Ruleset for TopplingDominoes {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let own = self.0.places(Cell::Piece(player)).chain(self.0.places(Cell::Neutral));
        own.flat_map(|first| [-1, 1].map(|direction| (first, direction))).map(
            |(first, direction)| {
                let line = successors(Some(first), |&place| Some(step(place, (0, direction))));
                let fallen = line.take_while(|&place| {
                    DOMINOES.iter().any(|&domino| self.0.holds(place, domino))
                });
                TopplingDominoes(
                    self.0.with(&Vec::from_iter(fallen.map(|place| (place, Cell::Empty)))),
                )
            },
        )
    }

    fn split(&self, parts: &mut Parts<Self>) {
        for run in self.components() {
            parts.add(run);
        }
    }

    /// Play from a row reaches only its stretches, which are few, so their values beat a search.
    fn to_sum(&self) -> Sum {
        self.value().into()
    }

    fn components(&self) -> Vec<Self> {
        let runs = self.0.rows().flat_map(|row| row.split(|&cell| cell == Cell::Empty));
        let runs = runs.filter(|run| !run.is_empty());
        runs.map(|run| {
            TopplingDominoes(Board::new(run.len(), run.to_vec()).least_under_half_turn())
        })
        .collect()
    }
}
