//! A text that can say where its bytes lie, however many errors ask.

use std::ops::Deref;
use std::sync::OnceLock;

pub(crate) const BOM: char = '\u{feff}';

/// The bytes in each block of the text. The line and column at the start of each are kept.
const BLOCK: usize = 1 << 10;

/// Whether Unicode says that the character ends a line: LF, VT, FF, CR, NEL, LS or PS.
pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whether it is VT or FF, the two line ends that may also be a space within a statement.
pub(crate) fn is_page_break(character: char) -> bool {
    matches!(character, '\u{b}' | '\u{c}')
}

/// The pieces of a text between its line ends, of which CRLF is one. The last piece may be empty.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split("\r\n").flat_map(|part| part.split(is_line_end))
}

/// The user's text, with its lines and columns.
#[derive(Debug, Default)]
pub struct Source {
    text: Box<str>,
    /// The file's name, if the text came in by `use` or `include`.
    pub(crate) name: Option<Box<str>>,
    /// The position at the start of each block, found when the first error is shown.
    block_starts: OnceLock<Vec<(usize, usize)>>,
}

impl Source {
    /// A text whose errors name its file.
    pub fn of_file(name: &str, text: &str) -> Source {
        Source { name: Some(name.into()), ..text.into() }
    }

    /// The line and column of a byte, each counted from 1.
    pub(crate) fn position(&self, byte: usize) -> (usize, usize) {
        let block_starts = self.block_starts.get_or_init(|| {
            let mut block_starts = Vec::new();
            let mut position = (1, 1);
            for start in (0..=self.len()).step_by(BLOCK) {
                block_starts.push(position);
                position = self.advance(position, start, start + BLOCK);
            }
            block_starts
        });
        let block = byte.min(self.len()) / BLOCK;
        self.advance(block_starts[block], block * BLOCK, byte)
    }

    /// The position of the byte `to`, given that of the byte `from`.
    fn advance(&self, position: (usize, usize), from: usize, to: usize) -> (usize, usize) {
        let (mut line, mut column) = position;
        let (from, to) = (self.floor_char_boundary(from), self.floor_char_boundary(to));
        // A CRLF is one line end, even if it lies across two blocks.
        let mut follows_cr = self[..from].ends_with('\r');
        for character in self[from..to].chars() {
            match character {
                '\n' if follows_cr => {}
                BOM => {}
                _ if is_line_end(character) => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
            follows_cr = character == '\r';
        }
        (line, column)
    }
}

impl From<&str> for Source {
    fn from(text: &str) -> Source {
        Source { text: text.into(), name: None, block_starts: OnceLock::new() }
    }
}

impl Deref for Source {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}
