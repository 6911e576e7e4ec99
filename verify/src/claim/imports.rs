//! What a block's imports define, worked out while the user's crate compiles.
//!
//! A macro cannot see into another module, but a constant can. So `claims!` expands to calls of
//! these, and a panic in one is a compile error at the user's token. Being `const`, they have no
//! iterators and no heap.

use super::block::{Block, Claims};
use crate::library::function::Native;

/// The most blocks that are looked through. Past them, names are checked when the claim runs.
const MOST_BLOCKS: usize = 256;
/// The longest name, in bytes, that gets a message of its own.
const LONGEST_NAME: usize = 64;

/// How many arguments a Rust function takes.
pub const fn arity<A, F: Native<A>>(_: &F) -> usize {
    F::ARITY
}

/// Whether an import defines any of these names.
pub const fn imports_any(claims: &'static Claims, names: &[&str]) -> bool {
    let Some(mut defined) = Names::visible_from(claims) else { return true };
    // The block's own names come first.
    defined.block = 1;
    while let Some((name, _)) = defined.next() {
        let mut place = 0;
        while place < names.len() {
            if are_equal(name, names[place]) {
                return true;
            }
            place += 1;
        }
    }
    false
}

/// The error, if neither the block nor an import defines this name with so many parameters. It is
/// `otherwise` unless they define something like it.
pub const fn missing(
    claims: &'static Claims,
    name: &str,
    arity: usize,
    otherwise: &'static str,
) -> Option<Message> {
    let Some(mut defined) = Names::visible_from(claims) else { return None };
    let (mut other_arity, mut nearest, mut least) = (None, None, name.len() / 3 + 1);
    while let Some((other, parameters)) = defined.next() {
        if are_equal(name, other) {
            if parameters == arity {
                return None;
            }
            other_arity = Some(parameters);
        }
    }
    defined.block = 0;
    while let Some((other, _)) = defined.next() {
        if let Some(distance) = edit_distance(name.as_bytes(), other.as_bytes())
            && distance < least
        {
            (nearest, least) = (Some(other), distance);
        }
    }
    Some(match (other_arity, nearest) {
        (Some(n), Some(_)) => {
            Message::of(&["`", name, "` takes ", count(n), "\nhelp: give it that many"])
        }
        (None, Some(other)) => {
            Message::of(&["unknown name `", name, "`\nhelp: did you mean `", other, "`?"])
        }
        (_, None) => Message::Fixed(otherwise),
    })
}

const fn count(arguments: usize) -> &'static str {
    match arguments {
        0 => "no arguments",
        1 => "1 argument",
        2 => "2 arguments",
        3 => "3 arguments",
        4 => "4 arguments",
        _ => "more than 4 arguments",
    }
}

/// The text of a compile error.
#[expect(clippy::large_enum_variant, reason = "a constant has no heap")]
pub enum Message {
    Fixed(&'static str),
    Built([u8; 4 * LONGEST_NAME], usize),
}

impl Message {
    const fn of(parts: &[&str]) -> Message {
        let (mut bytes, mut length, mut place) = ([0; 4 * LONGEST_NAME], 0, 0);
        while place < parts.len() {
            let part = parts[place].as_bytes();
            bytes.split_at_mut(length).1.split_at_mut(part.len()).0.copy_from_slice(part);
            (length, place) = (length + part.len(), place + 1);
        }
        Message::Built(bytes, length)
    }

    pub const fn as_str(&self) -> &str {
        match self {
            Message::Fixed(text) => text,
            Message::Built(bytes, length) => match str::from_utf8(bytes.split_at(*length).0) {
                Ok(text) => text,
                Err(_) => unreachable!(),
            },
        }
    }
}

/// Goes through the names that some blocks define, each with its number of parameters.
struct Names {
    blocks: [&'static Block; MOST_BLOCKS],
    count: usize,
    block: usize,
    name: usize,
}

impl Names {
    /// Those of a block and of all that it imports, in a breadth-first search.
    const fn visible_from(claims: &'static Claims) -> Option<Names> {
        let mut names = Names { blocks: [&claims.block; MOST_BLOCKS], count: 1, block: 0, name: 0 };
        let mut place = 0;
        while place < names.count {
            let mut imports = names.blocks[place].imports;
            while let [import, rest @ ..] = imports {
                if !names.has_block(&import.block) {
                    if names.count == MOST_BLOCKS {
                        return None;
                    }
                    names.blocks[names.count] = &import.block;
                    names.count += 1;
                }
                imports = rest;
            }
            place += 1;
        }
        Some(names)
    }

    /// A constant cannot compare addresses, but a module holds only one block.
    const fn has_block(&self, block: &Block) -> bool {
        let mut place = 0;
        while place < self.count && !are_equal(self.blocks[place].module, block.module) {
            place += 1;
        }
        place < self.count
    }

    const fn next(&mut self) -> Option<(&'static str, usize)> {
        while self.block < self.count {
            let names = self.blocks[self.block].names;
            if self.name < names.len() {
                self.name += 1;
                return Some(names[self.name - 1]);
            }
            (self.block, self.name) = (self.block + 1, 0);
        }
        None
    }
}

const fn are_equal(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b)
        && *x == *y
    {
        (a, b) = (a_rest, b_rest);
    }
    a.is_empty() && b.is_empty()
}

/// How many insertions, deletions, replacements and swaps of neighbours turn one name into the
/// other, unless one is too long. `table[i][j]` is that for their first `i` and `j` bytes.
const fn edit_distance(a: &[u8], b: &[u8]) -> Option<usize> {
    if a.len() > LONGEST_NAME || b.len() > LONGEST_NAME {
        return None;
    }
    let (mut table, mut i) = ([[0; LONGEST_NAME + 1]; LONGEST_NAME + 1], 0);
    while i <= a.len() {
        let mut j = 0;
        while j <= b.len() {
            table[i][j] = if i == 0 || j == 0 {
                i + j
            } else {
                let replaced = table[i - 1][j - 1] + (a[i - 1] != b[j - 1]) as usize;
                least(replaced, least(table[i - 1][j], table[i][j - 1]) + 1)
            };
            if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
                table[i][j] = least(table[i][j], table[i - 2][j - 2] + 1);
            }
            j += 1;
        }
        i += 1;
    }
    Some(table[a.len()][b.len()])
}

const fn least(a: usize, b: usize) -> usize {
    if a < b { a } else { b }
}
