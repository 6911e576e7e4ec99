//! Wythoff's game.

use std::fmt;
use std::str::FromStr;

use fixedbitset::FixedBitSet;

use super::EXPECTED_HEAP;
use crate::impls::pad;
use crate::rulesets::{Parts, PositionError, Ruleset, pool, text};
use crate::{Game, Nimber, Player, budget};

/// The most values in a table that is kept from one call to the next.
const MAX_KEPT: usize = 1 << 22;

/// A position of Wythoff's game: a player takes any number of counters from one of two heaps, or the
/// same number from both. The text is `5 3`.
///
/// ```
/// use cgt::{Game, rulesets::Wythoff};
///
/// assert_eq!(Wythoff::new(5, 3).value(), Game::ZERO);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wythoff([u64; 2]);

impl Wythoff {
    /// Heaps of these sizes.
    pub fn new(first: u64, second: u64) -> Wythoff {
        Wythoff([first, second])
    }

    /// The two heaps.
    pub fn heaps(&self) -> [u64; 2] {
        self.0
    }

    /// The value. No formula is known, so it takes a table of all the smaller positions.
    pub fn value(&self) -> Game {
        let [a, b] = self.0;
        if a.min(b) == 0 {
            return Nimber::from(a.max(b)).into();
        }
        let index = |heap| u32::try_from(heap).unwrap_or_else(|_| budget::out_of_memory()) as usize;
        let (row, column) = (index(a.min(b)), index(a.max(b)));
        let known = pool::take(|table: &Table| row < table.rows && column < table.columns());
        let table = known.unwrap_or_else(|| Box::new(Table::new(rounded(row), rounded(column))));
        let value = table.values[column * table.rows + row];
        if table.values.len() <= MAX_KEPT {
            pool::give_back(table);
        }
        Nimber::from(u64::from(value)).into()
    }
}

/// A size above `index` that has few binary digits, so that one table serves many positions.
fn rounded(index: usize) -> usize {
    (index + 1).next_multiple_of((index.next_power_of_two() / 8).max(1))
}

/// The values of a rectangle of positions, column by column.
struct Table {
    rows: usize,
    values: Vec<u32>,
}

impl Table {
    fn new(rows: usize, columns: usize) -> Table {
        // No value is above the sum of the heaps and the smaller heap.
        let bound = columns + 2 * rows;
        budget::reserve(rows.saturating_mul(5 * bound));
        let mut values = Vec::with_capacity(rows * columns);
        // The values so far in each row, and on the diagonals that cross the current column.
        let mut in_rows = vec![FixedBitSet::with_capacity(bound); rows];
        let (mut on_diagonals, mut in_column) = (in_rows.clone(), in_rows[0].clone());
        // For each row, how many words at the start of its set are full, and so need no search.
        let mut full_words = vec![0; rows];
        for column in 0..columns {
            budget::advance(rows);
            for row in 0..rows {
                // Only `rows` diagonals cross one column, so their sets are reused in rotation.
                let diagonal = &mut on_diagonals[(column + rows - row) % rows];
                let sets = [&in_rows[row], &*diagonal, &in_column].map(FixedBitSet::as_slice);
                while sets[0][full_words[row]] == usize::MAX {
                    full_words[row] += 1;
                }
                let value = first_missing(sets, full_words[row]);
                for set in [&mut in_rows[row], diagonal, &mut in_column] {
                    set.insert(value);
                }
                values.push(value.try_into().unwrap_or_else(|_| budget::out_of_memory()));
            }
            // The column is done, and so is the diagonal that ends at its foot.
            let value = |row: usize, column: usize| values[column * rows + row] as usize;
            for row in 0..rows {
                in_column.remove(value(row, column));
            }
            for back in 0..rows.min(column + 1) {
                on_diagonals[(column + 1) % rows].remove(value(rows - 1 - back, column - back));
            }
        }
        Table { rows, values }
    }

    fn columns(&self) -> usize {
        self.values.len() / self.rows
    }
}

/// The least number that is in none of the sets, which hold all those before this word.
fn first_missing([a, b, c]: [&[usize]; 3], first: usize) -> usize {
    let taken = |word: usize| a[word] | b[word] | c[word];
    let word = (first..).find(|&word| taken(word) != usize::MAX).expect("the range has no end");
    word * usize::BITS as usize + taken(word).trailing_ones() as usize
}

impl Ruleset for Wythoff {
    fn options(&self, _: Player) -> impl IntoIterator<Item = Wythoff> {
        let [a, b] = self.0;
        let from_one = (0..a).map(move |a| [a, b]).chain((0..b).map(move |b| [a, b]));
        from_one.chain((1..=a.min(b)).map(move |taken| [a - taken, b - taken])).map(Wythoff)
    }

    fn split(&self, parts: &mut Parts<Wythoff>) {
        parts.add_value(self.value());
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl FromStr for Wythoff {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Wythoff, PositionError> {
        let heaps = text::numbers(text, EXPECTED_HEAP)?.try_into();
        heaps.map(Wythoff).map_err(|_| text::malformed(text, "two heaps, as in `5 3`"))
    }
}

impl fmt::Display for Wythoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &text::join(self.0, " "))
    }
}

debug_as_display!(quoted: Wythoff);
