//! Laying a value out as a document, which each style and each output then spells.

use std::fmt;

use cgt::render::{Bracket, Document, Piece, Style};
use cgt::{Game, budget};

use super::{List, Value};

/// The most characters of a value that an error quotes.
const LONGEST_QUOTE: usize = 100;

/// A game, and what to call it: a constant's name, or a sequence's name and an index.
pub(crate) type Name = (Game, String, Option<i64>);

impl Value {
    /// The value's notation, with these names for its parts. Only a user's own objects need the
    /// style, since they print themselves.
    pub(crate) fn document(&self, names: &[Name], style: Style) -> Document {
        let verbatim = |text: String| Document::from(Piece::Verbatim(text));
        match self {
            Value::Truth(truth) => match truth.definite() {
                Some(holds) => verbatim(holds.to_string()),
                None => verbatim("undecided".into()),
            },
            Value::Integer(n) => Game::from(*n).document(),
            Value::Game(game) => game.document_with_names(names),
            Value::Form(form) => call("form", &form.document()),
            Value::Text(text) => {
                // It is copied on its way to the output.
                budget::reserve(4 * text.len());
                verbatim(format!("\"{text}\""))
            }
            Value::List(members) => {
                let mut list = Document::new();
                list.append_within(Bracket::Square, &Value::series(members, names, style));
                list
            }
            Value::Tuple(entries) => {
                let mut tuple = Document::new();
                tuple.append_within(Bracket::Round, &Value::series(entries, names, style));
                tuple
            }
            Value::Position(position)
                if !position.is_shown()
                    && let Ok(value) = position.value() =>
            {
                value.document(names, style)
            }
            Value::Position(position) => position.document(style),
            Value::Range(range) => match &range.last {
                Some(last) => verbatim(format!("{}..={last}", range.start)),
                None => verbatim(format!("{}..", range.start)),
            },
            Value::Infinite(domain) => verbatim(domain.name().into()),
            Value::Object(object) => object.document(style),
        }
    }

    /// Several values, with commas between them.
    pub(crate) fn series(values: &[Value], names: &[Name], style: Style) -> Document {
        let mut series = Document::new();
        for (place, value) in values.iter().enumerate() {
            if place > 0 {
                series.extend([Piece::Comma, Piece::Space]);
            }
            let member = budget::step(|| value.document(names, style));
            if member.begins_with_let() {
                series.append_within(Bracket::Round, &member);
            } else {
                series.append(&member);
            }
        }
        series
    }

    /// The value in the notation.
    pub(crate) fn print(&self, style: Style) -> String {
        self.document(&[], style).spell(style)
    }

    /// The start of the value, for an error message.
    pub(crate) fn quote(&self) -> String {
        let mut text = self.without_solving().print(Style::Ascii);
        if let Some((end, _)) = text.char_indices().nth(LONGEST_QUOTE) {
            text.replace_range(end.., "...");
        }
        text
    }

    /// The same, where a position prints as a value only if that is known, and is all that it shows.
    fn without_solving(&self) -> Value {
        let each = |members: &List| {
            members.iter().map(|one| budget::step(|| one.without_solving())).collect()
        };
        match self {
            Value::Position(position)
                if position.is_defined() || position.known_value().is_none() =>
            {
                Value::Position(position.shown())
            }
            Value::List(members) if members.has_position() => Value::List(each(members)),
            Value::Tuple(members) if members.has_position() => Value::Tuple(each(members)),
            _ => self.clone(),
        }
    }
}

/// `function(argument)`.
pub(super) fn call(function: &str, argument: &Document) -> Document {
    let mut call = Document::from(Piece::Verbatim(function.into()));
    call.append_within(Bracket::Round, argument);
    call
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.quote())
    }
}
