//! Fission.

use super::bitboard::{Bitboard, Negation};
use super::board::step;
use super::region::{BitRules, Region};
use super::{Board, Cell};
use crate::rulesets::bits::Bits;
use crate::rulesets::text::Alphabet;
use crate::rulesets::{Parts, Ruleset, Sum};
use crate::{Game, Player};

/// A position of Fission: Left replaces a stone by two, in the empty cells above and below it, and
/// Right by two to its left and right. In text, `x` is a stone, `.` is empty and `#` is blocked; see
/// [`Board`].
///
/// ```
/// use cgt::{Game, rulesets::Fission};
///
/// assert_eq!("...|.x.|...".parse::<Fission>()?.value(), Game::from(-2).switch());
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Fission(Board);

/// The text of a board of stones.
const ALPHABET: Alphabet<Cell> = Alphabet {
    symbols: &[('.', Cell::Empty), ('#', Cell::Blocked), ('x', Cell::Neutral)],
    allowed: "`x` for a stone, `.` for an empty cell or `#` for a blocked one",
};

board_game!(Fission, ALPHABET, [Cell::Empty, Cell::Neutral]);

impl Fission {
    /// The value.
    pub fn value(&self) -> Game {
        Self::value_of(&self.0.rows().collect::<Vec<_>>())
    }
}

impl Ruleset for Fission {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        self.0.places(Cell::Neutral).filter_map(move |stone| {
            let [before, after] = [-1, 1].map(|offset| step(stone, player.orient(offset, 0)));
            let changes = [(stone, Cell::Empty), (before, Cell::Neutral), (after, Cell::Neutral)];
            let is_free = self.0.holds(before, Cell::Empty) && self.0.holds(after, Cell::Empty);
            is_free.then(|| Fission(self.0.with(&changes)))
        })
    }

    fn split(&self, parts: &mut Parts<Self>) {
        parts.add_value(self.value());
    }

    fn to_sum(&self) -> Sum {
        Self::sum_of(&self.0.rows().collect::<Vec<_>>())
    }
}

/// The plane of the stones.
const STONES: usize = 0;
/// The plane of the empty cells.
const EMPTY: usize = 1;

impl BitRules<2> for Fission {
    type Word = u64;

    const PLANES: [Cell; 2] = [Cell::Neutral, Cell::Empty];

    fn moves<B: Bits>(
        board: &Bitboard<B, 2>,
        player: Player,
        mut visit: impl FnMut(Bitboard<B, 2>),
    ) {
        let [stones, empty] = &board.planes;
        let (direction, _) = player.orient(board.stride(), 1);
        for stone in splittable(stones, empty, direction).members() {
            let changed = B::of([stone - direction, stone, stone + direction]);
            let mut option = board.clone();
            option.planes = [stones.xor(&changed), empty.xor(&changed)];
            visit(option);
        }
    }

    fn complexity<B: Bits>(board: &Bitboard<B, 2>) -> usize {
        board.planes[EMPTY].count() * 3 / 4
    }

    fn priority<B: Bits>(board: &Bitboard<B, 2>, player: Player) -> i32 {
        let [stones, empty] = &board.planes;
        let (own, other) = player.orient(board.stride(), 1);
        8 * splittable(stones, empty, own).count() as i32
            - 9 * splittable(stones, empty, other).count() as i32
    }

    /// Only the cells that can ever take part in a move are kept. They are found by supposing that
    /// a cell which once holds a stone, or once is empty, may be so at any later time.
    fn parts<B: Bits>(board: &Bitboard<B, 2>, parts: &mut Parts<Region<Self, B, 2>>) {
        let directions = [1, board.stride()];
        let ends = |centres: &B, direction| centres.shl(direction).or(&centres.shr(direction));
        // `ever` has the cells that may some day hold a stone, and those that may be empty.
        // `centres` has, for each direction, the cells where a stone may some day be split.
        let (mut ever, mut centres) = (board.planes.clone(), [B::default(), B::default()]);
        loop {
            let more =
                directions.map(|direction| splittable(&ever[STONES], &ever[EMPTY], direction));
            if more == centres {
                break;
            }
            centres = more;
            for (centres, direction) in centres.iter().zip(directions) {
                ever = [ever[STONES].or(&ends(centres, direction)), ever[EMPTY].or(centres)];
            }
        }
        // Cells are linked if one move may change them both.
        let linked = |cells: &B| {
            let mut linked = B::default();
            for (centres, direction) in centres.iter().zip(directions) {
                let involved = centres.and(&cells.or(&ends(cells, direction)));
                linked = linked.or(&ends(&involved, direction)).or(&involved);
            }
            linked
        };
        let used = linked(&centres[0].or(&centres[1]));
        for cells in used.components(linked) {
            Region::add_to(parts, board.cropped(&cells).least_image(Negation::Turn));
        }
    }
}

/// The stones that have an empty cell one step away on both sides.
fn splittable<B: Bits>(stones: &B, empty: &B, direction: usize) -> B {
    stones.and(&empty.shl(direction)).and(&empty.shr(direction))
}
