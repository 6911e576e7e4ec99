//! NoGo.

use super::bitboard::{Bitboard, Negation};
use super::board::{LEFT, Place, RIGHT, SIDES, STONES, step};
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
    fn checked(board: Board) -> Result<NoGo, PositionError> {
        let breathes =
            |&stone: &Place| SIDES.iter().any(|&way| board.holds(step(stone, way), Cell::Empty));
        let groups = [LEFT, RIGHT].into_iter().flat_map(|colour| board.groups(&[colour], &SIDES));
        match groups.filter(|group| !group.iter().any(breathes)).map(|group| group[0]).min() {
            Some((row, column)) => {
                Err(Fault::Smothered { row: row as usize + 1, column: column as usize + 1 }.error())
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
        for cell in legal(board)[own].clone().members() {
            visit(board.toggled([(own, cell), (EMPTY, cell)]));
        }
    }

    fn complexity<B: Bits>(board: &Bitboard<B, 3>) -> usize {
        board.planes[EMPTY].count() * 3 / 2
    }

    /// It counts each player's moves, and prefers to break up the empty cells.
    fn priority<B: Bits>(board: &Bitboard<B, 3>, player: Player) -> i32 {
        let ([left, right], empty) = (legal(board), &board.planes[EMPTY]);
        let (own, other) = player.orient(left.count() as i32, right.count() as i32);
        let their_liberties = empty.and(&board.beside(&board.planes[player.orient(1, 0).0]));
        4 * own - 12 * other - 4 * (board.contacts(empty, empty) + their_liberties.count()) as i32
    }

    fn parts<B: Bits>(board: &Bitboard<B, 3>, parts: &mut Parts<Region<Self, B, 3>>) {
        let [left, right, empty] = &board.planes;
        let [for_left, for_right] = legal(board);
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

/// The cells where Left may play, and those where Right may.
fn legal<B: Bits>(board: &Bitboard<B, 3>) -> [B; 2] {
    let empty = &board.planes[EMPTY];
    // For each colour, the liberties of groups that have just one, and of those that have more.
    let [left, right] = [0, 1].map(|colour| {
        let (mut last, mut spare) = (B::default(), B::default());
        for group in board.planes[colour].clone().components(|cells| board.beside(cells)) {
            let liberties = board.beside(&group).and(empty);
            let kind = if liberties.count() == 1 { &mut last } else { &mut spare };
            *kind = kind.or(&liberties);
        }
        (last, spare)
    });
    let breathing = empty.and(&board.beside(empty));
    [breathing.or(&left.1).without(&right.0), breathing.or(&right.1).without(&left.0)]
}

/// A strip with each run of like stones cut down to one, which has the same liberties.
fn without_repeats<B: Bits>(mut strip: Bitboard<B, 3>) -> Bitboard<B, 3> {
    let repeats = |stones: &B| stones.and(&stones.shr(1));
    while let Some(cell) = repeats(&strip.planes[0]).or(&repeats(&strip.planes[1])).first() {
        let closed = |plane: &B| plane.and(&B::below(cell)).or(&plane.shr(cell + 1).shl(cell));
        strip = Bitboard::new(strip.planes.each_ref().map(closed), strip.width() - 1, 1);
    }
    strip
}
