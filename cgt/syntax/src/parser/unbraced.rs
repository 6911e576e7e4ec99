//! Finding the games that are written without their outer braces, as in `7|5||4|1`.
//!
//! Such a game shows itself only at a run of bars other than `||`, which may come long after its
//! start. So they are found by a pass of their own, and only in a text that cannot be read without.

use std::collections::HashSet;

use crate::lexer::{Bracket, Kind, Lexer};

/// What has been seen between one pair of brackets, or outside all of them.
#[derive(Default)]
struct Level {
    /// Whether a game needs no braces here. It does in a list, where commas separate entries.
    allows_game: bool,
    /// Whether the brackets are `<` and `>`.
    is_angled: bool,
    /// Whether the brackets hold a call's arguments.
    is_call: bool,
    /// Where the current operand of a comparison or a `let` starts.
    operand: Option<usize>,
}

/// The offset of the first token of each such game in `text[start..]`.
pub(super) fn starts(text: &str, start: usize) -> HashSet<usize> {
    let mut starts = HashSet::new();
    let mut outer_levels = Vec::new();
    let mut level = Level { allows_game: true, ..Level::default() };
    let mut lexer = Lexer::new(text, start);
    let mut previous = Kind::End;
    loop {
        let token = lexer.token_in_context(previous, level.is_angled);
        let operand = *level.operand.get_or_insert(token.span.start);
        match token.kind {
            Kind::End => return starts,
            Kind::Open(bracket) => {
                outer_levels.push(level);
                level = Level {
                    allows_game: bracket == Bracket::Round,
                    is_angled: bracket == Bracket::Angle,
                    is_call: previous == Kind::Name,
                    operand: None,
                };
            }
            Kind::Close(_) => level = outer_levels.pop().unwrap_or_default(),
            Kind::Bars(length) if length != 2 && level.allows_game => {
                starts.insert(operand);
            }
            // In `f(1, 2|3)` the comma might separate arguments or options.
            Kind::Comma if level.is_call => {
                starts.remove(&operand);
                level.allows_game = false;
            }
            Kind::Equals | Kind::Less | Kind::Greater | Kind::Relation(_) => level.operand = None,
            Kind::Connective(_) | Kind::Not | Kind::In | Kind::Then | Kind::Else => {
                level.operand = None;
            }
            _ => {}
        }
        previous = token.kind;
    }
}
