//! Names, numbers and users' prose, as markup.

use maud::{Markup, html};

use crate::typography::GREEK;

#[rustfmt::skip]
const KINDS: [&str; 14] = [
    "conjecture", "corollary", "definition", "equation", "example", "exercise", "fact", "figure",
    "lemma", "problem", "proposition", "remark", "table", "theorem",
];

/// A name that a paper would write as one letter with a mark: `g`, `x1`, `gamma_a`.
pub(super) struct Letter<'a> {
    letter: char,
    mark: &'a str,
}

impl<'a> Letter<'a> {
    pub fn of(name: &'a str) -> Option<Letter<'a>> {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let (base, mark) = match name.split_once('_') {
            Some((base, mark)) if mark.chars().count() == 1 => (base, mark),
            _ => name.split_at(stem.len()),
        };
        let named = GREEK.iter().find(|(_, word)| *word == base).map(|&(letter, _)| letter);
        Some(Letter { letter: named.or_else(|| base.parse().ok())?, mark })
    }

    /// A Greek letter names a sequence, whose arguments are subscripts.
    pub fn is_greek(&self) -> bool {
        GREEK.iter().any(|&(letter, _)| letter == self.letter)
    }

    pub fn indexed(&self, index: Markup) -> Markup {
        html! {
            var { (self.letter) }
            @if self.mark.is_empty() {
                sub { (index) }
            } @else {
                span.scripts { sup { (self.mark) } sub { (index) } }
            }
        }
    }
}

pub(super) fn name(name: &str) -> Markup {
    match Letter::of(name) {
        Some(Letter { letter, mark: "" }) => html! { var { (letter) } },
        Some(greek) if greek.is_greek() && name.contains('_') => {
            html! { var { (greek.letter) } sup { (greek.mark) } }
        }
        Some(Letter { letter, mark }) => html! { var { (letter) } sub { (mark) } },
        None => html! { (name) },
    }
}

/// A comment: paragraphs of text, with code between backticks.
pub(super) fn prose(text: &str) -> Markup {
    html! {
        @for paragraph in text.split("\n\n").filter(|paragraph| !paragraph.trim().is_empty()) {
            p { (line(paragraph)) }
        }
    }
}

pub(super) fn line(text: &str) -> Markup {
    let is_paired = text.matches('`').count().is_multiple_of(2);
    html! {
        @for (place, piece) in text.split(|c| c == '`' && is_paired).enumerate() {
            @if place % 2 == 1 { code { (piece) } } @else { (piece) }
        }
    }
}

/// `1 case`, `12,345 cases`.
pub(super) fn count(number: impl ToString, noun: &str) -> String {
    let mut digits = number.to_string();
    let ending = if digits == "1" || noun.is_empty() { "" } else { "s" };
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    format!("{digits} {noun}{ending}").trim_end().into()
}

/// Where in its paper a claim is, if its id says: `haff/lemma-4.7a-beta` is in `Lemma 4.7a`.
pub(super) fn place(id: &str) -> Option<String> {
    let mut steps = id.split('/').skip(1).skip_while(|step| *step == "text");
    let mut words = steps.next()?.split('-');
    let (kind, number) = (words.next()?, words.next().unwrap_or_default());
    let is_numbered = number.starts_with(|c: char| c.is_ascii_digit());
    let place = match kind {
        "proof" if is_numbered => return Some(format!("In the proof of {number}")),
        _ if id.contains("/text/") => return Some("In the text".into()),
        _ if is_numbered && KINDS.contains(&kind) => kind[..1].to_uppercase() + &kind[1..],
        _ => return None,
    };
    // A slip in a proof must not look like a false theorem.
    let is_in_proof = steps.chain(words).any(|word| word.starts_with("proof"));
    Some(format!("{}{place} {number}", if is_in_proof { "In the proof of " } else { "" }))
}
