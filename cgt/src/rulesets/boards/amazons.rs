//! Amazons.

use std::iter::successors;

use super::bitboard::{Bitboard, Negation};
use super::board::{Coordinates, LEFT, RIGHT, STONES, step};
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
const DIRECTIONS: [Coordinates; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The empty cells a queen's move from `from`.
fn queen_moves(board: &Board, from: Coordinates) -> Vec<Coordinates> {
    let ray = |direction| {
        let line =
            successors(Some(step(from, direction)), move |&place| Some(step(place, direction)));
        line.take_while(|&place| board.holds(place, Cell::Empty))
    };
    DIRECTIONS.into_iter().flat_map(ray).collect()
}

impl Ruleset for Amazons {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let own = Cell::Piece(player);
        self.0.places(own).flat_map(move |from| {
            queen_moves(&self.0, from).into_iter().flat_map(move |to| {
                let moved = self.0.with(&[(from, Cell::Empty), (to, own)]);
                let arrows = queen_moves(&moved, to).into_iter();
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
        let regions = self.0.groups(&[LEFT, RIGHT, Cell::Empty], &DIRECTIONS);
        regions
            .iter()
            .map(|region| Amazons(self.0.cropped(region, Cell::Blocked).least_under_half_turn()))
            .collect()
    }
}

/// The plane of the empty cells.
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
                for arrow in targets(&moved, &B::singleton(to)).members() {
                    visit(moved.toggled([(EMPTY, arrow)]));
                }
            }
        }
    }

    fn complexity<B: Bits>(board: &Bitboard<B, 3>) -> usize {
        let amazons = board.planes[0].or(&board.planes[1]).count();
        board.planes[EMPTY].count() + 2 * amazons
    }

    /// The cells that the player reaches first by king's steps count for her, and those that the
    /// opponent can move to count against her.
    fn priority<B: Bits>(board: &Bitboard<B, 3>, player: Player) -> i32 {
        let (own, other) = player.orient(&board.planes[0], &board.planes[1]);
        let (mut own_reach, mut other_reach) = (own.clone(), other.clone());
        loop {
            let free = board.planes[EMPTY].without(&own_reach.or(&other_reach));
            let own_step = board.around(&own_reach).and(&free);
            let other_step = board.around(&other_reach).and(&free);
            if own_step.is_empty() && other_step.is_empty() {
                break;
            }
            own_reach = own_reach.or(&own_step);
            other_reach = other_reach.or(&other_step);
        }
        let reached_first = own_reach.without(&other_reach);
        8 * reached_first.count() as i32 - 12 * targets(board, other).count() as i32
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
        for region in left.or(right).or(empty).components(|cells| board.around(cells)) {
            let space = region.and(empty);
            let owner = match (region.and(left).is_empty(), region.and(right).is_empty()) {
                _ if space.is_empty() => continue,
                (true, true) => continue,
                (false, true) => Some(Player::Left),
                (true, false) => Some(Player::Right),
                (false, false) => None,
            };
            // Each move uses up one cell, so no territory is worth more than its empty cells.
            if let Some(owner) = owner
                && can_fill(board, &region.xor(&space), &space, &mut (4 * space.count()))
            {
                parts.add_moves(i64::from(owner.sign()) * space.count() as i64);
            } else {
                Region::add_to(parts, board.cropped(&region).least_image(Negation::SwapColours));
            }
        }
    }
}

/// The empty cells a queen's move from `from`.
fn targets<B: Bits>(board: &Bitboard<B, 3>, from: &B) -> B {
    let empty = &board.planes[EMPTY];
    let mut targets = B::default();
    for step in [1, board.stride() - 1, board.stride(), board.stride() + 1] {
        let (mut forward, mut backward) = (from.clone(), from.clone());
        while !forward.is_empty() || !backward.is_empty() {
            forward = forward.shl(step).and(empty);
            backward = backward.shr(step).and(empty);
            targets = targets.or(&forward).or(&backward);
        }
    }
    targets
}

/// Whether `amazons` are found to have a move for every cell of `space`, by single steps and
/// short shots that cut nothing off. The search gives up when it has tried `moves_to_try` such
/// moves.
fn can_fill<B: Bits>(
    board: &Bitboard<B, 3>,
    amazons: &B,
    space: &B,
    moves_to_try: &mut usize,
) -> bool {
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
                if *moves_to_try == 0 {
                    return false;
                }
                *moves_to_try -= 1;
                if budget::step(|| can_fill(board, &amazons, &space, moves_to_try)) {
                    return true;
                }
            }
        }
    }
    space.is_empty()
}
