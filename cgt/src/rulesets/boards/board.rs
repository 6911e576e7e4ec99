//! A rectangle of cells, and its text.

use crate::rulesets::PositionError;
use crate::rulesets::error::Fault;
use crate::rulesets::text::{self, Alphabet};
use crate::{Player, budget};

/// What stands on one square of a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing, written `.`.
    Empty,
    /// A wall, a burnt square or half a domino, written `#`.
    Blocked,
    /// A piece that this player moves.
    Piece(Player),
    /// A piece that either player may move.
    Neutral,
}

/// A piece of Left's.
pub(super) const LEFT: Cell = Cell::Piece(Player::Left);
/// A piece of Right's.
pub(super) const RIGHT: Cell = Cell::Piece(Player::Right);

/// The text of games in which Left's pieces are `x` and Right's are `o`.
pub(super) const STONES: Alphabet<Cell> = Alphabet {
    symbols: &[('.', Cell::Empty), ('#', Cell::Blocked), ('x', LEFT), ('o', RIGHT)],
    allowed: "`x` for Left, `o` for Right, `.` for an empty cell or `#` for a blocked one",
};

/// The text of games in which Left's pieces `t` go right, and Right's pieces `f` go left.
pub(super) const fn lanes(allowed: &'static str) -> Alphabet<Cell> {
    Alphabet { symbols: &[('.', Cell::Empty), ('t', LEFT), ('f', RIGHT)], allowed }
}

/// The text of games that are played with dominoes.
pub(super) const SPACES: Alphabet<Cell> = Alphabet {
    symbols: &[('.', Cell::Empty), ('#', Cell::Blocked)],
    allowed: "`.` for an empty cell or `#` for a blocked one",
};

/// A row and a column, or the difference between two such pairs.
pub(super) type Coordinates = (isize, isize);

/// The steps to the cells that share an edge with a cell, in reading order.
pub(super) const ORTHOGONAL: [Coordinates; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// The place that is one such step away. It may be off the board.
pub(super) fn step((row, column): Coordinates, (down, across): Coordinates) -> Coordinates {
    (row + down, column + across)
}

/// The cells of a position in a board game.
///
/// In text, `|`, `/` or a line end separates rows. Letter case and spaces around a row make no
/// difference, and `x^3` and `(xxo)^3` are repeats. A board has at most 65,535 cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    columns: usize,
    cells: Vec<Cell>,
}

impl Board {
    pub(super) fn new(columns: usize, cells: Vec<Cell>) -> Board {
        Board { columns: if cells.is_empty() { 0 } else { columns }, cells }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Cell]> {
        self.cells.chunks(self.columns.max(1))
    }

    /// The length of each row.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The index of a place among the cells. For a row below the board it is past their end.
    fn index(&self, (row, column): Coordinates) -> Option<usize> {
        let column = usize::try_from(column).ok().filter(|&column| column < self.columns)?;
        Some(usize::try_from(row).ok()? * self.columns + column)
    }

    /// Whether `place` is on the board and holds `cell`.
    pub(super) fn holds(&self, place: Coordinates, cell: Cell) -> bool {
        self.index(place).and_then(|index| self.cells.get(index)) == Some(&cell)
    }

    /// The places that hold `cell`, in reading order.
    pub(super) fn places(&self, cell: Cell) -> impl Iterator<Item = Coordinates> {
        let indices = (0..self.cells.len()).filter(move |&index| self.cells[index] == cell);
        indices.map(|index| ((index / self.columns) as isize, (index % self.columns) as isize))
    }

    /// The largest sets of places that hold any of `cells`, and are connected by these steps.
    pub(super) fn groups(&self, cells: &[Cell], steps: &[Coordinates]) -> Vec<Vec<Coordinates>> {
        let mut is_ungrouped = Vec::from_iter(self.cells.iter().map(|cell| cells.contains(cell)));
        // This says whether a place is still to be grouped, and marks it as grouped.
        let mut take = |place| match self.index(place) {
            Some(index) if index < is_ungrouped.len() => std::mem::take(&mut is_ungrouped[index]),
            _ => false,
        };
        let mut groups = Vec::new();
        for start in cells.iter().flat_map(|&cell| self.places(cell)) {
            if !take(start) {
                continue;
            }
            let (mut group, mut expanded) = (vec![start], 0);
            while let Some(&place) = group.get(expanded) {
                budget::checkpoint();
                let neighbours = steps.iter().map(|&direction| step(place, direction));
                group.extend(neighbours.filter(|&next| take(next)));
                expanded += 1;
            }
            groups.push(group);
        }
        groups
    }

    /// What stands on these places, on the smallest board that holds them, with `filler` elsewhere.
    pub(super) fn cropped(&self, places: &[Coordinates], filler: Cell) -> Board {
        let (mut top, mut left) = places.first().copied().unwrap_or_default();
        let (mut bottom, mut right) = (top, left);
        for &(row, column) in places {
            (top, bottom) = (top.min(row), bottom.max(row));
            (left, right) = (left.min(column), right.max(column));
        }
        let (rows, columns) = ((bottom - top + 1) as usize, (right - left + 1) as usize);
        let moved = |&(row, column): &Coordinates| {
            let index = self.index((row, column)).expect("the places are on the board");
            ((row - top, column - left), self.cells[index])
        };
        Board::new(columns, vec![filler; rows * columns])
            .with(&Vec::from_iter(places.iter().map(moved)))
    }

    /// The lesser of this board and its half turn.
    pub(super) fn least_under_half_turn(self) -> Board {
        let rank = |cell: &Cell| {
            [Cell::Empty, LEFT, RIGHT, Cell::Neutral].iter().position(|one| one == cell)
        };
        let is_less = self.cells.iter().rev().map(rank).lt(self.cells.iter().map(rank));
        if is_less {
            Board::new(self.columns, self.cells.into_iter().rev().collect())
        } else {
            self
        }
    }

    /// A copy in which each of these places holds the cell given with it.
    pub(super) fn with(&self, changes: &[(Coordinates, Cell)]) -> Board {
        budget::advance(self.cells.len() / 64);
        let mut board = self.clone();
        for &(place, cell) in changes {
            board.cells[self.index(place).expect("moves stay on the board")] = cell;
        }
        board
    }

    /// Every board of this size that is made of these cells.
    pub(super) fn all(
        rows: usize,
        columns: usize,
        cells: &'static [Cell],
    ) -> Result<impl Iterator<Item = Board>, PositionError> {
        let words = text::words(cells, text::area(rows, columns)?);
        Ok(words.map(move |cells| Board::new(columns, cells)))
    }

    /// So many copies of the board, side by side.
    pub(super) fn repeat(&self, copies: usize) -> Result<Board, PositionError> {
        text::area(self.cells.len(), copies)?;
        let cells = self.rows().flat_map(|row| row.repeat(copies)).collect();
        Ok(Board::new(self.columns * copies, cells))
    }

    pub(super) fn read(text: &str, alphabet: &Alphabet<Cell>) -> Result<Board, PositionError> {
        let is_bar = |character| matches!(cgt_syntax::plain(character), '|' | '/');
        // A bar beside a line end is one separator, not two.
        let lines = text.split(['\n', '\r']).map(|line| line.trim().trim_matches(is_bar));
        let rows = lines.filter(|line| !line.is_empty()).flat_map(|line| line.split(is_bar));
        let mut cells = Vec::new();
        let mut columns = None;
        for (text, row) in rows.zip(1..) {
            let read = alphabet.read(text.trim(), row)?;
            let expected = *columns.get_or_insert(read.len());
            if read.len() != expected {
                return Err(Fault::RaggedRow { row, length: read.len(), expected }.error());
            }
            text::area(row, expected)?;
            cells.extend(read);
        }
        let takes_stones = alphabet.symbols.iter().any(|&(_, cell)| cell == LEFT);
        let has_stones = cells.contains(&LEFT) || cells.contains(&RIGHT);
        if takes_stones && !has_stones && text.contains(text::BLACK_SQUARES) {
            return Err(Fault::SquaresOrStones.error());
        }
        Ok(Board::new(columns.unwrap_or(0), cells))
    }

    pub(super) fn write(&self, alphabet: &Alphabet<Cell>) -> String {
        text::join(self.rows().map(|row| alphabet.write(row.iter().copied())), "|")
    }
}
