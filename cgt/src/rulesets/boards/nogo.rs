//! NoGo.

use super::bitboard::{Bitboard, Negation};
use super::board::{Coordinates, LEFT, ORTHOGONAL, RIGHT, STONES, step};
use super::region::{BitRules, Region};
use super::{Board, Cell};
use crate::rulesets::bits::Bits;
use crate::rulesets::error::Fault;
use crate::rulesets::{Parts, PositionError, Ruleset, Sum};
use crate::{Game, Player};

/// A position of NoGo: a player puts a stone on an empty cell, after which every group of one colour
/// must still touch an empty cell. In text, `x` is Left's, `o` is Right's, `.` is empty and `#` is
/// blocked; see [`Board`]. A board with a group that touches no empty cell is refused.
///
/// ```
/// use cgt::{Game, rulesets::NoGo};
///
/// assert_eq!("x..".parse::<NoGo>()?.value(), Game::STAR);
/// assert!("xo.".parse::<NoGo>().is_err());
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct NoGo(Board);

board_game!(NoGo, STONES, [Cell::Empty, LEFT, RIGHT], NoGo::checked);

impl NoGo {
    /// The position on this board, unless some group has no liberty.
    fn checked(board: Board) -> Result<NoGo, PositionError> {
        let has_liberty = |&stone: &Coordinates| {
            ORTHOGONAL.iter().any(|&direction| board.holds(step(stone, direction), Cell::Empty))
        };
        let groups =
            [LEFT, RIGHT].into_iter().flat_map(|colour| board.groups(&[colour], &ORTHOGONAL));
        let captured = groups.filter(|group| !group.iter().any(has_liberty));
        match captured.map(|group| group[0]).min() {
            Some((row, column)) => {
                Err(Fault::NoLiberty { row: row as usize + 1, column: column as usize + 1 }.error())
            }
            None => Ok(NoGo(board)),
        }
    }

    /// The value.
    pub fn value(&self) -> Game {
        Self::value_of(&self.0.rows().collect::<Vec<_>>())
    }
}

impl Ruleset for NoGo {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let boards = self
            .0
            .places(Cell::Empty)
            .map(move |place| self.0.with(&[(place, Cell::Piece(player))]));
        boards.flat_map(NoGo::checked)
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

impl BitRules<3> for NoGo {
    type Word = u64;

    const PLANES: [Cell; 3] = [LEFT, RIGHT, Cell::Empty];

    fn moves<B: Bits>(
        board: &Bitboard<B, 3>,
        player: Player,
        mut visit: impl FnMut(Bitboard<B, 3>),
    ) {
        let (own, _) = player.orient(0, 1);
        for cell in legal_moves(board)[own].clone().members() {
            visit(board.toggled([(own, cell), (EMPTY, cell)]));
        }
    }

    fn complexity<B: Bits>(board: &Bitboard<B, 3>) -> usize {
        board.planes[EMPTY].count() * 3 / 2
    }

    /// The lead in legal moves. A position is better too if its empty cells are broken up.
    fn priority<B: Bits>(board: &Bitboard<B, 3>, player: Player) -> i32 {
        let ([left, right], empty) = (legal_moves(board), &board.planes[EMPTY]);
        let (own, other) = player.orient(left.count() as i32, right.count() as i32);
        let (_, their_stones) = player.orient(&board.planes[0], &board.planes[1]);
        let their_liberties = empty.and(&board.beside(their_stones));
        4 * own - 12 * other - 4 * (board.contacts(empty, empty) + their_liberties.count()) as i32
    }

    fn parts<B: Bits>(board: &Bitboard<B, 3>, parts: &mut Parts<Region<Self, B, 3>>) {
        let [left, right, empty] = &board.planes;
        let [for_left, for_right] = legal_moves(board);
        let playable = for_left.or(&for_right);
        // Opposing stones that touch have no effect on each other, so they are not linked.
        let linked = |cells: &B| {
            let near = |plane: &B| board.beside(&cells.and(&plane.or(empty))).and(&plane.or(empty));
            near(left).or(&near(right))
        };
        for cells in left.or(right).or(empty).components(linked) {
            if !cells.and(&playable).is_empty() {
                let part = board.cropped(&cells);
                let part = if part.height() == 1 { without_repeats(part) } else { part };
                Region::add_to(parts, part.least_image(Negation::SwapColours));
            }
        }
    }
}

/// The liberties of one player's groups: the empty cells that they touch.
struct Liberties<B> {
    /// The liberties of groups that have only one. The opponent may not play there.
    last: B,
    /// The liberties of groups that have more than one. A stone that joins such a group has a
    /// liberty.
    spare: B,
}

impl<B: Bits> Liberties<B> {
    #[inline]
    fn of(board: &Bitboard<B, 3>, stones: &B) -> Self {
        let (mut last, mut spare) = (B::default(), B::default());
        for group in stones.clone().components(|cells| board.beside(cells)) {
            let liberties = board.beside(&group).and(&board.planes[EMPTY]);
            if liberties.count() == 1 {
                last = last.or(&liberties);
            } else {
                spare = spare.or(&liberties);
            }
        }
        Liberties { last, spare }
    }
}

/// The cells where Left may play, and those where Right may.
fn legal_moves<B: Bits>(board: &Bitboard<B, 3>) -> [B; 2] {
    let [left, right, empty] = &board.planes;
    let (left, right) = (Liberties::of(board, left), Liberties::of(board, right));
    let with_liberty = empty.and(&board.beside(empty));
    [
        with_liberty.or(&left.spare).without(&right.last),
        with_liberty.or(&right.spare).without(&left.last),
    ]
}

/// A strip with each run of like stones cut down to one, which has the same liberties.
fn without_repeats<B: Bits>(mut strip: Bitboard<B, 3>) -> Bitboard<B, 3> {
    let repeats = |stones: &B| stones.and(&stones.shr(1));
    while let Some(cell) = repeats(&strip.planes[0]).or(&repeats(&strip.planes[1])).first() {
        let without_cell =
            |plane: &B| plane.and(&B::below(cell)).or(&plane.shr(cell + 1).shl(cell));
        strip = Bitboard::new(strip.planes.each_ref().map(without_cell), strip.width() - 1, 1);
    }
    strip
}
