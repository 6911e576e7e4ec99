//! Toads and Frogs. The reductions are from Erickson, *New Toads and Frogs Results* (1996).

use super::bitboard::{Bitboard, lesser};
use super::board::{LEFT, RIGHT, lanes, step};
use super::region::{BitRules, Region};
use super::{Board, Cell};
use crate::rulesets::bits::Bits;
use crate::rulesets::ruleset::Sign;
use crate::rulesets::text::Alphabet;
use crate::rulesets::{Parts, Ruleset, Sum};
use crate::{Game, Player, budget};

/// A position of Toads and Frogs: Left's toads go right and Right's frogs go left, by a step to an
/// empty cell or a jump over one opponent to an empty cell. Rows are separate lanes. In text, `t`
/// is a toad, `f` is a frog and `.` is empty; see [`Board`].
///
/// ```
/// use cgt::{Game, rulesets::ToadsAndFrogs};
///
/// let lane: ToadsAndFrogs = "T.TFF".parse()?;
/// assert_eq!(lane.value(), Game::UP);
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ToadsAndFrogs(Board);

/// The text of a lane of toads and frogs.
pub(super) const ALPHABET: Alphabet<Cell> =
    lanes("`t` for a toad, `f` for a frog or `.` for an empty cell");

board_game!(ToadsAndFrogs, ALPHABET, [Cell::Empty, LEFT, RIGHT]);

impl ToadsAndFrogs {
    /// The value.
    pub fn value(&self) -> Game {
        self.0.rows().map(|lane| Self::value_of(&[lane])).sum()
    }
}

impl Ruleset for ToadsAndFrogs {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self> {
        let (own, forward) = (Cell::Piece(player), (0, player.sign().into()));
        self.0.places(own).filter_map(move |from| {
            let next = step(from, forward);
            let jumps = self.0.holds(next, Cell::Piece(!player));
            let to = if jumps { step(next, forward) } else { next };
            let moved = || ToadsAndFrogs(self.0.with(&[(from, Cell::Empty), (to, own)]));
            self.0.holds(to, Cell::Empty).then(moved)
        })
    }

    fn split(&self, parts: &mut Parts<Self>) {
        parts.add_value(self.value());
    }

    fn to_sum(&self) -> Sum {
        self.0.rows().fold(Sum::default(), |sum, lane| sum + Self::sum_of(&[lane]))
    }
}

/// A bitboard with one row.
type Lane<B> = Bitboard<B, 2>;

impl BitRules<2> for ToadsAndFrogs {
    type Word = u64;

    const PLANES: [Cell; 2] = [LEFT, RIGHT];

    fn moves<B: Bits>(lane: &Lane<B>, player: Player, mut visit: impl FnMut(Lane<B>)) {
        let (own, other) = player.orient(0, 1);
        let behind = |cells: &B| match player {
            Player::Left => cells.shr(1),
            Player::Right => cells.shl(1),
        };
        let steps = behind(&empty(lane));
        let jumps = behind(&steps.and(&lane.planes[other]));
        for (starts, length) in [(steps, 1), (jumps, 2)] {
            for from in starts.and(&lane.planes[own]).members() {
                let to = from.wrapping_add_signed(length * isize::from(player.sign()));
                visit(lane.toggled([(own, from), (own, to)]));
            }
        }
    }

    fn complexity<B: Bits>(lane: &Lane<B>) -> usize {
        let (pieces, spaces) = (lane.planes[0].or(&lane.planes[1]).count(), empty(lane).count());
        // With one space there is hardly a choice of moves.
        if spaces < 2 { pieces / 2 } else { pieces + spaces }
    }

    /// The lead in empty cells ahead of the pieces, with a bonus for each of the player's jumps.
    fn priority<B: Bits>(lane: &Lane<B>, player: Player) -> i32 {
        let lane = if player == Player::Left { lane.clone() } else { negative(lane) };
        let ([toads, frogs], spaces) = (&lane.planes, empty(&lane));
        let own: usize = toads.clone().members().map(|toad| spaces.shr(toad).count()).sum();
        let other: usize =
            frogs.clone().members().map(|frog| spaces.and(&B::below(frog)).count()).sum();
        let jumps = toads.and(&frogs.shr(1)).and(&spaces.shr(2)).count();
        let lead = 4 * (own as i64 - other as i64) + 8 * jumps as i64;
        lead.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    fn parts<B: Bits>(lane: &Lane<B>, parts: &mut Parts<Region<Self, B, 2>>) {
        // The finished frogs are the finished toads of the mirror image.
        let (lane, for_left) = without_finished_toads(lane);
        let (mirror, for_right) = without_finished_toads(&negative(&lane));
        if for_left != for_right {
            parts.add_moves(for_left - for_right);
        }
        // The mirror's frogs are the toads. With none of those, every frog was finished too.
        if mirror.planes[1].is_empty() {
            return;
        }
        let lane = if mirror.width() == lane.width() { lane } else { negative(&mirror) };
        let walls = dead_pieces(&lane);
        if walls.is_empty() {
            let width = lane.width();
            let (planes, sign) = lesser((lane.planes, Sign::Plus), (mirror.planes, Sign::Minus));
            return Region::add_to(parts, (Lane::new(planes, width, 1), sign));
        }
        for stretch in B::below(lane.width()).xor(&walls).components(|cells| lane.beside(cells)) {
            budget::step(|| Self::parts(&lane.cropped(&stretch), parts));
        }
    }
}

/// The empty cells of a lane.
fn empty<B: Bits>(lane: &Lane<B>) -> B {
    B::below(lane.width()).xor(&lane.planes[0]).xor(&lane.planes[1])
}

/// The lane seen in a mirror, with toads and frogs swapped.
fn negative<B: Bits>(lane: &Lane<B>) -> Lane<B> {
    let [toads, frogs] = &lane.planes;
    Lane::new([frogs.reversed(lane.width()), toads.reversed(lane.width())], lane.width(), 1)
}

/// The Terminal Toads Theorem: a toad with no frog ahead can go, with its cell, for one free move
/// for each empty cell ahead of it. Gives what is left, and the number of free moves.
fn without_finished_toads<B: Bits>(lane: &Lane<B>) -> (Lane<B>, i64) {
    let [toads, frogs] = &lane.planes;
    let active = toads.and(&B::below(frogs.end()));
    let (mut width, mut moves) = (lane.width(), 0);
    for (passed, toad) in toads.xor(&active).members().enumerate() {
        // Each finished toad behind this one counted this cell as empty.
        moves += (lane.width() - 1 - toad) as i64 - passed as i64;
        width -= 1;
    }
    (Lane::new([active, frogs.clone()], width, 1), moves)
}

/// The pieces in a solid run that begins with two toads or the left edge, and ends with two frogs
/// or the right edge. None of them can ever move or be jumped, so they act as a wall.
fn dead_pieces<B: Bits>(lane: &Lane<B>) -> B {
    let [toads, frogs] = &lane.planes;
    let pieces = toads.or(frogs);
    let starts = toads.and(&toads.shr(1)).or(&pieces.and(&B::singleton(0)));
    let ends = frogs.and(&frogs.shl(1)).or(&pieces.and(&B::singleton(lane.width() - 1)));
    if starts.is_empty() || ends.is_empty() {
        return B::default();
    }
    let after_a_start = starts.flood_fill(&pieces, |cells| cells.shl(1));
    ends.and(&after_a_start).flood_fill(&after_a_start, |cells| cells.shr(1))
}
