//! What to say when the next token does not fit the grammar.

use super::{Opened, Parser};
use crate::lexer::{Bracket, Kind};
use crate::{Error, Span};

impl Parser<'_> {
    /// `wanted` is missing from something that should look like `shape`.
    pub(super) fn expected(&self, wanted: &str, shape: &str) -> Error {
        if let Some(error) = self.unreadable() {
            return error;
        }
        let may_be_next_operand = self.next.touches || self.next.kind.is_suffix();
        if may_be_next_operand
            && !self.at(Kind::Name)
            && let Some(error) = self.missing_operator()
        {
            return error;
        }
        self.found(wanted).with_help(format!("write it as in `{shape}`"))
    }

    pub(super) fn missing_operand(&self) -> Error {
        let previous = self.written(self.previous.span);
        let touches = |kind| self.next.touches && self.previous.kind == kind;
        let help = match self.next.kind {
            Kind::Greater if touches(Kind::Less) => "CGSuite's `G <> H` is written `G || H`",
            Kind::Equals if touches(Kind::Colon) => "CGSuite's `G := H` is written `let G = H`",
            Kind::EmptySet => "`∅` can stand for all of one player's options, as in `{∅ | 0}`",
            Kind::Subscript | Kind::Underscore => SUBSCRIPTS,
            Kind::Splice { .. } => "`#(..iter)` splices options, so it goes directly inside braces",
            Kind::Bars(_) if self.previous.kind == Kind::End => BARS,
            Kind::Plus => "leave the `+` out; a switch is written `+-1`",
            Kind::Superscript => "a raised number follows an arrow, as in `↑²`",
            Kind::Claim { .. } => "a claim is a statement of its own: start it on a new line",
            _ if self.previous.kind == Kind::End => "write a value, such as `1/2` or `{0 | *}`",
            _ => &format!("write a value after `{previous}`"),
        };
        self.unreadable().unwrap_or_else(|| self.found("a value").with_help(help))
    }

    pub(super) fn unclosed(&self, opened: Opened) -> Error {
        let (opener, closer) = (self.written(opened.span), opened.bracket.closer());
        if self.at(Kind::End) {
            return Error::new(opened.span, format!("this `{opener}` has no closing `{closer}`"))
                .with_help(format!("add the missing `{closer}`"));
        }
        if let Some(error) = self.unreadable().or_else(|| self.missing_operator()) {
            return error;
        }
        let ends_in_angle = self.at(Kind::Greater) && self.second().kind == Kind::End;
        let help = match self.next.kind {
            Kind::Bars(_) => BARS,
            Kind::Subscript | Kind::Underscore => SUBSCRIPTS,
            _ if ends_in_angle && self.terminators.bars => {
                "close a game with the kind of bracket that opened it"
            }
            _ if self.relation().is_some() => "put a comparison here in parentheses",
            Kind::Range { .. } => "for a range of options, write `i for i in 1..=3`",
            Kind::Comma if opened.bracket == Bracket::Square => {
                "take one entry at a time, as in `l[i][j]`; a board's is `cell(b, r, c)`"
            }
            _ => &format!("add the missing `{closer}`"),
        };
        self.found(&format!("`{closer}` to close `{opener}`")).with_help(help)
    }

    /// The expression is complete, but the text goes on.
    pub(super) fn left_over(&self) -> Error {
        if let Some(error) = self.unreadable().or_else(|| self.missing_operator()) {
            return error;
        }
        let token = self.written(self.next.span);
        let help = match self.next.kind {
            Kind::Close(_) => {
                return Error::new(self.next.span, format!("this `{token}` closes nothing"))
                    .with_help("add its opening bracket, or leave this one out");
            }
            Kind::Bars(_) => BARS,
            Kind::Subscript | Kind::Underscore => SUBSCRIPTS,
            Kind::Comma => "options go in braces, as in `{A, B | C}`; `;` separates statements",
            Kind::Semicolon => "only one expression can be read here",
            Kind::For => "a comprehension goes in braces, or in `[` and `]`",
            _ => "the statement is complete before it; start a new one with `;` or a new line",
        };
        Error::new(self.next.span, format!("unexpected `{token}`")).with_help(help)
    }

    fn found(&self, wanted: &str) -> Error {
        if self.at(Kind::End) {
            let end = self.previous.span.end;
            return Error::new(Span { start: end, end }, format!("expected {wanted} at the end"));
        }
        let token = self.written(self.next.span);
        Error::new(self.next.span, format!("expected {wanted}, found `{token}`"))
    }

    /// The next token is no part of the notation.
    fn unreadable(&self) -> Option<Error> {
        let span = self.next.span;
        if self.at(Kind::UnclosedText) {
            let error = Error::new(span, "this text has no closing `\"`");
            return Some(error.with_help("add the missing `\"` on the same line"));
        }
        if !self.at(Kind::Unknown) {
            return None;
        }
        let written = &self.text[span.range()];
        let shown = self.written(span);
        let message = match written.chars().next() {
            Some(c) if c.is_control() => format!("unexpected character U+{:04X}", u32::from(c)),
            _ => format!("`{shown}` is not part of the notation"),
        };
        Some(Error::new(span, message).with_help(instead_of(written)))
    }

    /// A value follows a value, with no operator between them.
    fn missing_operator(&self) -> Option<Error> {
        let (previous, next) = (self.previous, self.next);
        let follows_value = previous.kind.starts_value()
            || matches!(previous.kind, Kind::Close(_) | Kind::Greater)
            || matches!(previous.kind, Kind::Superscript | Kind::Subscript);
        let starts_value = next.kind.starts_value() || next.kind == Kind::Superscript;
        if !follows_value || !starts_value {
            return None;
        }
        let (a, b) = (self.written(previous.span), self.written(next.span));
        let labelled = next.touches && next.kind == Kind::Open(Bracket::Curly);
        let (message, help) = match (previous.kind, next.kind) {
            (Kind::Star, _) | (_, Kind::Star) => (
                "a `*` between values is ambiguous: it never multiplies".to_owned(),
                "write `n.G` or `times(n, G)` for copies, or `G + *2` to add a nimber".to_owned(),
            ),
            (Kind::Digits, Kind::Fraction(..) | Kind::Frac) => (
                format!("`{a}{b}` is ambiguous: a mixed number, or a product"),
                format!("write one fraction, such as `3/2`, or a sum, such as `{a} + 1/2`"),
            ),
            (Kind::Arrows { down: true, drawn: false, .. }, _) if labelled => (
                format!("`{a}` means down, so it cannot be a label"),
                "choose another label, here and inside the braces".to_owned(),
            ),
            (Kind::Arrows { down: false, drawn: false, .. }, _) if labelled => (
                "`^{` is ambiguous: `^` is up".to_owned(),
                "write `^<x>` for a power of up, or `pow(a, b)` for a power of a number".to_owned(),
            ),
            (_, Kind::Superscript) => (
                format!("`{b}` can only follow an arrow"),
                "write `↑²` for a power of up, or `pow(a, 2)` for a power of a number".to_owned(),
            ),
            (Kind::Digits, Kind::Name) if next.touches && b.starts_with('_') => (
                format!("`{a}{b}` is not a number"),
                "write its digits without separators".to_owned(),
            ),
            (Kind::Digits, Kind::Name | Kind::Omega) if next.touches => (
                format!("`{a}{b}` is ambiguous: a product, or a sum"),
                format!("write `{a}.{b}` for copies, or `{a} + {b}` for the sum"),
            ),
            _ => (
                format!("expected an operator between `{a}` and `{b}`"),
                "write `G + H` to add, `n.G` for copies, or `,` between options".to_owned(),
            ),
        };
        Some(Error::new(next.span, message).with_help(help))
    }
}

const BARS: &str = "options go in braces, as in `{A | B}`; \"confused with\" is `||`, in parentheses \
                    if it is inside braces";

const SUBSCRIPTS: &str = "a subscript follows a star, a down or a tiny, as in `*₂`, `↓₂` and `+₂`; \
                          write `a1` for a name, or `a(1)` for a term of a sequence";

/// What to write for a sign that is no part of the notation.
fn instead_of(sign: &str) -> &'static str {
    match sign {
        "&&" => "write `and`",
        "!" => "write `not`, or `!=` for unequal",
        "%" => "write `mod(a, b)` for a remainder; a comment starts with `//`",
        "#" => "a comment starts with `//`; `#name` splices a value only in a literal's tokens",
        "×" | "\\times" => "write n copies of G as `n.G`",
        "⊕" | "\\oplus" => "write `xor(m, n)` for a nim sum, or `G + H` to add games",
        "⊗" | "\\otimes" => "write `nim_product(m, n)`, or `conway_product(G, H)` for games",
        "∓" | "\\mp" => "write the game in braces, as in `{-1 | 1}`",
        "∫" | "\\int" => "write `heat(G, t)` or `overheat(G, s, t)`",
        "☆" | "✩" | "✰" | "\\cgfarstar" => {
            "for a remote star, write a large nimber such as `*100`"
        }
        "√" | "\\sqrt" => "write `sqrt(x)`",
        "⌊" | "\\lfloor" => "write `floor(x)`",
        "⌈" | "\\lceil" => "write `ceil(x)`",
        "≈" | "\\approx" | "\\sim" => {
            "write `==`; up to infinitesimals, write `rcf(G) == rcf(H)`"
        }
        "≢" => "write `not G === H`",
        "∉" | "\\notin" => "write `not contains(l, x)`",
        "∪" | "\\cup" => "join options with a comma, or lists with `++`",
        "\\over" => "write a fraction as `\\frac{1}{2}`, or the game as `over`",
        "'" | "‘" | "’" | "`" => "text goes in double quotes",
        "∞" | "\\infty" => "write `on` or `omega`; a range with no end is `1..`",
        "…" | "\\dots" | "\\ldots" => "write a comprehension, such as `*i for i in 0..n`",
        "\0" | "\u{fffd}" => "save the text as UTF-8",
        "\u{1b}" => "it begins a terminal's colour code; copy the text without colours",
        _ if sign.starts_with(char::is_control) => "it does not show, so type this part again",
        _ => "write what it stands for in plain notation, such as `{0 | ^*}`",
    }
}
