//! Tokens, and their spellings as words and as single characters.

use super::characters::{digit, plain};
use crate::{Connective, NamedLoopy, Quantifier, Relation, Span};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    pub span: Span,
    /// The token without its quotes or its LaTeX wrapper.
    pub text: &'a str,
    /// Whether nothing that counts as a space comes before it.
    pub touches: bool,
    pub starts_line: bool,
}

impl Token<'_> {
    /// The value of each of its digits, from the first.
    pub fn digits(&self) -> impl Iterator<Item = u8> {
        self.text.chars().filter_map(digit).map(|(_, value)| value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Digits,
    /// A run of raised digits.
    Superscript,
    /// A run of lowered digits.
    Subscript,
    /// The `_` that begins a subscript.
    Underscore,
    /// `½` and its like.
    Fraction(u8, u8),
    /// `\frac`, before its arguments.
    Frac,
    Name,
    Text,
    Star,
    /// A run of `^` or of `v`, or one drawn arrow such as `↑` or `⇓`.
    Arrows {
        down: bool,
        count: u32,
        drawn: bool,
    },
    /// `up`, `down` and `star`, which take no suffix.
    UpWord {
        down: bool,
    },
    StarWord,
    /// `tiny` or `miny`. If it is drawn as a sign, its argument needs no parentheses.
    Tiny {
        miny: bool,
        drawn: bool,
    },
    /// `∅`, for a player with no options.
    EmptySet,
    Loopy(NamedLoopy),
    Omega,
    Bool(bool),
    Pass,
    /// `@`, before the label of a game whose braces have closed.
    At,
    Splice {
        many: bool,
    },

    Open(Bracket),
    Close(Bracket),
    /// A run of bars, with its length.
    Bars(u32),
    /// `<`, which is a relation or a bracket.
    Less,
    /// `>`, which is a relation or a bracket.
    Greater,
    /// The `<` of `^<2>`.
    Exponent,

    Plus,
    Minus,
    PlusMinus,
    /// `++`.
    Join,
    Dot,
    /// `·`, which is never a decimal point.
    RaisedDot,
    Slash,
    Colon,
    Ampersand,
    Range {
        inclusive: bool,
    },
    /// A single `=`.
    Equals,
    Relation(Relation),
    Connective(Connective),
    Not,
    Comma,
    Semicolon,

    Quantifier(Quantifier),
    Claim {
        conjecture: bool,
    },
    /// `#[garbled]`. Its text is what lies between the brackets.
    Attribute,
    Let,
    In,
    For,
    Upto,
    If,
    Then,
    Else,

    UnclosedText,
    Unknown,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bracket {
    Round,
    Square,
    Curly,
    Angle,
}

impl Bracket {
    pub fn closer(self) -> char {
        match self {
            Bracket::Round => ')',
            Bracket::Square => ']',
            Bracket::Curly => '}',
            Bracket::Angle => '>',
        }
    }
}

impl Kind {
    /// A name, unless the word is reserved.
    pub fn of_word(word: &str) -> Kind {
        match word {
            "up" => Kind::UpWord { down: false },
            "down" => Kind::UpWord { down: true },
            "star" => Kind::StarWord,
            "tiny" | "Tiny" => Kind::Tiny { miny: false, drawn: false },
            "miny" | "Miny" => Kind::Tiny { miny: true, drawn: false },
            "on" => Kind::Loopy(NamedLoopy::On),
            "off" => Kind::Loopy(NamedLoopy::Off),
            "over" => Kind::Loopy(NamedLoopy::Over),
            "under" => Kind::Loopy(NamedLoopy::Under),
            "dud" => Kind::Loopy(NamedLoopy::Dud),
            "tis" => Kind::Loopy(NamedLoopy::Tis),
            "tisn" => Kind::Loopy(NamedLoopy::Tisn),
            "omega" | "ω" => Kind::Omega,
            "true" => Kind::Bool(true),
            "false" => Kind::Bool(false),
            "pass" => Kind::Pass,
            "not" => Kind::Not,
            "and" => Kind::Connective(Connective::And),
            "or" => Kind::Connective(Connective::Or),
            "forall" => Kind::Quantifier(Quantifier::Forall),
            "exists" => Kind::Quantifier(Quantifier::Exists),
            "count" => Kind::Quantifier(Quantifier::Count),
            "claim" => Kind::Claim { conjecture: false },
            "conjecture" => Kind::Claim { conjecture: true },
            "let" => Kind::Let,
            "in" => Kind::In,
            "for" => Kind::For,
            "upto" => Kind::Upto,
            "if" => Kind::If,
            "then" => Kind::Then,
            "else" => Kind::Else,
            _ => Kind::Name,
        }
    }

    /// A character that is a token by itself, look-alikes included.
    pub fn of_symbol(symbol: char) -> Kind {
        let arrows = |down, count| Kind::Arrows { down, count, drawn: true };
        match plain(symbol) {
            '(' => Kind::Open(Bracket::Round),
            '[' => Kind::Open(Bracket::Square),
            '{' => Kind::Open(Bracket::Curly),
            '⟨' | '\u{2329}' | '\u{3008}' => Kind::Open(Bracket::Angle),
            ')' => Kind::Close(Bracket::Round),
            ']' => Kind::Close(Bracket::Square),
            '}' => Kind::Close(Bracket::Curly),
            '⟩' | '\u{232a}' | '\u{3009}' => Kind::Close(Bracket::Angle),
            '|' => Kind::Bars(1),
            '‖' | '∥' | '║' => Kind::Bars(2),
            '⦀' | '⫴' => Kind::Bars(3),
            '<' => Kind::Less,
            '>' => Kind::Greater,
            '*' => Kind::Star,
            '↑' | '⬆' => arrows(false, 1),
            '↓' | '⬇' => arrows(true, 1),
            '⇑' | '⇈' => arrows(false, 2),
            '⇓' | '⇊' => arrows(true, 2),
            '⤊' => arrows(false, 3),
            '⤋' => arrows(true, 3),
            '⟰' => arrows(false, 4),
            '⟱' => arrows(true, 4),
            '⧾' => Kind::Tiny { miny: false, drawn: true },
            '⧿' => Kind::Tiny { miny: true, drawn: true },
            '∅' => Kind::EmptySet,
            '+' => Kind::Plus,
            '-' => Kind::Minus,
            '±' => Kind::PlusMinus,
            '.' => Kind::Dot,
            '·' | '⋅' | '∙' | '•' | '・' => Kind::RaisedDot,
            '/' => Kind::Slash,
            ':' => Kind::Colon,
            '&' => Kind::Ampersand,
            '@' => Kind::At,
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,
            '=' => Kind::Equals,
            '≡' | '≅' => Kind::Relation(Relation::Identical),
            '≹' | '≸' => Kind::Relation(Relation::Confused),
            '≠' => Kind::Relation(Relation::Unequal),
            '≤' | '⩽' | '≦' => Kind::Relation(Relation::LessOrEqual),
            '≥' | '⩾' | '≧' => Kind::Relation(Relation::GreaterOrEqual),
            '⧏' | '⊲' | '◁' | '≱' => Kind::Relation(Relation::LessOrConfused),
            '⧐' | '⊳' | '▷' | '≰' => Kind::Relation(Relation::GreaterOrConfused),
            '¬' => Kind::Not,
            '∧' => Kind::Connective(Connective::And),
            '∨' => Kind::Connective(Connective::Or),
            '⇒' | '⟹' => Kind::Connective(Connective::Implies),
            '⇔' | '⟺' => Kind::Connective(Connective::Iff),
            '∀' => Kind::Quantifier(Quantifier::Forall),
            '∃' => Kind::Quantifier(Quantifier::Exists),
            '∈' => Kind::In,
            '½' => Kind::Fraction(1, 2),
            '⅓' => Kind::Fraction(1, 3),
            '⅔' => Kind::Fraction(2, 3),
            '¼' => Kind::Fraction(1, 4),
            '¾' => Kind::Fraction(3, 4),
            '⅛' => Kind::Fraction(1, 8),
            '⅜' => Kind::Fraction(3, 8),
            '⅝' => Kind::Fraction(5, 8),
            '⅞' => Kind::Fraction(7, 8),
            _ => Kind::Unknown,
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Kind::Digits | Kind::Fraction(..) | Kind::Frac)
    }

    /// Whether it starts a shorthand that may touch the part before it, as in `1^*` and `2over`.
    pub fn is_suffix(self) -> bool {
        use Kind::*;
        matches!(self, Star | StarWord | Arrows { .. } | UpWord { .. } | Tiny { .. } | Loopy(_))
    }

    /// Whether it starts an operand and could not be an operator.
    pub fn starts_value(self) -> bool {
        use Kind::*;
        self.is_number()
            || self.is_suffix()
            || matches!(self, Name | Text | Omega | Bool(_) | Pass | At | Splice { .. } | Open(_))
    }

    /// Whether an operator could follow it.
    pub fn ends_value(self) -> bool {
        use Kind::*;
        matches!(self, Close(_) | Superscript | Subscript | Unknown | UnclosedText)
            || self.starts_value() && !matches!(self, Open(_))
    }

    /// Whether it is an operator, or a word that needs something after it.
    pub fn awaits_operand(self) -> bool {
        use Kind::*;
        matches!(self, Plus | Minus | PlusMinus | Dot | RaisedDot | Slash | Colon | Ampersand)
            || matches!(self, Less | Greater | Bars(_) | Equals | Relation(_) | Connective(_))
            || matches!(self, Attribute | Join | Not | Comma | In | Upto | If | Then | Else)
            || self == Range { inclusive: true }
    }
}
