//! The three styles, and how each spells every [`Piece`].

use std::fmt::{self, Display, Write};

use super::{Bracket, Exponent, Piece};
use crate::Player;

/// The raised digits, from 0 to 9.
const SUPERSCRIPT_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
/// The lowered digits, from 0 to 9.
pub(crate) const SUBSCRIPT_DIGITS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

/// The characters that a value is printed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// `{^^* | -1/2}`.
    #[default]
    Ascii,
    /// `{⇑∗ | −1/2}`.
    Unicode,
    /// `\{{\Uparrow}{\ast} \mid -\frac{1}{2}\}`.
    Latex,
}

impl Piece {
    /// Adds this piece's spelling in a style to the text.
    pub fn spell(&self, style: Style, text: &mut String) {
        style.write(self, text).expect("a string takes any text");
    }
}

impl Style {
    fn write(self, piece: &Piece, text: &mut String) -> fmt::Result {
        let symbol = match piece {
            Piece::Number(x) if self == Style::Latex && x.as_integer().is_none() => {
                return write!(text, r"\frac{{{}}}{{{}}}", x.numerator(), x.denominator());
            }
            Piece::Number(x) => return write!(text, "{x}"),
            Piece::Count(n) => return write!(text, "{n}"),
            Piece::UpPower(player, exponent) => return self.up_power(*player, exponent, text),
            Piece::UpSum(player, exponent) => return self.up_sum(*player, exponent, text),
            Piece::Let => return self.word("let", text),
            Piece::In => return self.word("in", text),
            Piece::Word(word) => return self.word(word, text),
            Piece::Label(label) if label.suffix.is_some() => return self.word(label, text),
            Piece::Label(label) => return text.write_char(label.letter),
            Piece::Earlier(label) => {
                text.push('@');
                return self.write(&Piece::Label(*label), text);
            }
            Piece::Name(name, index) => return self.name(name, *index, text),
            Piece::Arrow(player) => self.arrow(*player),
            Piece::DoubleArrow(Player::Left) => self.pick("^^", "⇑", r"{\Uparrow}"),
            Piece::DoubleArrow(Player::Right) => self.pick("vv", "⇓", r"{\Downarrow}"),
            Piece::Star => self.pick("*", "∗", r"{\ast}"),
            Piece::Plus => "+",
            Piece::Minus => self.pick("-", "−", "-"),
            Piece::PlusMinus => self.pick("+-", "±", r"\pm "),
            Piece::Times => self.pick(".", "·", r" \cdot "),
            Piece::Open(Bracket::Round) => "(",
            Piece::Close(Bracket::Round) => ")",
            Piece::Open(Bracket::Square) => "[",
            Piece::Close(Bracket::Square) => "]",
            Piece::Open(Bracket::Curly) => self.pick("{", "{", r"\{"),
            Piece::Close(Bracket::Curly) => self.pick("}", "}", r"\}"),
            Piece::Open(Bracket::Angle) => self.pick("<", "⟨", r"\langle "),
            Piece::Close(Bracket::Angle) => self.pick(">", "⟩", r"\rangle "),
            Piece::Bars(1) => self.pick("|", "|", r"\mid"),
            Piece::Bars(2) => self.pick("||", "‖", r"\parallel"),
            Piece::Bars(run) if self == Style::Latex => {
                return write!(text, r"\mathrel{{{}}}", "|".repeat(*run));
            }
            Piece::Bars(run) => &"|".repeat(*run),
            Piece::Comma => ",",
            Piece::Equals => "=",
            Piece::Ampersand => self.pick("&", "&", r"\mathbin{\&}"),
            Piece::Space => " ",
            Piece::WordSpace => self.pick(" ", " ", r"\ "),
            Piece::Omega => self.pick("omega", "ω", r"\omega"),
            Piece::Slash => "/",
            Piece::TransfiniteMinus => "-",
            Piece::TransfiniteStar => self.pick("*", "*", r"\ast "),
            Piece::Sharp => self.pick("#", "#", r"\#"),
            Piece::Escaped(inner) => {
                text.push_str(self.pick("&", "&", r"\langle "));
                self.write(inner, text)?;
                self.pick(";", ";", r"\rangle ")
            }
            Piece::Subscript(marks) => return self.subscript(marks, text),
            Piece::Power(n) => match self {
                Style::Ascii => &format!("^{n}"),
                Style::Unicode => &small_digits(n, SUPERSCRIPT_DIGITS),
                Style::Latex => &format!("^{{{n}}}"),
            },
            Piece::Verbatim(verbatim) => verbatim,
        };
        text.write_str(symbol)
    }

    /// Picks the spelling for this style.
    fn pick<T>(self, ascii: T, unicode: T, latex: T) -> T {
        match self {
            Style::Ascii => ascii,
            Style::Unicode => unicode,
            Style::Latex => latex,
        }
    }

    /// The player's arrow. In LaTeX, braces stop it from being spaced as a relation.
    fn arrow(self, player: Player) -> &'static str {
        match player {
            Player::Left => self.pick("^", "↑", r"{\uparrow}"),
            Player::Right => self.pick("v", "↓", r"{\downarrow}"),
        }
    }

    fn up_power(self, player: Player, exponent: &Exponent, text: &mut String) -> fmt::Result {
        text.push_str(self.arrow(player));
        if self == Style::Unicode
            && let Exponent::Number(x) = exponent
            && let Some(n) = x.as_integer()
            && *n >= 0
        {
            return text.write_str(&small_digits(n, SUPERSCRIPT_DIGITS));
        }
        text.push_str(self.pick("<", "^<", "^{"));
        self.exponent(exponent, text)?;
        text.write_str(self.pick(">", ">", "}"))
    }

    fn up_sum(self, player: Player, exponent: &Exponent, text: &mut String) -> fmt::Result {
        text.push_str(self.arrow(player));
        text.push_str(self.pick("[", "^[", "^{["));
        self.exponent(exponent, text)?;
        text.write_str(self.pick("]", "]", "]}"))
    }

    /// Writes a misère subscript. A `#` needs no brackets, and nor does a lowered digit.
    fn subscript(self, marks: &[Piece], text: &mut String) -> fmt::Result {
        let is_bare = marks.iter().all(|mark| match mark {
            Piece::Count(_) => self == Style::Unicode,
            _ => *mark == Piece::Sharp && self != Style::Latex,
        });
        text.push_str(if is_bare { "" } else { self.pick("[", "[", "_{") });
        for mark in marks {
            match mark {
                Piece::Count(n) if is_bare => text.push_str(&small_digits(n, SUBSCRIPT_DIGITS)),
                _ => self.write(mark, text)?,
            }
        }
        text.write_str(if is_bare { "" } else { self.pick("]", "]", "}") })
    }

    /// Writes an exponent. A fraction keeps its slash, since a stacked one would be too small to read.
    fn exponent(self, exponent: &Exponent, text: &mut String) -> fmt::Result {
        match exponent {
            Exponent::Number(x) => write!(text, "{x}"),
            Exponent::On => self.word("on", text),
        }
    }

    /// Writes letters so that LaTeX does not take them for a product of variables.
    fn word(self, word: impl Display, text: &mut String) -> fmt::Result {
        match self {
            Style::Latex => write!(text, r"\mathrm{{{word}}}"),
            _ => write!(text, "{word}"),
        }
    }

    fn name(self, name: &str, index: Option<i64>, text: &mut String) -> fmt::Result {
        text.push_str(self.pick("", "", r"\text{"));
        match self {
            Style::Latex => escape_for_latex(name, text),
            _ => text.push_str(name),
        }
        if let Some(index) = index {
            write!(text, "({index})")?;
        }
        text.write_str(self.pick("", "", "}"))
    }
}

/// A whole number in raised or lowered digits.
fn small_digits(n: impl Display, digits: [char; 10]) -> String {
    n.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]).collect()
}

/// Adds a user's name to the text, so that LaTeX takes none of it for a command.
fn escape_for_latex(name: &str, text: &mut String) {
    for c in name.chars() {
        match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => text.extend(['\\', c]),
            '\\' => text.push_str(r"\textbackslash{}"),
            '^' => text.push_str(r"\textasciicircum{}"),
            '~' => text.push_str(r"\textasciitilde{}"),
            '<' => text.push_str(r"\textless{}"),
            '>' => text.push_str(r"\textgreater{}"),
            '|' => text.push_str(r"\textbar{}"),
            _ if c.is_control() => text.push(' '),
            _ => text.push(c),
        }
    }
}
