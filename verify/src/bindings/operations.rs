//! What the notation does, on values that are already at hand.

use cgt_syntax::{BuiltIn, Relation, Span};

use crate::error::Error;
use crate::library::{function, overloads, relations};
use crate::picture::{self, Picture};
use crate::session::Question;
use crate::value::{Position, Refusal, Value};

/// The first mistake in the syntax of an expression, if it has one.
pub fn parses(text: &str) -> Result<(), Error> {
    Question::of(text).map(drop)
}

/// Calls a built-in function or operator.
pub fn call(built_in: BuiltIn, arguments: &[Value]) -> Result<Value, Error> {
    function::call(overloads(built_in), arguments)
        .map_err(|refusal| refused(refusal, built_in.name(), arguments))
}

/// Whether two values stand in a relation. It is `None` if values of their kinds never do.
pub fn relates(relation: Relation, a: &Value, b: &Value) -> Result<Option<bool>, Error> {
    match relations::relates(relation, a, b) {
        Ok(holds) => Ok(Some(holds)),
        Err(Refusal::Mismatch(..)) if a.failure().or(b.failure()).is_none() => Ok(None),
        Err(refusal) => Err(refused(refusal, "compare", &[a.clone(), b.clone()])),
    }
}

fn refused(refusal: Refusal, name: &str, arguments: &[Value]) -> Error {
    match arguments.iter().find_map(Value::failure) {
        Some(error) => error,
        None => {
            refusal.into_error(Span::default(), name, &function::quote(name, arguments), arguments)
        }
    }
}

/// The position with these options for Left and for Right.
pub fn with_options(options: [Vec<Value>; 2]) -> Result<Value, Error> {
    if let Some(other) = options.iter().flatten().find(|option| !Position::can_hold(option)) {
        return Err(other.not_an_option(Span::default()));
    }
    Ok(Value::Position(Position::braces(options)))
}

/// The picture of this kind, or else the natural one. That of a position is its board, if it has one.
pub fn draw(value: &Value, kind: Option<picture::Kind>) -> Result<Picture, Error> {
    picture::draw_value(value, kind, true, Span::default())
}
