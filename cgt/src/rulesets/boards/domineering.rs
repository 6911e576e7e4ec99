//! Domineering.

use super::bitboard::{Bitboard, Negation};
use super::board::{ORTHOGONAL, SPACES, step};
use super::packing::{dominoes, guaranteed_lead};
use super::region::{BitRules, Region};
use super::{Board, Cell};
use crate::rulesets::bits::Bits;
use crate::rulesets::{Parts, Ruleset, Sum};
use crate::{Game, Player};

/// A position of Domineering: Left covers two empty cells with a vertical domino, and Right with
/// a horizontal one. In text, `.` is empty and `#` is covered; see [`Board`].
///
/// ```
/// use cgt::rulesets::Domineering;
///
/// let corner: Domineering = "..|#.|#.".parse()?;
/// assert_eq!(corner.value() + corner.value(), 1.into());
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Domineering(Board);

board_game!(Domineering, SPACES, [Cell::Empty, Cell::Blocked]);

impl Domineering {
    /// The value.
    pub fn value(&self) -> Game {
        Self::value_of(&self.0.rows().collect::<Vec<_>>())
    }
}

impl Ruleset for Domineering {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let dominoes = self.0.places(Cell::Empty).map(move |a| (a, step(a, player.orient(1, 0))));
        dominoes
            .filter(|&(_, b)| self.0.holds(b, Cell::Empty))
            .map(|(a, b)| Domineering(self.0.with(&[(a, Cell::Blocked), (b, Cell::Blocked)])))
    }

    fn split(&self, parts: &mut Parts<Self>) {
        parts.add_value(self.value());
    }

    fn to_sum(&self) -> Sum {
        Self::sum_of(&self.0.rows().collect::<Vec<_>>())
    }

    fn components(&self) -> Vec<Self> {
        let regions = self.0.groups(&[Cell::Empty], &ORTHOGONAL);
        regions
            .iter()
            .map(|cells| Domineering(self.0.cropped(cells, Cell::Blocked).least_under_half_turn()))
            .collect()
    }
}

/// How much room one player has for her dominoes.
struct Mobility {
    /// The most that fit on the board together.
    fitting: i32,
    /// The most that fit in cells that the opponent cannot cover.
    safe: i32,
    /// The number of places for the next one.
    moves: i32,
}

impl Mobility {
    #[inline]
    fn of<B: Bits>(board: &Bitboard<B, 1>, player: Player) -> Mobility {
        let [empty] = &board.planes;
        let (along, across) = player.orient(board.stride(), 1);
        let unexposed = empty.without(&empty.shl(across).or(&empty.shr(across)));
        Mobility {
            fitting: dominoes(empty, along).count() as i32,
            safe: dominoes(&unexposed, along).count() as i32,
            moves: empty.and(&empty.shr(along)).count() as i32,
        }
    }
}

impl BitRules<1> for Domineering {
    type Word = u128;

    const PLANES: [Cell; 1] = [Cell::Empty];

    fn moves<B: Bits>(
        board: &Bitboard<B, 1>,
        player: Player,
        mut visit: impl FnMut(Bitboard<B, 1>),
    ) {
        let [empty] = &board.planes;
        let (step, _) = player.orient(board.stride(), 1);
        for cell in empty.and(&empty.shr(step)).members() {
            visit(board.toggled([(0, cell), (0, cell + step)]));
        }
    }

    fn complexity<B: Bits>(board: &Bitboard<B, 1>) -> usize {
        board.planes[0].count() * 2 / 3
    }

    /// The lead in dominoes that a player could fit, and in those that the other cannot spoil.
    fn priority<B: Bits>(board: &Bitboard<B, 1>, player: Player) -> i32 {
        let [empty] = &board.planes;
        let (own, other) = (Mobility::of(board, player), Mobility::of(board, !player));
        let lead = 8 * (own.fitting + own.safe - other.safe) - 12 * other.fitting - 4 * other.moves;
        // Cells that a move cuts off are no gain in themselves.
        lead + 5 * empty.count() as i32
    }

    fn lower_bound<B: Bits>(board: &Bitboard<B, 1>, player: Player) -> Option<i64> {
        let (along, across) = player.orient(board.stride(), 1);
        Some(guaranteed_lead(&board.planes[0], along, across))
    }

    fn parts<B: Bits>(board: &Bitboard<B, 1>, parts: &mut Parts<Region<Self, B, 1>>) {
        let [empty] = &board.planes;
        let usable = empty.and(&board.beside(empty));
        // A straight line of cells gives one player a move for every two of them.
        let mut spare_moves = 0;
        for cells in usable.components(|cells| board.beside(cells)) {
            if cells.and(&cells.shr(1)).is_empty() {
                spare_moves += cells.count() as i64 / 2;
            } else if cells.and(&cells.shr(board.stride())).is_empty() {
                spare_moves -= cells.count() as i64 / 2;
            } else {
                Region::add_to(parts, board.cropped(&cells).least_image(Negation::Turn));
            }
        }
        if spare_moves != 0 {
            parts.add_moves(spare_moves);
        }
    }
}
