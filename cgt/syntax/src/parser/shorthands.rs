//! Stars and arrows, and the spellings of them that could be misread as arithmetic.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::One;

use super::operators::Level;
use super::parts::After;
use super::{Parser, Result};
use crate::lexer::{Bracket, Kind, Token};
use crate::{Error, Expr, ExprId, Power, Span};

impl Parser<'_> {
    /// `*`, `*5`, `*n`, `*(n + 1)`, in a run of parts that began at `run`.
    pub(super) fn nimber(&mut self, run: usize, after: After) -> Result {
        let star = self.advance().span;
        let next = self.next.kind;
        if self.at_subscript() {
            let size = self.subscript()?;
            self.check_size(size)?;
            return self.node(star.start, Expr::Nimber(size));
        }
        if !self.next.touches || !next.starts_value() {
            return self.star(star.start);
        }
        if after == After::Formula || after == After::Literal && next != Kind::Digits {
            return Err(self.ambiguous_product(run, star));
        }
        if next != Kind::Digits && !self.at_formula() {
            return self.star(star.start);
        }
        let size = self.part()?;
        self.check_size(size)?;
        self.node(star.start, Expr::Nimber(size))
    }

    /// A star without a size, which has just been taken.
    pub(super) fn star(&mut self, start: usize) -> Result {
        let one = self.node(start, Expr::Number(BigRational::one()))?;
        self.node(start, Expr::Nimber(one))
    }

    fn at_formula(&self) -> bool {
        use Kind::*;
        matches!(self.next.kind, Name | Omega | Splice { many: false } | Open(Bracket::Round))
    }

    pub(super) fn at_caret(&self) -> bool {
        self.touching(Kind::Arrows { down: false, count: 1, drawn: false })
    }

    /// `^`, `vv`, `^3`, `⇑` and the powers of up, in a run of parts that began at `run`.
    pub(super) fn arrows(&mut self, run: usize, after: After) -> Result {
        let before = self.previous.kind;
        let token = self.advance();
        let Kind::Arrows { down, count, drawn } = token.kind else { unreachable!() };
        let start = token.span.start;
        if self.at_subscript() {
            return self.lowered_power(token);
        }
        let caret = !down && !drawn;
        let counted = self.touching(Kind::Digits);
        let raised = self.touching(Kind::Superscript)
            || self.at(Kind::Exponent)
            || self.touching(Kind::Open(Bracket::Square))
            || drawn && self.at_caret();
        let repeated = start != run && matches!(before, Kind::Arrows { down: d, .. } if d == down);
        if count > 1 && (counted || raised) || repeated && counted {
            return Err(self.suffix_on_several(if repeated { run } else { start }, down));
        }
        let formula = self.next.touches && self.at_formula();
        if caret && (formula || counted && after == After::Formula) {
            return Err(self.ambiguous_power(run, token.span));
        }
        if raised {
            let (kind, exponent) = self.exponent()?;
            self.check_exponent(kind, down, exponent)?;
            return self.node(start, Expr::Power { kind, down, exponent });
        }
        let ups = if counted { self.integer()? } else { BigInt::from(count) };
        self.node(start, Expr::Ups(if down { -ups } else { ups }))
    }

    /// `↓₂` or `↓_{[3]}`, after its arrow has been taken. Siegel writes the powers of down so.
    fn lowered_power(&mut self, arrow: Token) -> Result {
        if !matches!(arrow.kind, Kind::Arrows { down: true, count: 1, .. }) {
            let message = "authors differ on what a subscript to this arrow means";
            return Err(Error::new(arrow.span.to(self.next.span), message).with_help(
                "write `^<2>` for up-second, `^[2]` for `^ + ^<2>`, or `^2` for two ups",
            ));
        }
        let (kind, exponent) = if self.eat(Kind::Underscore) {
            self.exponent()?
        } else {
            (Power::Single, self.number()?)
        };
        self.check_exponent(kind, true, exponent)?;
        self.node(arrow.span.start, Expr::Power { kind, down: true, exponent })
    }

    /// `²`, `<x>` or `[x]`; or, after a drawn arrow, `^` and one of those, `{x}`, `{[x]}` or `n`.
    fn exponent(&mut self) -> Result<(Power, ExprId)> {
        if self.at_caret() {
            self.advance();
        }
        match self.next.kind {
            _ if !self.next.touches => Err(self.expected("an exponent", "↑^2")),
            Kind::Superscript => Ok((Power::Single, self.exponent_digits()?)),
            Kind::Exponent => Ok((Power::Single, self.exponent_in(Bracket::Angle)?)),
            Kind::Open(Bracket::Square) => Ok((Power::Sum, self.exponent_in(Bracket::Square)?)),
            Kind::Open(Bracket::Curly) if self.second().kind == Kind::Open(Bracket::Square) => {
                let opened = self.open(Bracket::Curly);
                let exponent = self.exponent_in(Bracket::Square)?;
                self.close(opened)?;
                Ok((Power::Sum, exponent))
            }
            Kind::Open(Bracket::Curly) => Ok((Power::Single, self.exponent_in(Bracket::Curly)?)),
            kind if kind.is_number() || matches!(kind, Kind::Loopy(_)) || self.at_formula() => {
                Ok((Power::Single, self.part()?))
            }
            _ => Err(self.expected("an exponent", "↑^2")),
        }
    }

    fn exponent_in(&mut self, bracket: Bracket) -> Result {
        let opened = self.open(bracket);
        let exponent = self.at_level(Level::Sides)?;
        self.close(opened).map_err(|error| match bracket {
            Bracket::Angle => error.with_help(
                "`^<` opens an exponent, as in `^<2>`; to compare, leave a space, as in `^ < g`",
            ),
            _ => error,
        })?;
        Ok(exponent)
    }

    /// What precedes `sign` in its run, the operand after it, and the span of all three.
    fn around(&mut self, run: usize, sign: Span) -> (String, String, Span) {
        let left = self.written(Span { start: run, end: sign.start });
        let first = self.next.span;
        let read = self.nested(Self::part).is_ok();
        let right = if read { self.since(first.start) } else { first };
        (left, self.written(right), Span { start: run, end: right.end })
    }

    /// The error for `2*n`.
    fn ambiguous_product(&mut self, run: usize, star: Span) -> Error {
        let by_digits = self.next.kind.is_number();
        let nimber = by_digits || self.at_formula();
        let (left, right, span) = self.around(run, star);
        let copies = if by_digits { format!("{right}.{left}") } else { format!("{left}.{right}") };
        let sum = if nimber { format!("{left} + *{right}") } else { format!("{left}* + {right}") };
        Error::new(span, format!("`{}` is ambiguous: `*` never multiplies", self.written(span)))
            .with_help(format!(
                "write `{copies}` or `times({left}, {right})` for copies, or `{sum}` for the sum"
            ))
    }

    /// The error for `2^n`.
    fn ambiguous_power(&mut self, run: usize, caret: Span) -> Error {
        let (left, right, span) = self.around(run, caret);
        let help = if left.is_empty() {
            format!("write `{right}.^` for so many ups, or `^<{right}>` for a power of up")
        } else {
            format!("write `pow({left}, {right})` for a power, or `{left} + {right}.^` to add ups")
        };
        Error::new(span, format!("`{}` is ambiguous: `^` is up", self.written(span)))
            .with_help(help)
    }

    /// The error for `^^2`.
    fn suffix_on_several(&self, start: usize, down: bool) -> Error {
        let span = Span { start, end: self.next.span.end };
        let a = if down { 'v' } else { '^' };
        let written = self.written(span);
        Error::new(span, format!("`{written}` is ambiguous: only one arrow may take a suffix"))
            .with_help(format!(
                "write `{a}4` for four, `2.{a}<2>` or `{a} + {a}<2>` for powers, \
                 or `{a}{a} < g` to compare"
            ))
    }
}
