//! A value laid out as a sequence of symbols, before any style has spelt them.
//!
//! Every choice of names, braces and parentheses is made on the way to a [`Document`]. A back end
//! only says how each [`Piece`] looks, so all of them show a value in the same way.

use std::fmt;

use super::Style;
use crate::{Dyadic, Integer, Player};

/// A value's notation, piece by piece.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Document {
    pieces: Vec<Piece>,
}

/// One symbol of the notation. The examples are in ASCII.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// `3` or `5/8`. A negative number is written as a sign and then its size.
    Number(Dyadic),
    /// The `3` of `^3`, `*3` or `3.^<2>`.
    Count(Integer),
    /// `^` for Left and `v` for Right.
    Arrow(Player),
    /// `^^` for Left and `vv` for Right.
    DoubleArrow(Player),
    /// `^<x>` for Left and `v<x>` for Right.
    UpPower(Player, Exponent),
    /// `^[x]` for Left and `v[x]` for Right.
    UpSum(Player, Exponent),
    /// `*`.
    Star,
    /// `+`.
    Plus,
    /// `-`, as a sign or between two terms.
    Minus,
    /// `+-`.
    PlusMinus,
    /// The dot of `n.G`.
    Times,
    /// `(`, `[` or `{`.
    Open(Bracket),
    /// `)`, `]` or `}`.
    Close(Bracket),
    /// A run of the given number of bars, between Left's options and Right's.
    Bars(usize),
    /// `,`.
    Comma,
    /// The `=` of a `let`.
    Equals,
    /// The `&` between an onside and an offside.
    Ampersand,
    /// A space beside an operator or after a comma, which LaTeX's math mode supplies by itself.
    Space,
    /// A space in `let .. in`, which LaTeX must be told to keep.
    WordSpace,
    /// `let`.
    Let,
    /// `in`.
    In,
    /// A word of the notation, such as `Tiny`, `on` or `pass`.
    Word(&'static str),
    /// A name that the printer made up.
    Label(Label),
    /// `@a`, a move to a labelled game whose braces have closed.
    Earlier(Label),
    /// A user's name, such as `phi`, or a term of a user's sequence, such as `alpha(3)`.
    Name(String, Option<i64>),
    /// `omega`.
    Omega,
    /// The `/` of a quotient in a transfinite value, which is never set as a fraction.
    Slash,
    /// The `-` of a transfinite value, which stays a hyphen in Unicode.
    TransfiniteMinus,
    /// The `*` of a transfinite nimber, which stays an asterisk in Unicode.
    TransfiniteStar,
    /// The `#` of a misère game with one option.
    Sharp,
    /// `&12;`, for a heap or a name of several characters in a misère game.
    Escaped(Box<Piece>),
    /// The `[2#]` of a misère game.
    Subscript(Vec<Piece>),
    /// The `^2` of a word in a monoid.
    Power(usize),
    /// Text that is the same in every style. Nothing in it is escaped.
    Verbatim(String),
}

/// The `x` of `^<x>` or `^[x]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Exponent {
    /// A positive number.
    Number(Dyadic),
    /// `on`.
    On,
}

/// A kind of bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bracket {
    /// `(` and `)`.
    Round,
    /// `[` and `]`.
    Square,
    /// `{` and `}`.
    Curly,
    /// `<` and `>`.
    Angle,
}

/// The name of a part in a `let`, or of a node in a loopy game: `a`, or `b2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    /// Any small letter but `v`, which means down.
    pub letter: char,
    /// The number after the letter, once the letters alone have run out.
    pub suffix: Option<u64>,
}

impl Document {
    /// A document with no pieces.
    pub fn new() -> Document {
        Document::default()
    }

    /// The pieces, in reading order.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Adds a piece at the end.
    pub fn push(&mut self, piece: Piece) {
        self.pieces.push(piece);
    }

    /// Adds another document at the end.
    pub fn append(&mut self, other: &Document) {
        self.pieces.extend_from_slice(&other.pieces);
    }

    /// Adds another document at the end, between brackets.
    pub fn append_within(&mut self, bracket: Bracket, other: &Document) {
        self.push(Piece::Open(bracket));
        self.append(other);
        self.push(Piece::Close(bracket));
    }

    /// Whether this is a `let`. Its body would take in whatever follows, so inside a longer text it
    /// needs parentheses.
    pub fn begins_with_let(&self) -> bool {
        matches!(self.pieces[..], [Piece::Let, ..])
    }

    /// The text in a style.
    pub fn spell(&self, style: Style) -> String {
        let mut text = String::new();
        for piece in &self.pieces {
            piece.spell(style, &mut text);
        }
        text
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }
}

impl From<Piece> for Document {
    fn from(piece: Piece) -> Document {
        Document { pieces: vec![piece] }
    }
}

impl FromIterator<Piece> for Document {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Document {
        Document { pieces: Vec::from_iter(pieces) }
    }
}

impl Extend<Piece> for Document {
    fn extend<I: IntoIterator<Item = Piece>>(&mut self, pieces: I) {
        self.pieces.extend(pieces);
    }
}

impl Label {
    /// `a` to `z`, then `a1` to `z1`, and so on without end.
    pub(crate) fn all() -> impl Iterator<Item = Label> {
        (0..).flat_map(|round| {
            let suffix = (round > 0).then_some(round);
            ('a'..='z').filter(|&letter| letter != 'v').map(move |letter| Label { letter, suffix })
        })
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.suffix {
            Some(suffix) => write!(f, "{}{suffix}", self.letter),
            None => self.letter.fmt(f),
        }
    }
}
