//! Lines that are statements by themselves, but look like the rest of the definition above them.

use crate::source::{is_line_end, lines};
use crate::{Error, Span};

/// The mistake, if this expression seems meant to carry on the definition before it.
///
/// It does if it is on the next line, and is indented further or begins with a sign and a space.
pub fn lost_continuation(text: &str, definition: Span, expression: Span) -> Option<Error> {
    let gap = &text[definition.end..expression.start];
    if gap.trim_start().starts_with(';') || lines(gap).count() != 2 {
        return None;
    }
    let indent = |span: Span| {
        let line = text[..span.start].rsplit(is_line_end).next().unwrap_or_default();
        line.chars().take_while(|character| character.is_whitespace()).count()
    };
    let mut start = text[expression.range()].chars().map(crate::plain);
    let is_spaced_sign = matches!((start.next(), start.next()), (Some('-' | '|'), Some(' ')));
    if !is_spaced_sign && indent(expression) <= indent(definition) {
        return None;
    }
    let message = "this line is a statement by itself, and no part of the definition above it";
    Some(Error::new(expression, message).with_help(
        "to carry a definition on, end its line with the operator; otherwise end it with `;`",
    ))
}
