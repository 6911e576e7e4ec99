//! Prefix and infix operators, by precedence climbing.

use super::{Parser, Result};
use crate::lexer::{Bracket, Kind};
use crate::{Connective, Error, Expr, ExprId, MAX_DEPTH, Operator, Relation};

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    Implication,
    Or,
    And,
    Relation,
    Range,
    Sides,
    Sum,
    OrdinalSum,
    Product,
    Parts,
}

enum Infix {
    Connective(Connective),
    Relation,
    Range { inclusive: bool },
    Operator(Operator),
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result {
        self.at_level(Level::Implication)
    }

    /// An expression whose operators bind at least as tightly as `level`.
    pub(super) fn at_level(&mut self, level: Level) -> Result {
        self.nested(|parser| {
            let start = parser.start();
            let first = parser.operand(level)?;
            parser.operators(start, first, level)
        })
    }

    /// Every cycle in the grammar passes through here, which bounds its depth and finds it stack.
    pub(super) fn nested(&mut self, read: impl FnOnce(&mut Self) -> Result) -> Result {
        if self.depth > MAX_DEPTH {
            let message = format!("this is nested deeper than the limit of {MAX_DEPTH} levels");
            return Err(Error::new(self.next.span, message)
                .with_help("close each bracket, and name deep parts with `let`"));
        }
        self.depth += 1;
        let result = crate::with_stack(|| read(self));
        self.depth -= 1;
        result
    }

    fn operand(&mut self, level: Level) -> Result {
        let start = self.start();
        if !self.unbraced.is_empty() && self.unbraced.remove(&start) {
            return self.game_without_braces();
        }
        match self.next.kind {
            // In `+_2` the sign belongs to what follows, which is a subscript unless it is defined.
            Kind::Plus if self.is_before_underscore() => {
                self.advance();
                self.parts()
            }
            Kind::Minus if !self.at_negative_number() => {
                self.advance();
                let of = self.at_level(level.max(Level::Product))?;
                self.check_spaced_minus(start, of)?;
                self.node(start, Expr::Negative(of))
            }
            Kind::PlusMinus => self.switch(level.max(Level::Product)),
            Kind::Not => {
                self.advance();
                let of = self.at_level(level.max(Level::Relation))?;
                self.node(start, Expr::Not(of))
            }
            Kind::If => self.conditional(),
            Kind::Let => self.let_in(),
            Kind::Quantifier(quantifier) => self.quantified(quantifier),
            _ => self.parts(),
        }
    }

    fn is_before_underscore(&self) -> bool {
        let second = self.second();
        second.touches && second.kind == Kind::Name && second.text.starts_with('_')
    }

    /// Extends `left`, which began at `start`, by each operator at least as tight as `level`.
    pub(super) fn operators(&mut self, start: usize, mut left: ExprId, level: Level) -> Result {
        while let Some((tightness, infix)) = self.infix()
            && tightness >= level
        {
            let expr = match infix {
                Infix::Connective(connective) => self.connective(left, connective)?,
                Infix::Relation => self.chain(left)?,
                Infix::Range { inclusive } => self.range(left, inclusive)?,
                Infix::Operator(operator) => {
                    Expr::Binary(operator, left, self.right_operand(start, operator)?)
                }
            };
            left = self.node(start, expr)?;
        }
        Ok(left)
    }

    fn infix(&self) -> Option<(Level, Infix)> {
        Some(match self.next.kind {
            Kind::Dot | Kind::RaisedDot => (Level::Product, Infix::Operator(Operator::Times)),
            Kind::Slash => (Level::Product, Infix::Operator(Operator::Divide)),
            Kind::Colon if !self.terminators.colon => {
                (Level::OrdinalSum, Infix::Operator(Operator::OrdinalSum))
            }
            Kind::Plus | Kind::PlusMinus => (Level::Sum, Infix::Operator(Operator::Add)),
            Kind::Join => (Level::Sum, Infix::Operator(Operator::Join)),
            Kind::Minus => (Level::Sum, Infix::Operator(Operator::Subtract)),
            Kind::Ampersand => (Level::Sides, Infix::Operator(Operator::Sides)),
            Kind::Range { inclusive } => (Level::Range, Infix::Range { inclusive }),
            Kind::Connective(connective) => {
                let level = match connective {
                    Connective::And => Level::And,
                    Connective::Or => Level::Or,
                    Connective::Implies | Connective::Iff => Level::Implication,
                };
                (level, Infix::Connective(connective))
            }
            _ if self.relation().is_some() => (Level::Relation, Infix::Relation),
            _ => return None,
        })
    }

    fn right_operand(&mut self, start: usize, operator: Operator) -> Result {
        // In `G +-1` the sign is also the start of the operand.
        if !self.at(Kind::PlusMinus) {
            self.check_decimal_point(start)?;
            self.advance();
        }
        match operator {
            Operator::Sides => self.at_level(Level::Sum),
            // `G:H:K` groups to the right, so that each base is as written.
            Operator::Add | Operator::Subtract | Operator::Join | Operator::OrdinalSum => {
                self.at_level(Level::OrdinalSum)
            }
            Operator::Times | Operator::Divide => {
                let sign = self.previous.span;
                let right = self.at_level(Level::Parts)?;
                self.check_factor(start, operator, sign, right)?;
                Ok(right)
            }
        }
    }

    /// The relation that comes next, and how many tokens spell it.
    pub(super) fn relation(&self) -> Option<(Relation, usize)> {
        let is_followed_by = |kind| {
            let second = self.second();
            second.kind == kind && second.touches
        };
        Some(match self.next.kind {
            _ if self.terminators.angle && self.at_closer(Bracket::Angle) => return None,
            Kind::Less if is_followed_by(Kind::Bars(1)) => (Relation::LessOrConfused, 2),
            Kind::Less => (Relation::Less, 1),
            Kind::Greater => (Relation::Greater, 1),
            Kind::Bars(1) if !self.terminators.angle && is_followed_by(Kind::Greater) => {
                (Relation::GreaterOrConfused, 2)
            }
            Kind::Bars(2) if !self.terminators.bars => (Relation::Confused, 1),
            Kind::Equals => (Relation::Equal, 1),
            Kind::Relation(relation) => (relation, 1),
            _ => return None,
        })
    }

    fn chain(&mut self, first: ExprId) -> Result<Expr> {
        let mut rest = Vec::new();
        while let Some((relation, tokens)) = self.relation() {
            for _ in 0..tokens {
                self.advance();
            }
            rest.push((relation, self.at_level(Level::Range)?));
        }
        Ok(Expr::Chain(first, rest))
    }

    fn connective(&mut self, left: ExprId, connective: Connective) -> Result<Expr> {
        self.advance();
        let right = match connective {
            Connective::And => self.at_level(Level::Relation)?,
            Connective::Or => self.at_level(Level::And)?,
            Connective::Implies | Connective::Iff => self.nested(|p| p.conclusion(connective))?,
        };
        Ok(Expr::Connective(connective, left, right))
    }

    /// What follows `=>` or `<=>`. Only `=>` chains, and it groups to the right.
    fn conclusion(&mut self, after: Connective) -> Result {
        let start = self.start();
        let first = self.at_level(Level::Or)?;
        match self.next.kind {
            Kind::Connective(Connective::Implies) if after == Connective::Implies => {
                self.operators(start, first, Level::Implication)
            }
            Kind::Connective(_) => {
                Err(Error::new(self.next.span, "a chain of arrows with `<=>` in it is ambiguous")
                    .with_help("add parentheses, as in `(P => Q) <=> R`, or join steps with `and`"))
            }
            _ => Ok(first),
        }
    }

    pub(super) fn range(&mut self, start: ExprId, inclusive: bool) -> Result<Expr> {
        self.advance();
        let has_end = inclusive
            || self.next.kind.starts_value() && !(self.next.starts_line && self.at_correction())
            || matches!(self.next.kind, Kind::Minus | Kind::Quantifier(_));
        let end = if has_end { Some(self.at_level(Level::Sides)?) } else { None };
        Ok(Expr::Range { start, end, inclusive })
    }
}
