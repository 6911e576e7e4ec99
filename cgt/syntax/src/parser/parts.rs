//! The operands of operators: one part, or several that touch.

use super::{Parser, Result, name_of};
use crate::lexer::{Bracket, Kind};
use crate::{Error, Expr, ExprId, Name};

/// What a `*` or `^` touches on its left, which decides whether it could be misread as arithmetic.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum After {
    /// Nothing, or another shorthand.
    Shorthand,
    /// A number or braces.
    Literal,
    /// A name, a call or parentheses.
    Formula,
}

impl Parser<'_> {
    pub(super) fn parts(&mut self) -> Result {
        let start = self.start();
        let after = match self.next.kind {
            Kind::Name | Kind::Omega | Kind::Splice { .. } | Kind::Open(Bracket::Round) => {
                After::Formula
            }
            kind if kind.is_suffix() || kind == Kind::Dot => After::Shorthand,
            _ => After::Literal,
        };
        let first = self.part()?;
        self.suffixes(start, first, after)
    }

    /// Adds to `first`, which began at `start`, the shorthands that touch it.
    pub(super) fn suffixes(&mut self, start: usize, first: ExprId, mut after: After) -> Result {
        if !self.at_suffix() {
            return Ok(first);
        }
        let mut parts = vec![first];
        while self.at_suffix() {
            parts.push(match self.next.kind {
                Kind::Star => self.nimber(start, after)?,
                Kind::Arrows { .. } => self.arrows(start, after)?,
                _ => self.part()?,
            });
            after = After::Shorthand;
        }
        self.node(start, Expr::Touching(parts))
    }

    pub(super) fn at_suffix(&self) -> bool {
        self.next.touches && self.next.kind.is_suffix()
    }

    pub(super) fn part(&mut self) -> Result {
        let start = self.start();
        let may_have_entries = matches!(
            self.next.kind,
            Kind::Name | Kind::Text | Kind::Open(Bracket::Round | Bracket::Square)
        );
        let mut part = self.unindexed_part()?;
        while may_have_entries && self.touching(Kind::Open(Bracket::Square)) {
            part = self.index(start, part)?;
        }
        Ok(part)
    }

    fn unindexed_part(&mut self) -> Result {
        let start = self.start();
        match self.next.kind {
            kind if kind.is_number() || kind == Kind::Minus => self.number(),
            Kind::Star => self.nimber(start, After::Shorthand),
            Kind::Arrows { .. } => self.arrows(start, After::Shorthand),
            Kind::StarWord => {
                self.advance();
                self.star(start)
            }
            Kind::UpWord { down } => self.leaf(Expr::Ups(if down { -1 } else { 1 }.into())),
            Kind::Dot => self.uptimal(),
            Kind::Tiny { miny, drawn } => self.tiny(miny, drawn),
            Kind::Subscript if matches!(self.previous.kind, Kind::Tiny { .. }) => self.number(),
            Kind::Superscript if self.second().kind == Kind::Slash => self.number(),
            Kind::Loopy(game) => self.leaf(Expr::Loopy(game)),
            Kind::Omega => self.omega(),
            Kind::Bool(value) => self.leaf(Expr::Bool(value)),
            Kind::Text => self.leaf(Expr::Text(self.next.text.to_owned())),
            Kind::Pass => self.pass(),
            Kind::At => self.earlier(),
            Kind::Name => self.named(),
            Kind::Splice { many: false } => {
                let index = self.splice()?;
                self.node(start, Expr::Splice(index))
            }
            Kind::Open(Bracket::Round) => self.parentheses(),
            Kind::Open(Bracket::Square) => self.list(),
            Kind::Open(Bracket::Curly) => self.braces(Bracket::Curly),
            Kind::Open(Bracket::Angle) | Kind::Less => self.braces(Bracket::Angle),
            _ => Err(self.missing_operand()),
        }
    }

    /// A variable, a call, a label, or a move to a label.
    fn named(&mut self) -> Result {
        let token = self.advance();
        if self.touching(Kind::Open(Bracket::Curly)) {
            return self.labelled(token);
        }
        if !self.at(Kind::Open(Bracket::Round)) {
            return self.reference(token);
        }
        let opened = self.open(Bracket::Round);
        let mut arguments = Vec::new();
        while !self.at_closer(Bracket::Round) && !self.at(Kind::End) {
            arguments.push(self.expression()?);
            if !self.eat(Kind::Comma) {
                break;
            }
        }
        self.close(opened)?;
        self.node(token.span.start, Expr::Call(name_of(token), arguments))
    }

    /// `omega`, or a typeset power of it: `ω²`, `\omega^{1/2}`.
    fn omega(&mut self) -> Result {
        let span = self.next.span;
        let omega = self.leaf(Expr::Omega)?;
        let exponent = if self.touching(Kind::Superscript) {
            self.exponent_digits()?
        } else if self.at_caret() && self.second().kind == Kind::Open(Bracket::Curly) {
            self.advance();
            self.bracketed(Bracket::Curly)?
        } else {
            return Ok(omega);
        };
        self.node(span.start, Expr::Call(Name { text: "pow".into(), span }, vec![omega, exponent]))
    }

    /// Takes a splice, and gives its number.
    pub(super) fn splice(&mut self) -> Result<usize> {
        let span = self.advance().span;
        let Some(seen) = &mut self.splices else {
            return Err(Error::new(
                span,
                "`#` splices a Rust value, which only a literal's tokens can do",
            )
            .with_help("name the value with `let`"));
        };
        *seen += 1;
        Ok(*seen - 1)
    }
}
