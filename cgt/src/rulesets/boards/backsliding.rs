//! Backsliding Toads and Frogs.

use super::board::{LEFT, RIGHT, step};
use super::toads::ALPHABET;
use super::{Board, Cell};
use crate::rulesets::Ruleset;
use crate::{LoopyGame, Player};

/// A position of [Toads and Frogs](super::ToadsAndFrogs) in which a piece may also step one cell
/// back, onto an empty cell. Play can go round in circles, so this is a loopy game.
///
/// ```
/// use cgt::{Stopper, rulesets::BackslidingToads};
///
/// assert_eq!("tt.f".parse::<BackslidingToads>()?.value(), Stopper::on().into());
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BackslidingToads(Board);

board_game!(BackslidingToads, ALPHABET, [Cell::Empty, LEFT, RIGHT]);

impl BackslidingToads {
    /// The value.
    pub fn value(&self) -> LoopyGame {
        let lanes = self.components().into_iter().map(|lane| lane.to_loopy());
        lanes.reduce(|sum, lane| sum.simplified_sum(&lane)).unwrap_or_default()
    }
}

impl Ruleset for BackslidingToads {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let (own, forward) = (Cell::Piece(player), isize::from(player.sign()));
        self.0.places(own).flat_map(move |from| {
            let jumps = self.0.holds(step(from, (0, forward)), Cell::Piece(!player));
            let ahead = step(from, (0, if jumps { 2 * forward } else { forward }));
            let behind = step(from, (0, -forward));
            let free = [ahead, behind].into_iter().filter(|&to| self.0.holds(to, Cell::Empty));
            free.map(move |to| BackslidingToads(self.0.with(&[(from, Cell::Empty), (to, own)])))
        })
    }

    fn components(&self) -> Vec<Self> {
        self.0.rows().map(|lane| BackslidingToads(Board::new(lane.len(), lane.to_vec()))).collect()
    }
}
