//! Cram.

use super::bitboard::{Bitboard, Negation};
use super::board::{SPACES, step};
use super::region::{BitRules, Region};
use super::{Board, Cell, Domineering};
use crate::rulesets::bits::Bits;
use crate::rulesets::{Parts, Ruleset, Search, Sum};
use crate::{Game, Player};

/// A position of Cram: either player covers two empty cells with a domino, either way round. In
/// text, `.` is empty and `#` is covered; see [`Board`].
///
/// ```
/// use cgt::{game, rulesets::Cram};
///
/// assert_eq!("....".parse::<Cram>()?.value(), game!(*2));
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cram(Board);

board_game!(Cram, SPACES, [Cell::Empty, Cell::Blocked]);

impl Cram {
    /// The value, which is a nimber.
    pub fn value(&self) -> Game {
        // A search needs only one option for each smaller nimber, where a solver needs them all.
        let nimber = Search::with_shared(|search| search.grundy(&self.to_sum()));
        let Ok(Some(nimber)) = nimber else { unreachable!("Cram is impartial, and play ends") };
        nimber.into()
    }
}

/// The Domineering board, with both players' moves open to each.
impl From<Domineering> for Cram {
    fn from(position: Domineering) -> Cram {
        Cram(position.board().clone())
    }
}

impl Ruleset for Cram {
    fn options(&self, _: Player) -> impl IntoIterator<Item = Self> {
        let dominoes = self
            .0
            .places(Cell::Empty)
            .flat_map(|a| [(0, 1), (1, 0)].map(|direction| (a, step(a, direction))));
        dominoes
            .filter(|&(_, b)| self.0.holds(b, Cell::Empty))
            .map(|(a, b)| Cram(self.0.with(&[(a, Cell::Blocked), (b, Cell::Blocked)])))
    }

    fn split(&self, parts: &mut Parts<Self>) {
        parts.add_value(self.value());
    }

    fn to_sum(&self) -> Sum {
        Self::sum_of(&self.0.rows().collect::<Vec<_>>())
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl BitRules<1> for Cram {
    type Word = u128;

    const IS_IMPARTIAL: bool = true;
    const PLANES: [Cell; 1] = [Cell::Empty];

    fn moves<B: Bits>(board: &Bitboard<B, 1>, _: Player, mut visit: impl FnMut(Bitboard<B, 1>)) {
        for player in Player::BOTH {
            Domineering::moves(board, player, &mut visit);
        }
    }

    fn complexity<B: Bits>(board: &Bitboard<B, 1>) -> usize {
        board.planes[0].count() * 2 / 3
    }

    /// A board with few moves is soon solved, and one that is nearly symmetric is likely to be zero.
    fn priority<B: Bits>(board: &Bitboard<B, 1>, _: Player) -> i32 {
        let [empty] = &board.planes;
        let asymmetry = empty.xor(&board.half_turn(empty)).count();
        -4 * (board.contacts(empty, empty) + empty.count() + asymmetry) as i32
    }

    fn parts<B: Bits>(board: &Bitboard<B, 1>, parts: &mut Parts<Region<Self, B, 1>>) {
        let [empty] = &board.planes;
        let usable = empty.and(&board.beside(empty));
        for cells in usable.components(|cells| board.beside(cells)) {
            let part = board.cropped(&cells);
            if !is_won_by_copying(&part) {
                Region::add_to(parts, part.least_image(Negation::Impartial));
            }
        }
    }
}

/// Whether the second player can answer each domino with its image under a half turn. That needs a
/// symmetric board, on which no domino meets its own image.
fn is_won_by_copying<B: Bits>(board: &Bitboard<B, 1>) -> bool {
    let [empty] = &board.planes;
    if *empty != board.half_turn(empty) {
        return false;
    }
    let (width, height) = (board.width(), board.height());
    let centre = height / 2 * board.stride() + width / 2;
    (width % 2 == 0 && height % 2 == 0) || !empty.contains(centre)
}
