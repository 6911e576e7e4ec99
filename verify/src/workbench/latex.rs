//! LaTeX for what the printers of values do not cover: names, and users' text. All is for math mode.

use cgt::Outcome;
use cgt::render::{Document, Piece, Style};

use crate::typography::GREEK;
use crate::value::{Name, Value};

#[rustfmt::skip]
const SYMBOLS: [(char, &str); 14] = [
    ('↑', "uparrow"), ('↓', "downarrow"), ('⇑', "Uparrow"), ('⇓', "Downarrow"), ('∗', "ast"),
    ('⋆', "star"), ('≤', "le"), ('≥', "ge"), ('≠', "ne"), ('‖', "parallel"), ('∥', "parallel"),
    ('±', "pm"), ('·', "cdot"), ('×', "times"),
];

/// A value. Whatever has no mathematical spelling is set as text.
pub(super) fn value(value: &Value, names: &[Name]) -> String {
    match value {
        Value::Integer(_) | Value::Game(_) | Value::Form(_) => {
            spell(&value.document(names, Style::Latex))
        }
        Value::List(members) => {
            let member = |member| cgt::budget::step(|| self::value(member, names));
            format!("[{}]", members.iter().map(member).collect::<Vec<_>>().join(", "))
        }
        _ if let Some(outcome) = value.downcast::<Outcome>() => format!(r"\mathcal{{{outcome}}}"),
        _ => match [Style::Latex, Style::Ascii].map(|style| value.print(style)) {
            [latex, ascii] if latex != ascii => latex,
            [_, ascii] => code(&ascii),
        },
    }
}

/// Text in typewriter type, character for character. One that pdflatex may lack is given by number.
pub(super) fn code(text: &str) -> String {
    let mut set = String::new();
    for c in text.chars() {
        match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' | '\\' | '^' | '~' => {
                set += &format!(r"\symbol{{{}}}", c as u32);
            }
            '−' => set.push('-'),
            '“' | '”' => set.push('"'),
            // It would join a `!` or `?` before it in a ligature.
            '`' => set += "{}`",
            _ if c.is_whitespace() => set.push(' '),
            _ if c.is_ascii_graphic() => set.push(c),
            _ => match GREEK.iter().chain(&SYMBOLS).find(|(symbol, _)| *symbol == c) {
                Some((_, command)) => set += &format!(r"\ensuremath{{\{command}}}"),
                None => set += &format!("<U+{:04X}>", c as u32),
            },
        }
    }
    format!(r"\texttt{{{set}}}")
}

/// A name or a term as a paper has it: `gamma_a(3)` is `\gamma^{a}_{3}`.
pub(super) fn name(head: &str, index: Option<i64>) -> String {
    let mut set = match head.split_once('_') {
        Some((base, mark)) if let Some((base, mark)) = letter(base).zip(letter(mark)) => {
            format!("{base}{}{{{mark}}}", if index.is_some() { '^' } else { '_' })
        }
        _ => {
            letter(head).unwrap_or_else(|| match head.chars().all(|c| c.is_ascii_alphanumeric()) {
                true => format!(r"\mathrm{{{head}}}"),
                false => code(head),
            })
        }
    };
    set.extend(index.map(|index| format!("_{{{index}}}")));
    set
}

fn letter(word: &str) -> Option<String> {
    let greek = GREEK.iter().find(|(letter, name)| word == *name || word.chars().eq([*letter]));
    let is_latin = matches!(word.as_bytes(), [c] if c.is_ascii_alphanumeric());
    greek.map(|(_, name)| format!(r"\{name}")).or(is_latin.then(|| word.into()))
}

/// The document in LaTeX, with its names as a paper has them.
pub(super) fn spell(document: &Document) -> String {
    let mut set = String::new();
    for piece in document.pieces() {
        match piece {
            Piece::Name(head, index) => set += &name(head, *index),
            _ => piece.spell(Style::Latex, &mut set),
        }
    }
    set
}
