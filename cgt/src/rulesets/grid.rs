//! A rectangle of characters, for boards whose pieces are the user's own.

use std::collections::BTreeSet;
use std::fmt;

use smallvec::SmallVec;

use super::error::Fault;
use super::{PositionError, text};
use crate::budget;

/// A row and a column, each counted from 0.
pub type Square = (usize, usize);

/// A board's text, seen as a rectangle. Each change gives the text of a new board.
///
/// `|`, `/` or a line end separates rows, and spaces around a row make no difference. Any other
/// character is a piece, and `#` is a square that is not part of the board.
///
/// ```
/// use cgt::rulesets::Grid;
///
/// let grid = Grid::new("x.#o|..#.")?;
/// assert_eq!((grid.get((0, 3)), grid.get((2, 0))), (Some('o'), None));
/// assert_eq!(grid.put((1, 0), 'x').unwrap(), "x.#o|x.#.");
/// assert_eq!(grid.components(), ["x.|..", "o|."]);
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid<'a> {
    rows: SmallVec<[&'a str; 8]>,
    columns: usize,
}

impl<'a> Grid<'a> {
    /// What stands for a square that is not part of the board.
    pub const WALL: char = '#';

    /// The board with this text.
    ///
    /// # Errors
    ///
    /// Its rows differ in length.
    pub fn new(text: &'a str) -> Result<Grid<'a>, PositionError> {
        let mut grid = Grid { rows: SmallVec::new(), columns: 0 };
        // Rules read a board once for each cell, and separators are found fastest as bytes.
        let mut start = 0;
        for bytes in text.as_bytes().split(|&byte| Grid::is_separator(byte.into())) {
            let row = text[start..][..bytes.len()].trim();
            start += bytes.len() + 1;
            if row.is_empty() {
                continue;
            }
            let length = if row.is_ascii() { row.len() } else { row.chars().count() };
            if grid.rows.is_empty() {
                grid.columns = length;
            } else if length != grid.columns {
                let (row, expected) = (grid.rows.len() + 1, grid.columns);
                return Err(Fault::RaggedRow { row, length, expected }.error());
            }
            budget::checkpoint();
            grid.rows.push(row);
        }
        Ok(grid)
    }

    fn is_separator(c: char) -> bool {
        matches!(c, '|' | '/' | '\n' | '\r')
    }

    /// Whether a square can hold this character.
    pub fn is_piece(c: char) -> bool {
        !Grid::is_separator(c) && !c.is_whitespace()
    }

    /// The text of a board of this size, with `piece(square)` on each square.
    pub fn write(rows: usize, columns: usize, mut piece: impl FnMut(Square) -> char) -> String {
        let rows = if columns == 0 { 0 } else { rows };
        let length = rows.saturating_mul(columns.saturating_add(1));
        budget::reserve(length);
        let mut text = String::with_capacity(length);
        for row in 0..rows {
            text.extend((row > 0).then_some('|'));
            for column in 0..columns {
                budget::checkpoint();
                text.push(piece((row, column)));
            }
        }
        text
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let columns = self.columns;
        (0..self.rows() * columns).map(move |place| (place / columns, place % columns))
    }

    /// What stands on a square, if it is within the rectangle.
    pub fn get(&self, (row, column): Square) -> Option<char> {
        let row = self.rows.get(row)?;
        if row.len() == self.columns {
            row.as_bytes().get(column).map(|&byte| byte.into())
        } else {
            row.chars().nth(column)
        }
    }

    fn at(&self, square: Square) -> char {
        self.get(square).unwrap_or(Grid::WALL)
    }

    /// The board with this piece on a square, if that is within the rectangle.
    pub fn put(&self, square: Square, piece: char) -> Option<String> {
        let (row, column) = square;
        let (offset, old) = self.rows.get(row)?.char_indices().nth(column)?;
        let start = offset + self.rows[..row].iter().map(|row| row.len() + 1).sum::<usize>();
        budget::reserve(self.rows() * self.columns);
        let mut text = self.rows.join("|");
        text.replace_range(start..start + old.len_utf8(), piece.encode_utf8(&mut [0; 4]));
        Some(text)
    }

    /// The squares of the rectangle that share an edge with this one, in reading order.
    pub fn neighbours(&self, (row, column): Square) -> impl Iterator<Item = Square> {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        let squares = steps.filter_map(move |(down, across)| {
            row.checked_add_signed(down).zip(column.checked_add_signed(across))
        });
        squares.filter(|&square| self.get(square).is_some())
    }

    /// The board with its rows as columns.
    pub fn transpose(&self) -> String {
        Grid::write(self.columns, self.rows(), |(row, column)| self.at((column, row)))
    }

    /// The board with each row reversed.
    pub fn mirror(&self) -> String {
        Grid::write(self.rows(), self.columns, |(row, column)| {
            self.at((row, self.columns - 1 - column))
        })
    }

    /// The parts that `#` separates, in reading order, each in the least rectangle that holds it.
    pub fn components(&self) -> Vec<String> {
        budget::reserve(self.rows() * self.columns);
        let mut reached = vec![false; self.rows() * self.columns];
        let mut is_new = |square: Square| {
            self.at(square) != Grid::WALL
                && !std::mem::replace(&mut reached[square.0 * self.columns + square.1], true)
        };
        let mut components = Vec::new();
        for start in self.squares() {
            if !is_new(start) {
                continue;
            }
            let (mut part, mut done) = (vec![start], 0);
            while let Some(&square) = part.get(done) {
                budget::checkpoint();
                part.extend(self.neighbours(square).filter(|&next| is_new(next)));
                done += 1;
            }
            components.push(cropped(part, |square| self.at(square)));
        }
        components
    }

    /// The polyominoes of `n` squares, up to rotation and reflection, as boards of `.` and `#`.
    pub fn polyominoes(n: usize) -> Vec<String> {
        let mut shapes = BTreeSet::from([if n == 0 { String::new() } else { ".".into() }]);
        for _ in 1..n {
            let mut larger = BTreeSet::new();
            for shape in &shapes {
                larger.extend(
                    Grid::of(shape).grown().iter().map(|text| Grid::of(text).normal_form()),
                );
            }
            shapes = larger;
        }
        shapes.into_iter().collect()
    }

    /// A board that this module has written.
    fn of(text: &'a str) -> Grid<'a> {
        Grid::new(text).expect("a board that is written is a rectangle")
    }

    /// A polyomino with one more square, in every way.
    fn grown(&self) -> Vec<String> {
        // Moved by one, the squares have neighbours on all sides.
        let open = self.squares().filter(|&square| self.at(square) != Grid::WALL);
        let open = Vec::from_iter(open.map(|(row, column)| (row + 1, column + 1)));
        let around =
            open.iter().flat_map(|&(r, c)| [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]);
        let with = |square| {
            budget::checkpoint();
            cropped([&open[..], &[square]].concat(), |_| '.')
        };
        around.filter(|square| !open.contains(square)).map(with).collect()
    }

    /// Of its eight images, the widest, and then the last in the order of texts.
    fn normal_form(&self) -> String {
        let mut images = vec![self.to_string()];
        for step in 0..7 {
            let last = Grid::of(&images[step]);
            let next = if step % 2 == 0 { last.mirror() } else { last.transpose() };
            drop(last);
            images.push(next);
        }
        images
            .into_iter()
            .max_by_key(|image| (Grid::of(image).columns, image.clone()))
            .unwrap_or_default()
    }
}

/// These squares in the least rectangle that holds them, with walls for the others.
fn cropped(mut squares: Vec<Square>, piece: impl Fn(Square) -> char) -> String {
    squares.sort_unstable();
    let (top, bottom) = (squares[0].0, squares[squares.len() - 1].0);
    let columns = || squares.iter().map(|square| square.1);
    let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
    Grid::write(bottom - top + 1, right - left + 1, |(row, column)| {
        let square = (top + row, left + column);
        if squares.binary_search(&square).is_ok() { piece(square) } else { Grid::WALL }
    })
}

impl fmt::Display for Grid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&text::join(&self.rows, "|"))
    }
}
