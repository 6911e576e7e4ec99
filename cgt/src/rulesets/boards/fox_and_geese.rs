//! Fox and Geese.

use rustc_hash::FxHashMap;

use super::board::{Coordinates, LEFT, RIGHT, STONES, step};
use super::{Board, Cell};
use crate::loopy::Builder;
use crate::rulesets::Ruleset;
use crate::{Player, Stopper, budget};

/// A position of Fox and Geese: Left's geese step diagonally down, and Right's fox diagonally any
/// way, onto an empty cell. The fox can go to and fro, so this is a loopy game. In text, `x` is a
/// goose, `o` is a fox and `.` is empty; see [`Board`].
///
/// ```
/// use cgt::{Stopper, rulesets::FoxAndGeese};
///
/// let position: FoxAndGeese = ".....|.....|x.x.x|.....|..o..".parse()?;
/// assert_eq!(position.value(), Stopper::over());
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FoxAndGeese(Board);

board_game!(FoxAndGeese, STONES, [Cell::Empty, LEFT, RIGHT]);

/// The diagonal steps. The first two lead down, and are the only ones that a goose has.
const DIAGONALS: [Coordinates; 4] = [(1, -1), (1, 1), (-1, -1), (-1, 1)];

impl FoxAndGeese {
    /// The value. It is a stopper, since the geese have only so many moves.
    pub fn value(&self) -> Stopper {
        self.memoised_value(&mut FxHashMap::default())
    }

    /// The value, where `known` holds the values found so far.
    ///
    /// A cycle has only the fox's moves. So the graph that is simplified has a node for each place
    /// that the fox can reach, and a goose's move leads to a value that is already known.
    fn memoised_value(&self, known: &mut FxHashMap<FoxAndGeese, Stopper>) -> Stopper {
        if let Some(value) = known.get(self) {
            return value.clone();
        }
        let mut builder = Builder::new();
        let start = builder.node();
        let mut position_nodes = FxHashMap::from_iter([(self.clone(), start)]);
        let mut value_nodes = FxHashMap::default();
        let mut pending = vec![(self.clone(), start)];
        while let Some((position, node)) = pending.pop() {
            for option in position.options(Player::Left) {
                let value = budget::step(|| option.memoised_value(known));
                let to =
                    *value_nodes.entry(value).or_insert_with_key(|value| builder.insert(value));
                builder.add_option(node, Player::Left, to);
            }
            for option in position.options(Player::Right) {
                let to = *position_nodes.entry(option).or_insert_with_key(|option| {
                    let new = builder.node();
                    pending.push((option.clone(), new));
                    new
                });
                builder.add_option(node, Player::Right, to);
            }
        }
        let value = Stopper::of(builder.build(start).graph());
        known.insert(self.clone(), value.clone());
        value
    }
}

impl Ruleset for FoxAndGeese {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let own = Cell::Piece(player);
        let steps = match player {
            Player::Left => &DIAGONALS[..2],
            Player::Right => &DIAGONALS[..],
        };
        self.0
            .places(own)
            .flat_map(move |from| steps.iter().map(move |&direction| (from, step(from, direction))))
            .filter(|&(_, to)| self.0.holds(to, Cell::Empty))
            .map(move |(from, to)| FoxAndGeese(self.0.with(&[(from, Cell::Empty), (to, own)])))
    }
}
