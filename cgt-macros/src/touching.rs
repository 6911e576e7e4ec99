//! Whether two tokens touch, which matters in the notation and which only their positions tell.

use std::fs;

use proc_macro2::{LineColumn, Spacing, Span};

/// A token of a macro's input.
#[derive(Clone, Copy)]
pub(crate) struct Token {
    pub span: Span,
    /// Whether it is the first part of an operator such as `<=`.
    pub spacing: Spacing,
    /// Its text, if that is one character.
    pub symbol: Option<char>,
}

/// What stands in for the expansion, should a compiler ever give tokens no positions.
pub(crate) const NO_POSITIONS: &str = "this compiler gives tokens no positions, so write strings";

/// Whether tokens have positions. rust-analyzer gives them none, so there a good literal may not parse.
pub(crate) fn has_positions() -> bool {
    !Span::call_site().file().is_empty()
}

/// Whether nothing comes between two tokens.
///
/// Those that another macro has brought together are taken to be apart. Most spellings that lose a
/// touch then fail to parse, and those that would mean something else are refused here.
pub(crate) fn touches(left: Token, right: Token) -> syn::Result<bool> {
    let shares_position = left.span.start() == right.span.start();
    let are_adjacent = if shares_position {
        left.spacing == Spacing::Joint
    } else {
        left.span.end() == right.span.start() && left.span.file() == right.span.file()
    };
    let symbols = left.symbol.zip(right.symbol);
    if !matches!(symbols, Some(('|', '|') | ('+', '-') | ('^' | 'v', '<'))) {
        return Ok(are_adjacent);
    }
    // As in Rust, `+$sign` is two operators, whichever position the compiler has given to `$sign`.
    if symbols == Some(('+', '-')) && !shares_position && is_before_metavariable(left.span) {
        return Ok(false);
    }
    if are_adjacent || !shares_position && are_written_apart(left.span, right.span) {
        return Ok(are_adjacent);
    }
    let message = "these tokens come from a macro, and may or may not touch\n\
                   help: put a space between them, or have that macro write the game as a string";
    Err(syn::Error::new(right.span, message))
}

/// Whether `$name` comes directly after the token, and not a repetition.
fn is_before_metavariable(token: Span) -> bool {
    let rest = rest_of_line(token, token.end());
    rest.starts_with('$') && !rest.starts_with("$(")
}

/// Whether the source has a space between the tokens, or between the `$name`s that stand for them.
fn are_written_apart(left: Span, right: Span) -> bool {
    match rest_of_line(left, left.end()).chars().next() {
        Some('$') => false,
        // The left token ends a macro's argument, so the right one is in that macro's body.
        Some(',' | ';' | ')' | ']' | '}') => match right.start().column.checked_sub(1) {
            Some(column) => rest_of_line(right, LineColumn { column, ..right.start() })
                .starts_with(char::is_whitespace),
            None => true,
        },
        _ => true,
    }
}

/// The text from a place to the end of its line, in the file of `span`. It is empty if there is no file.
fn rest_of_line(span: Span, place: LineColumn) -> String {
    let Some(Ok(text)) = span.local_file().map(fs::read_to_string) else { return String::new() };
    let line = text.lines().nth(place.line.saturating_sub(1)).unwrap_or_default();
    line.chars().skip(place.column).collect()
}
