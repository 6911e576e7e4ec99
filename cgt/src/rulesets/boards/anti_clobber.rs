//! Anti-Clobber.

use super::bitboard::{Bitboard, Negation};
use super::board::{LEFT, ORTHOGONAL, RIGHT, STONES, step};
use super::region::{BitRules, Region};
use super::{Board, Cell};
use crate::rulesets::bits::Bits;
use crate::rulesets::{Parts, Ruleset, Sum};
use crate::{Game, Player};

/// A position of Anti-Clobber: a stone moves onto an empty cell beside, above or below it, and an
/// opposing stone takes its place. In text, `x` is Left's, `o` is Right's and `.` is empty; see
/// [`Board`].
///
/// ```
/// use cgt::{Game, rulesets::AntiClobber};
///
/// assert_eq!("x.o".parse::<AntiClobber>()?.value(), Game::STAR);
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct AntiClobber(Board);

board_game!(AntiClobber, STONES, [Cell::Empty, LEFT, RIGHT]);

impl AntiClobber {
    /// The value.
    pub fn value(&self) -> Game {
        Self::value_of(&self.0.rows().collect::<Vec<_>>())
    }
}

impl Ruleset for AntiClobber {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let (own, other) = player.orient(LEFT, RIGHT);
        self.0
            .places(own)
            .flat_map(|from| ORTHOGONAL.map(|direction| (from, step(from, direction))))
            .filter(|&(_, to)| self.0.holds(to, Cell::Empty))
            .map(move |(from, to)| AntiClobber(self.0.with(&[(from, other), (to, own)])))
    }

    fn split(&self, parts: &mut Parts<Self>) {
        parts.add_value(self.value());
    }

    fn to_sum(&self) -> Sum {
        Self::sum_of(&self.0.rows().collect::<Vec<_>>())
    }
}

/// The plane of the empty cells.
const EMPTY: usize = 2;

impl BitRules<3> for AntiClobber {
    type Word = u64;

    const PLANES: [Cell; 3] = [LEFT, RIGHT, Cell::Empty];

    fn moves<B: Bits>(
        board: &Bitboard<B, 3>,
        player: Player,
        mut visit: impl FnMut(Bitboard<B, 3>),
    ) {
        let (own, other) = player.orient(0, 1);
        for from in board.planes[own].clone().members() {
            for to in board.beside(&B::singleton(from)).and(&board.planes[EMPTY]).members() {
                visit(board.toggled([(own, from), (other, from), (own, to), (EMPTY, to)]));
            }
        }
    }

    fn complexity<B: Bits>(board: &Bitboard<B, 3>) -> usize {
        2 * board.planes[EMPTY].count()
    }

    /// The lead in the number of empty cells that a player can move to.
    fn priority<B: Bits>(board: &Bitboard<B, 3>, player: Player) -> i32 {
        let [left, right, empty] = &board.planes;
        let (own, other) = player.orient(left, right);
        let room = |stones| board.beside(stones).and(empty).count() as i32;
        8 * room(own) - 9 * room(other)
    }

    /// No cell becomes empty, so a stone matters only while it touches one that is.
    fn parts<B: Bits>(board: &Bitboard<B, 3>, parts: &mut Parts<Region<Self, B, 3>>) {
        let [left, right, empty] = &board.planes;
        // Two adjacent cells are linked if at least one of them is empty.
        let linked =
            |cells: &B| board.beside(&cells.and(empty)).or(&board.beside(cells).and(empty));
        let stones = left.or(right).and(&board.beside(empty));
        for cells in stones.or(empty).components(linked) {
            if !cells.and(&stones).is_empty() {
                Region::add_to(parts, board.cropped(&cells).least_image(Negation::SwapColours));
            }
        }
    }
}
