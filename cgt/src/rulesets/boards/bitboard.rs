//! A board as one set of cells for each kind of content, and the symmetries of a rectangle.

use std::array;
use std::cmp::Ordering;

use super::Cell;
use crate::rulesets::bits::Bits;
use crate::rulesets::ruleset::Sign;

/// Cell (row, column) is bit `row * stride + column` of each plane. A row is followed by one bit
/// that no plane holds, so a step off its end lands on nothing.
///
/// Where there are pieces, planes 0 and 1 hold Left's and Right's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Bitboard<B, const N: usize> {
    pub planes: [B; N],
    width: u16,
    height: u16,
}

impl<B: Bits, const N: usize> Bitboard<B, N> {
    pub fn new(planes: [B; N], width: usize, height: usize) -> Self {
        Bitboard { planes, width: width as u16, height: height as u16 }
    }

    /// Each plane holds the cells whose content is the one given for it.
    pub fn from_rows(rows: &[&[Cell]], contents: [Cell; N]) -> Self {
        let width = rows.first().map_or(0, |row| row.len());
        let planes = contents.map(|content| {
            let mut plane = B::default();
            for row in rows.iter().rev() {
                let in_row = B::of((0..width).filter(|&column| row[column] == content));
                plane = plane.shl(width + 1).or(&in_row);
            }
            plane
        });
        Bitboard::new(planes, width, rows.len())
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// The number of bits from a cell to the one below it.
    pub fn stride(&self) -> usize {
        self.width() + 1
    }

    /// This board with planes of another type, if it fits in them.
    pub fn converted<C: Bits>(&self) -> Option<Bitboard<C, N>> {
        let planes = self.planes.each_ref().map(|plane| C::from_bits(plane.low_bits()));
        let fits = self.stride() * self.height() <= C::CAPACITY.min(128);
        fits.then(|| Bitboard::new(planes, self.width(), self.height()))
    }

    /// A copy with each `(plane, cell)` in `changes` switched on or off.
    pub fn toggled<const K: usize>(&self, changes: [(usize, usize); K]) -> Self {
        let mut board = self.clone();
        for (plane, cell) in changes {
            board.planes[plane] = board.planes[plane].toggled(cell);
        }
        board
    }

    /// The cells one rook's step from `cells`, and perhaps some bits off the board.
    pub fn beside(&self, cells: &B) -> B {
        let across = cells.shl(1).or(&cells.shr(1));
        across.or(&cells.shl(self.stride())).or(&cells.shr(self.stride()))
    }

    /// The cells at most one king's step from `cells`, and perhaps some bits off the board.
    pub fn around(&self, cells: &B) -> B {
        let wide = cells.shl(1).or(&cells.shr(1)).or(cells);
        wide.shl(self.stride()).or(&wide.shr(self.stride())).or(&wide)
    }

    /// How many times a cell of `a` lies just to the right of a cell of `b`, or just below one.
    pub fn contacts(&self, a: &B, b: &B) -> usize {
        a.and(&b.shl(1)).count() + a.and(&b.shl(self.stride())).count()
    }

    /// What stands on `cells`, which must not be empty, on the smallest board that holds them.
    pub fn cropped(&self, cells: &B) -> Self {
        let stride = self.stride();
        let top = (cells.first().unwrap_or(0) as u32 / stride as u32) as usize;
        // Laying the rows on top of each other shows which columns are in use.
        let (mut rest, mut columns, mut height) = (cells.shr(top * stride), B::default(), 0);
        let first_row = B::below(stride);
        while !rest.is_empty() {
            columns = columns.or(&rest.and(&first_row));
            rest = rest.shr(stride);
            height += 1;
        }
        let left = columns.first().unwrap_or(0);
        let width = columns.end() - left;
        let planes = array::from_fn(|plane| {
            let plane = self.planes[plane].and(cells).shr(top * stride + left);
            if width == self.width() {
                return plane;
            }
            self.with_rows_at(&plane, height, |row| row * (width + 1))
        });
        Bitboard::new(planes, width, height)
    }

    /// The first `height` rows of `plane`, each moved to begin at the bit that `start` gives.
    fn with_rows_at(&self, plane: &B, height: usize, start: impl Fn(usize) -> usize) -> B {
        let mask = B::below(self.width());
        let mut moved = B::default();
        for row in 0..height {
            let cells = plane.shr(row * self.stride()).and(&mask);
            moved = moved.or(&cells.shl(start(row)));
        }
        moved
    }

    /// The board with its rows as columns.
    fn transposed(&self) -> Self {
        let mask = B::below(self.width());
        let planes = self.planes.each_ref().map(|plane| {
            B::of((0..self.height()).flat_map(|row| {
                let columns = plane.shr(row * self.stride()).and(&mask).members();
                columns.map(move |column| column * (self.height() + 1) + row)
            }))
        });
        Bitboard::new(planes, self.height(), self.width())
    }

    /// One fixed image among this board's rotations and reflections, no taller than it is wide,
    /// and the sign that gives it this board's value.
    pub fn least_image(&self, negation: Negation) -> (Self, Sign) {
        let upright = || self.least_reflection(negation);
        let turned = || {
            let (image, sign) = self.transposed().least_reflection(negation);
            (image, if negation == Negation::Turn { -sign } else { sign })
        };
        match self.height.cmp(&self.width) {
            Ordering::Less => upright(),
            Ordering::Greater => turned(),
            Ordering::Equal => {
                let (upright, upright_sign) = upright();
                let (turned, turned_sign) = turned();
                let (planes, sign) =
                    lesser((upright.planes, upright_sign), (turned.planes, turned_sign));
                (Bitboard::new(planes, self.width(), self.height()), sign)
            }
        }
    }

    /// The cells after a half turn.
    pub fn half_turn(&self, cells: &B) -> B {
        cells.reversed(self.stride() * self.height() - 1)
    }

    /// The least of the four images that keep rows as rows, and of those with the colours swapped
    /// if that is the negation. The sign gives it this board's value.
    fn least_reflection(&self, negation: Negation) -> (Self, Sign) {
        let (stride, height) = (self.stride(), self.height());
        let half_turn = |plane: &B| self.half_turn(plane);
        let flip = |plane| self.with_rows_at(plane, height, |row| (height - 1 - row) * stride);
        let flipped = self.planes.each_ref().map(flip);
        let images = [
            self.planes.each_ref().map(half_turn),
            flipped.each_ref().map(half_turn),
            flipped,
            self.planes.clone(),
        ];
        let mut least = (self.planes.clone(), Sign::Plus);
        for mut image in images {
            least = lesser(least, (image.clone(), Sign::Plus));
            if negation == Negation::SwapColours {
                image.swap(0, 1);
                least = lesser(least, (image, Sign::Minus));
            }
        }
        let (planes, sign) = least;
        let sign = if negation == Negation::Impartial { Sign::Either } else { sign };
        (Bitboard::new(planes, self.width(), height), sign)
    }
}

/// The lesser of two images of one position. If they are alike but for their signs, it is its own
/// negative.
pub(super) fn lesser<T: Ord>(a: (T, Sign), b: (T, Sign)) -> (T, Sign) {
    match a.0.cmp(&b.0) {
        Ordering::Greater => b,
        Ordering::Equal if a.1 != b.1 => (a.0, Sign::Either),
        _ => a,
    }
}

/// The symmetry that swaps the players' roles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Negation {
    /// A quarter turn.
    Turn,
    /// Swapping Left's pieces with Right's.
    SwapColours,
    /// None is needed, as the players have the same moves.
    Impartial,
}
