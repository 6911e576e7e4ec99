//! Clobber.

use super::bitboard::{Bitboard, Negation};
use super::board::{LEFT, ORTHOGONAL, RIGHT, STONES, step};
use super::region::{BitRules, Region};
use super::{Board, Cell};
use crate::rulesets::bits::Bits;
use crate::rulesets::{Parts, Ruleset, Sum};
use crate::{Game, Player};

/// A position of Clobber: a stone moves onto an opposing stone beside, above or below it, which
/// leaves the board. In text, `x` is Left's, `o` is Right's and `.` is empty; see [`Board`].
///
/// ```
/// use cgt::{Game, rulesets::Clobber};
///
/// let strip: Clobber = "(xxo)^3".parse()?;
/// assert_eq!(strip.value(), Game::UP + Game::UP);
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Clobber(Board);

board_game!(Clobber, STONES, [Cell::Empty, LEFT, RIGHT]);

impl Clobber {
    /// The value.
    pub fn value(&self) -> Game {
        Self::value_of(&self.0.rows().collect::<Vec<_>>())
    }
}

impl Ruleset for Clobber {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let own = Cell::Piece(player);
        self.0
            .places(own)
            .flat_map(|from| ORTHOGONAL.map(|direction| (from, step(from, direction))))
            .filter(move |&(_, to)| self.0.holds(to, Cell::Piece(!player)))
            .map(move |(from, to)| Clobber(self.0.with(&[(from, Cell::Empty), (to, own)])))
    }

    fn split(&self, parts: &mut Parts<Self>) {
        parts.add_value(self.value());
    }

    fn to_sum(&self) -> Sum {
        Self::sum_of(&self.0.rows().collect::<Vec<_>>())
    }

    fn components(&self) -> Vec<Self> {
        let groups = self.0.groups(&[LEFT, RIGHT], &ORTHOGONAL);
        groups
            .iter()
            .map(|stones| Clobber(self.0.cropped(stones, Cell::Empty).least_under_half_turn()))
            .collect()
    }
}

impl BitRules<2> for Clobber {
    type Word = u64;

    const PLANES: [Cell; 2] = [LEFT, RIGHT];

    fn moves<B: Bits>(
        board: &Bitboard<B, 2>,
        player: Player,
        mut visit: impl FnMut(Bitboard<B, 2>),
    ) {
        let (own, other) = player.orient(0, 1);
        for from in board.planes[own].and(&board.beside(&board.planes[other])).members() {
            for to in board.beside(&B::singleton(from)).and(&board.planes[other]).members() {
                visit(board.toggled([(own, from), (own, to), (other, to)]));
            }
        }
    }

    fn complexity<B: Bits>(board: &Bitboard<B, 2>) -> usize {
        board.planes[0].or(&board.planes[1]).count()
    }

    /// The fewer moves are left, and the fewer of the opponent's stones have one, the better.
    fn priority<B: Bits>(board: &Bitboard<B, 2>, player: Player) -> i32 {
        let (own, other) = player.orient(&board.planes[0], &board.planes[1]);
        let moves = board.contacts(own, other) + board.contacts(other, own);
        -4 * (moves + other.and(&board.beside(own)).count()) as i32
    }

    fn parts<B: Bits>(board: &Bitboard<B, 2>, parts: &mut Parts<Region<Self, B, 2>>) {
        let [left, right] = &board.planes;
        for stones in left.or(right).components(|cells| board.beside(cells)) {
            if !stones.and(left).is_empty() && !stones.and(right).is_empty() {
                Region::add_to(parts, board.cropped(&stones).least_image(Negation::SwapColours));
            }
        }
    }
}
