//! Elephants and Rhinos.

use super::board::{LEFT, RIGHT, lanes, step};
use super::{Board, Cell};
use crate::rulesets::text::Alphabet;
use crate::rulesets::{Parts, Ruleset};
use crate::{Game, Player};

/// A position of Elephants and Rhinos: Left's elephants step right and Right's rhinos step left, onto
/// an empty cell. Rows are separate lanes. In text, `t` is an elephant, `f` is a rhino and `.` is
/// empty; see [`Board`].
///
/// ```
/// use cgt::{game, rulesets::Elephants};
///
/// assert_eq!("tt.f".parse::<Elephants>()?.value(), game!({1 | 0}));
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Elephants(Board);

/// The text of a lane of elephants and rhinos.
const ALPHABET: Alphabet<Cell> =
    lanes("`t` for an elephant, `f` for a rhino or `.` for an empty cell");

board_game!(Elephants, ALPHABET, [Cell::Empty, LEFT, RIGHT]);

impl Elephants {
    /// The value.
    pub fn value(&self) -> Game {
        self.0.rows().map(lane_value).sum()
    }
}

impl Ruleset for Elephants {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let own = Cell::Piece(player);
        let steps =
            self.0.places(own).map(move |from| (from, step(from, (0, player.sign().into()))));
        steps
            .filter(|&(_, to)| self.0.holds(to, Cell::Empty))
            .map(move |(from, to)| Elephants(self.0.with(&[(from, Cell::Empty), (to, own)])))
    }

    fn split(&self, parts: &mut Parts<Self>) {
        parts.add_value(self.value());
    }
}

/// An elephant or a rhino in a lane.
struct Animal {
    cell: Cell,
    column: i64,
}

/// The value of one lane.
///
/// A rhino and the next elephant walk away from each other, so a lane falls into meetings: a herd of
/// `k` elephants, then a gap, then a herd of `m` rhinos. An animal has a free move for each empty
/// cell between it and its herd's leader. A leader's step takes a cell of the gap, and gives one more
/// free move to each follower. So every cell of the gap is the game `{k - 1 | 1 - m}`.
fn lane_value(lane: &[Cell]) -> Game {
    let cells = lane.iter().zip(0..).map(|(&cell, column)| Animal { cell, column });
    let animals = Vec::from_iter(cells.filter(|animal| animal.cell != Cell::Empty));
    let mut value = Game::ZERO;
    for meeting in animals.chunk_by(|a, b| (a.cell, b.cell) != (RIGHT, LEFT)) {
        let first_rhino = meeting.partition_point(|animal| animal.cell == LEFT);
        let (elephants, rhinos) = meeting.split_at(first_rhino);
        let (k, m) = (elephants.len() as i64, rhinos.len() as i64);
        // A herd that meets no other goes on to the end of the lane.
        let (mut elephant_front, mut rhino_front) = (lane.len() as i64 - 1, 0);
        if let (Some(elephant), Some(rhino)) = (elephants.last(), rhinos.first()) {
            (elephant_front, rhino_front) = (elephant.column, rhino.column);
            let gap = rhino_front - elephant_front - 1;
            value += Game::new([(k - 1).into()], [(1 - m).into()]).times(gap);
        }
        // The distance to the front counts the animals ahead as well as the empty cells.
        let left: i64 = elephants.iter().map(|elephant| elephant_front - elephant.column).sum();
        let right: i64 = rhinos.iter().map(|rhino| rhino.column - rhino_front).sum();
        value += Game::from((left - k * (k - 1) / 2) - (right - m * (m - 1) / 2));
    }
    value
}
