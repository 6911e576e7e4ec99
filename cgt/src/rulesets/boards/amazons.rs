//! Amazons.

use std::iter::successors;

use super::bitboard::{Bitboard, Negation};
use super::board::{LEFT, Place, RIGHT, STONES, step};
use super::region::{BitRules, Region};
use super::{Board, Cell};
use crate::rulesets::bits::Bits;
use crate::rulesets::{Parts, Ruleset, Sum};
use crate::{Game, Player, budget};

/// A position of Amazons: a piece moves like a chess queen, then shoots an arrow in the same way,
/// which blocks the cell where it lands. In text, `x` is Left's, `o` is Right's, `.` is empty and
/// `#` is blocked; see [`Board`].
///
/// ```
/// use cgt::rulesets::Amazons;
///
/// let territory: Amazons = ".#.|.x.|...".parse()?;
/// assert_eq!(territory.value(), 7.into());
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Amazons(Board);

board_game!(Amazons, STONES, [Cell::Empty, Cell::Blocked, LEFT, RIGHT]);

impl Amazons {
    /// The value.
    pub fn value(&self) -> Game {
        Self::value_of(&self.0.rows().collect::<Vec<_>>())
    }
}

/// A king's steps, in reading order.
const WAYS: [Place; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The empty cells a queen's move from `from`.
fn in_sight(board: &Board, from: Place) -> Vec<Place> {
    let ray = |way| {
        let line = successors(Some(step(from, way)), move |&place| Some(step(place, way)));
        line.take_while(|&place| board.holds(place, Cell::Empty))
    };
    WAYS.into_iter().flat_map(ray).collect()
}

impl Ruleset for Amazons {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let own = Cell::Piece(player);
        self.0.places(own).flat_map(move |from| {
            in_sight(&self.0, from).into_iter().flat_map(move |to| {
                let moved = self.0.with(&[(from, Cell::Empty), (to, own)]);
                let arrows = in_sight(&moved, to).into_iter();
                arrows.map(move |arrow| Amazons(moved.with(&[(arrow, Cell::Blocked)])))
            })
        })
    }

    fn split(&self, parts: &mut Parts<Self>) {
        parts.add_value(self.value());
    }

    fn to_sum(&self) -> Sum {
        Self::sum_of(&self.0.rows().collect::<Vec<_>>())
    }

    fn components(&self) -> Vec<Self> {
        let rooms = self.0.groups(&[LEFT, RIGHT, Cell::Empty], &WAYS);
        rooms.iter().map(|room| Amazons(self.0.cropped(room, Cell::Blocked).least_turn())).collect()
    }
}

const EMPTY: usize = 2;

impl BitRules<3> for Amazons {
    type Word = u64;

    const PLANES: [Cell; 3] = [LEFT, RIGHT, Cell::Empty];

    fn moves<B: Bits>(
        board: &Bitboard<B, 3>,
        player: Player,
        mut visit: impl FnMut(Bitboard<B, 3>),
    ) {
        let (own, _) = player.orient(0, 1);
        for from in board.planes[own].clone().members() {
            for to in targets(board, &B::singleton(from)).members() {
                let moved = board.toggled([(own, from), (own, to), (EMPTY, from), (EMPTY, to)]);
                targets(&moved, &B::singleton(to))
                    .members()
                    .for_each(|cell| visit(moved.toggled([(EMPTY, cell)])));
            }
        }
    }

    fn complexity<B: Bits>(board: &Bitboard<B, 3>) -> usize {
        let amazons = board.planes[0].or(&board.planes[1]).count();
        board.planes[EMPTY].count() + 2 * amazons
    }

    /// It counts the cells that the player reaches first by king's steps, and those that the
    /// opponent can move to.
    fn priority<B: Bits>(board: &Bitboard<B, 3>, player: Player) -> i32 {
        let (own, other) = player.orient(&board.planes[0], &board.planes[1]);
        let (mut near, mut far) = (own.clone(), other.clone());
        loop {
            let free = board.planes[EMPTY].without(&near.or(&far));
            let steps = [&near, &far].map(|cells| board.around(cells).and(&free));
            if steps.iter().all(B::is_empty) {
                break;
            }
            (near, far) = (near.or(&steps[0]), far.or(&steps[1]));
        }
        8 * near.without(&far).count() as i32 - 12 * targets(board, other).count() as i32
    }

    /// Each move uses up an empty cell. Amazons that are walled in never move again.
    fn lower_bound<B: Bits>(board: &Bitboard<B, 3>, player: Player) -> Option<i64> {
        let (own, other) = player.orient(&board.planes[0], &board.planes[1]);
        let empty = &board.planes[EMPTY];
        let is_walled_in = board.around(other).and(&empty.or(own)).is_empty();
        Some(if is_walled_in { 0 } else { -(empty.count() as i64) })
    }

    fn parts<B: Bits>(board: &Bitboard<B, 3>, parts: &mut Parts<Region<Self, B, 3>>) {
        let [left, right, empty] = &board.planes;
        for room in left.or(right).or(empty).components(|cells| board.around(cells)) {
            let space = room.and(empty);
            let owner = match (room.and(left).is_empty(), room.and(right).is_empty()) {
                _ if space.is_empty() => continue,
                (true, true) => continue,
                (false, true) => Some(Player::Left),
                (true, false) => Some(Player::Right),
                (false, false) => None,
            };
            // Each move uses up one cell, so no territory is worth more than its empty cells.
            if let Some(owner) = owner
                && fills(board, &room.xor(&space), &space, &mut (4 * space.count()))
            {
                parts.add_moves(i64::from(owner.sign()) * space.count() as i64);
            } else {
                Region::add_to(parts, board.cropped(&room).least_image(Negation::SwapColours));
            }
        }
    }
}

/// The empty cells a queen's move from `from`.
fn targets<B: Bits>(board: &Bitboard<B, 3>, from: &B) -> B {
    let mut targets = B::default();
    for way in [1, board.stride() - 1, board.stride(), board.stride() + 1] {
        let mut ends = [from.clone(), from.clone()];
        while ends.iter().any(|end| !end.is_empty()) {
            ends = [ends[0].shl(way), ends[1].shr(way)];
            ends = ends.map(|end| end.and(&board.planes[EMPTY]));
            targets = targets.or(&ends[0]).or(&ends[1]);
        }
    }
    targets
}

/// Whether `amazons` are found to have a move for every cell of `space`, by single steps and
/// short shots that cut nothing off. The search gives up when it has tried `fuel` such moves.
fn fills<B: Bits>(board: &Bitboard<B, 3>, amazons: &B, space: &B, fuel: &mut usize) -> bool {
    let beside = |cell, within: &B| board.around(&B::singleton(cell)).and(within).members();
    for from in amazons.clone().members() {
        for to in beside(from, space) {
            let amazons = amazons.toggled(from).toggled(to);
            let space = space.toggled(from).toggled(to);
            for arrow in beside(to, &space) {
                let space = space.toggled(arrow);
                let reach = amazons.clone().flood_fill(&space, |cells| board.around(cells));
                if reach != space.or(&amazons) {
                    continue;
                }
                if *fuel == 0 {
                    return false;
                }
                *fuel -= 1;
                if budget::step(|| fills(board, &amazons, &space, fuel)) {
                    return true;
                }
            }
        }
    }
    space.is_empty()
}
