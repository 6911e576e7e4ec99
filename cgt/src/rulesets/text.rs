//! The pieces that positions' texts are made of: lists, numbers, and rows with repeats.

use std::fmt;
use std::str::FromStr;

use super::PositionError;
use crate::rulesets::error::Fault;

/// The most cells in a board or edges in a stalk, which stops `x^9999999999` from filling memory.
pub(super) const MAX_CELLS: usize = u16::MAX as usize;

/// The number of cells in a rectangle, if that is allowed.
pub(super) fn area(rows: usize, columns: usize) -> Result<usize, PositionError> {
    match rows.checked_mul(columns) {
        Some(area) if area <= MAX_CELLS => Ok(area),
        _ => Err(Fault::TooLarge { limit: MAX_CELLS as u64, unit: "cells or edges" }.error()),
    }
}

/// The items of a list, which spaces, line ends, commas or plus signs separate.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == '+').filter(|item| !item.is_empty())
}

pub(super) fn malformed(item: &str, expected: &'static str) -> PositionError {
    Fault::Malformed { item: item.trim().to_owned(), expected }.error()
}

/// A list of numbers.
pub(super) fn numbers<T: FromStr>(
    text: &str,
    expected: &'static str,
) -> Result<Vec<T>, PositionError> {
    items(text).map(|item| item.parse().map_err(|_| malformed(item, expected))).collect()
}

/// The rows and columns of cakes such as `6x8`.
pub(super) fn cakes<'a>(
    items: impl Iterator<Item = &'a str>,
) -> Result<Vec<(u32, u32)>, PositionError> {
    let cake = |item: &str| {
        let (rows, columns) = item.split_once(['x', 'X', '×'])?;
        Some((rows.parse().ok()?, columns.parse().ok()?))
    };
    let expected = "a cake's rows and columns, as in `6x8`";
    items.map(|item| cake(item).ok_or_else(|| malformed(item, expected))).collect()
}

pub(super) fn of_cakes(cakes: &[(u32, u32)]) -> String {
    join(cakes.iter().map(|(rows, columns)| format!("{rows}x{columns}")), " + ")
}

pub(super) fn join(items: impl IntoIterator<Item: fmt::Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The lower-case characters that stand for the things in a row.
pub(super) struct Alphabet<T: 'static> {
    pub symbols: &'static [(char, T)],
    /// The same in words, for an error.
    pub allowed: &'static str,
}

/// The squares that are drawn for a wall.
pub(super) const BLACK_SQUARES: [char; 6] = ['■', '⬛', '◼', '◾', '▪', '█'];

/// The symbols that a character may be meant as, if it is none itself. Left plays black or blue, and
/// Right plays white or red.
fn meanings(character: char) -> &'static [char] {
    match character {
        'b' | 'l' | '●' | '⚫' | '⬤' => &['x', 't', 'b'],
        'w' | 'r' | '○' | '⚪' | '◯' => &['o', 'f', 'r'],
        '×' | '✕' | '✖' => &['x'],
        'e' | 'g' => &['e', 'g'],
        '□' | '⬜' | '◻' | '◽' | '▫' | '☐' | '▢' | '·' | '⋅' | '・' | '_' => {
            &['.']
        }
        _ if BLACK_SQUARES.contains(&character) => &['#'],
        _ => &[],
    }
}

impl<T: Copy + PartialEq> Alphabet<T> {
    /// The thing that a character stands for.
    fn thing(&self, character: char) -> Option<T> {
        let lower = character.to_ascii_lowercase();
        let find = |wanted: &char| self.symbols.iter().find(|(symbol, _)| symbol == wanted);
        let (_, thing) = find(&lower).or_else(|| meanings(lower).iter().find_map(find))?;
        Some(*thing)
    }

    pub fn write(&self, row: impl IntoIterator<Item = T>) -> String {
        let symbol = |thing| self.symbols.iter().find(|symbol| symbol.1 == thing);
        row.into_iter().filter_map(symbol).map(|symbol| symbol.0).collect()
    }

    /// Reads the text of row number `row`, in which `x^3` and `(xxo)^3` are repeats.
    pub fn read(&self, text: &str, row: usize) -> Result<Vec<T>, PositionError> {
        let stray = |character, column| Fault::BadRepeat { character, row, column }.error();
        let mut things = Vec::new();
        let mut open = Vec::new();
        // Where the thing or group that a `^` would repeat begins.
        let mut repeatable = None;
        let mut characters = text.chars().map(cgt_syntax::plain).zip(1..).peekable();
        while let Some((character, column)) = characters.next() {
            repeatable = match character {
                '(' => {
                    open.push((things.len(), column));
                    None
                }
                ')' => Some(open.pop().ok_or(stray(')', column))?.0),
                '^' => {
                    let mut count = None;
                    while let Some(digit) = characters.peek().and_then(|next| next.0.to_digit(10)) {
                        let tens = count.unwrap_or(0_usize).saturating_mul(10);
                        count = Some(tens.saturating_add(digit as usize));
                        characters.next();
                    }
                    let (start, count) = repeatable.zip(count).ok_or(stray('^', column))?;
                    let group = things.split_off(start);
                    things.extend(group.iter().cycle().take(area(group.len(), count)?));
                    None
                }
                // These only say whether the character before is drawn as an emoji.
                '\u{fe0e}' | '\u{fe0f}' => repeatable,
                _ => {
                    let allowed = self.allowed;
                    let unknown = Fault::UnknownPiece { character, row, column, allowed }.error();
                    things.push(self.thing(character).ok_or(unknown)?);
                    Some(things.len() - 1)
                }
            };
            area(1, things.len())?;
        }
        match open.pop() {
            Some((_, column)) => Err(stray('(', column)),
            None => Ok(things),
        }
    }
}

/// Every word of this length in `letters`, in dictionary order.
pub(super) fn words<T: Copy>(letters: &'static [T], length: usize) -> impl Iterator<Item = Vec<T>> {
    let next = |word: &Vec<usize>| {
        let place = word.iter().rposition(|&letter| letter + 1 < letters.len())?;
        let mut word = word.clone();
        word[place] += 1;
        word[place + 1..].fill(0);
        Some(word)
    };
    std::iter::successors(Some(vec![0; length]), next)
        .map(|word| word.into_iter().map(|letter| letters[letter]).collect())
}
