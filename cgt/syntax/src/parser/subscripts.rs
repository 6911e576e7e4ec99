//! Subscripts, as in `*₂`, `↓_{[3]}` and `+_{1|0}`, and the tinies that are written with them.

use super::{Parser, Result};
use crate::lexer::{Bracket, Kind};
use crate::{Error, Expr, Item};

impl Parser<'_> {
    pub(super) fn at_subscript(&self) -> bool {
        self.touching(Kind::Subscript) || self.touching(Kind::Underscore)
    }

    /// `₂`, `_2`, `_n` or `_{n + 1}`.
    pub(super) fn subscript(&mut self) -> Result {
        if self.at(Kind::Subscript) {
            return self.number();
        }
        self.advance();
        if self.at(Kind::Open(Bracket::Curly)) {
            self.bracketed(Bracket::Curly)
        } else {
            self.nested(Self::part)
        }
    }

    /// `tiny(G)`, `⧾2`, `+_{G}` or `\cgtiny{G}`, or the like for a miny.
    pub(super) fn tiny(&mut self, miny: bool, drawn: bool) -> Result {
        let sign = self.advance();
        let is_lowered = self.at(Kind::Subscript) || self.eat(Kind::Underscore);
        let of = match self.next.kind {
            Kind::Open(Bracket::Round) => self.bracketed(Bracket::Round)?,
            _ if !drawn && !is_lowered => {
                return Err(self.expected("`(`", &format!("{}(2)", sign.text)));
            }
            Kind::Open(Bracket::Curly) => self.group_or_game()?,
            _ => self.nested(Self::part)?,
        };
        let is_bare = !is_lowered && self.span(of).end == self.previous.span.end;
        if is_bare && self.at_suffix() {
            // Text that is copied from a page does not show where the subscript ended.
            let (sign, rest) = (self.written(sign.span), self.written(self.next.span));
            let of = self.written(self.span(of));
            return Err(Error::new(self.next.span, format!("`{sign}{of}{rest}` is ambiguous"))
                .with_help(format!("write `{sign}({of}{rest})` or `{sign}({of}){rest}`")));
        }
        self.check_option(of)?;
        self.node(sign.span.start, Expr::Tiny { miny, of })
    }

    /// Braces that hold one value, as LaTeX's do, or else the options of a game.
    fn group_or_game(&mut self) -> Result {
        let opened = self.open(Bracket::Curly);
        let first = self.options(Bracket::Curly)?;
        if let [Item::One(value)] = first[..]
            && self.at_closer(Bracket::Curly)
        {
            self.close(opened)?;
            return Ok(value);
        }
        self.rest_of_braces(opened, first)
    }
}
