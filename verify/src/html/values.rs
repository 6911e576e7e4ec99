//! The values in a report, set as mathematics.

use cgt::render::{Document, Piece, Style};
use maud::{Markup, html};

use super::words;
use crate::report::Binding;
use crate::typography::superscripted;

/// A longer value is shown in the notation, where it can be copied.
const MOST_PIECES: usize = 3000;

pub(super) fn value(binding: &Binding) -> Markup {
    let document = binding.typed().map(|value| value.document(&[], Style::Unicode));
    match document {
        Some(document) if document.pieces().len() <= MOST_PIECES => {
            html! { span.math { @for piece in document.pieces() { (set(piece)) } } }
        }
        Some(_) => html! { code.long { (binding.value) } },
        None => html! { code { (binding.value) } },
    }
}

fn set(piece: &Piece) -> Markup {
    match piece {
        _ if let Some((arrow, raised)) = superscripted(piece) => html! { (arrow) sup { (raised) } },
        Piece::Word(word) => html! { b { (word) } },
        Piece::Label(label) => words::name(&label.to_string()),
        Piece::Omega => html! { var { "ω" } },
        Piece::TransfiniteMinus => set(&Piece::Minus),
        Piece::TransfiniteStar => set(&Piece::Star),
        _ => html! { (Document::from(piece.clone()).spell(Style::Unicode)) },
    }
}
