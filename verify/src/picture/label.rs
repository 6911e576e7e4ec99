//! The words in a picture, spelt for both of its formats.

use cgt::Game;
use cgt::render::{Document, Exponent, Piece, Style};

use crate::typography::superscripted;

/// The height of type, in pixels.
pub(super) const TYPE_SIZE: f64 = 14.0;

#[derive(Clone, Debug)]
pub(super) struct Label(Document);

impl Label {
    /// The label, if it has at most so many characters.
    pub fn within(limit: usize, document: Document) -> Option<Label> {
        Some(Label(document)).filter(|label| label.length() <= limit)
    }

    pub fn value(game: impl Into<Game>) -> Label {
        Label(game.into().document())
    }

    pub fn word(word: &str) -> Label {
        Label(Piece::Name(word.into(), None).into())
    }

    /// `A` to `Z`, then `A'` and so on.
    pub fn letter(place: usize) -> Label {
        let (letter, primes) = (char::from(b'A' + (place % 26) as u8), place / 26);
        Label(Piece::Verbatim(format!("{letter}{}", "'".repeat(primes))).into())
    }

    pub fn equals(&self, other: &Label) -> Label {
        let mut both = self.0.clone();
        both.extend([Piece::Space, Piece::Equals, Piece::Space]);
        both.append(&other.0);
        Label(both)
    }

    /// How many characters it has.
    pub fn length(&self) -> usize {
        self.0.spell(Style::Unicode).chars().count()
    }

    /// For math mode.
    pub fn latex(&self) -> String {
        self.0.spell(Style::Latex)
    }

    /// The text in runs, each with whether it is raised.
    pub fn runs(&self) -> Vec<(String, bool)> {
        let (mut runs, mut level) = (Vec::new(), String::new());
        for piece in self.0.pieces() {
            match piece {
                // Unicode has raised digits of its own.
                Piece::UpPower(_, Exponent::Number(x)) if x.as_integer().is_some() => {
                    piece.spell(Style::Unicode, &mut level);
                }
                _ if let Some((arrow, raised)) = superscripted(piece) => {
                    runs.extend([(std::mem::take(&mut level) + arrow, false), (raised, true)]);
                }
                Piece::Verbatim(letter) => level += &letter.replace('\'', "′"),
                _ => piece.spell(Style::Unicode, &mut level),
            }
        }
        runs.push((level, false));
        runs
    }

    /// A generous guess, since the reader's font is not known.
    pub fn width(&self) -> f64 {
        let ems = |c: char| match c {
            ' ' | ',' | '|' | '(' | ')' | '[' | ']' | '′' => 0.36,
            '0'..='9' | 'a'..='z' | '/' => 0.56,
            _ => 0.76,
        };
        let run = |(text, raised): (String, bool)| {
            text.chars().map(ems).sum::<f64>() * if raised { 0.75 } else { 1.0 }
        };
        self.runs().into_iter().map(run).sum::<f64>() * TYPE_SIZE
    }
}
