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
            let [a, b] = [-1, 1].map(|way| step(stone, player.orient(way, 0)));
            let changes = [(stone, Cell::Empty), (a, Cell::Neutral), (b, Cell::Neutral)];
            let is_free = self.0.holds(a, Cell::Empty) && self.0.holds(b, Cell::Empty);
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

const STONES: usize = 0;
const EMPTY: usize = 1;

impl BitRules<2> for Fission {
    type Word = u64;

    const PLANES: [Cell; 2] = [Cell::Neutral, Cell::Empty];

    fn moves<B: Bits>(
        board: &Bitboard<B, 2>,
        player: Player,
        mut visit: impl FnMut(Bitboard<B, 2>),
    ) {
        let ([stones, empty], (way, _)) = (&board.planes, player.orient(board.stride(), 1));
        for stone in between(stones, empty, way).members() {
            let changed = B::of([stone - way, stone, stone + way]);
            let mut option = board.clone();
            option.planes = [stones.xor(&changed), empty.xor(&changed)];
            visit(option);
        }
    }

    fn complexity<B: Bits>(board: &Bitboard<B, 2>) -> usize {
        board.planes[EMPTY].count() * 3 / 4
    }

    fn priority<B: Bits>(board: &Bitboard<B, 2>, player: Player) -> i32 {
        let ([stones, empty], (own, other)) = (&board.planes, player.orient(board.stride(), 1));
        8 * between(stones, empty, own).count() as i32
            - 9 * between(stones, empty, other).count() as i32
    }

    /// Only the cells that can ever take part in a move are kept. They are found by supposing that
    /// a cell which once holds a stone, or once is empty, may be so at any later time.
    fn parts<B: Bits>(board: &Bitboard<B, 2>, parts: &mut Parts<Region<Self, B, 2>>) {
        let ways = [1, board.stride()];
        let ends = |centres: &B, way| centres.shl(way).or(&centres.shr(way));
        let (mut ever, mut centres) = (board.planes.clone(), [B::default(), B::default()]);
        loop {
            let more = ways.map(|way| between(&ever[STONES], &ever[EMPTY], way));
            if more == centres {
                break;
            }
            centres = more;
            for (centres, way) in centres.iter().zip(ways) {
                ever = [ever[STONES].or(&ends(centres, way)), ever[EMPTY].or(centres)];
            }
        }
        let linked = |cells: &B| {
            centres.iter().zip(ways).fold(B::default(), |linked, (centres, way)| {
                let met = centres.and(&cells.or(&ends(cells, way)));
                linked.or(&ends(&met, way)).or(&met)
            })
        };
        let used = linked(&centres[0].or(&centres[1]));
        for cells in used.components(linked) {
            Region::add_to(parts, board.cropped(&cells).least_image(Negation::Turn));
        }
    }
}

/// The stones that have an empty cell one step away on both sides.
fn between<B: Bits>(stones: &B, empty: &B, way: usize) -> B {
    stones.and(&empty.shl(way)).and(&empty.shr(way))
}
